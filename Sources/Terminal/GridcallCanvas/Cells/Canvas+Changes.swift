extension Canvas {
  /// The cells that differ from another canvas's of the same size, or else from blank, as runs of like cells in a row.
  package func changes(from old: Canvas?) -> [Range<Int>] {
    let before: [Cell] = old?.bounds == bounds ? old?.cells ?? [] : [.blank]
    let step: Int = before.count > 1 ? 1 : 0
    var runs: [Range<Int>] = []

    cells.withUnsafeBytes { new in
      before.withUnsafeBytes { old in
        for row in bounds.rows {
          var (index, end): (Int, Int) = (row * bounds.width, (row + 1) * bounds.width)
          while index < end {
            let start = index
            index &+= 1
            if Self.isSame(new, start, old, start &* step) { continue }
            while index < end, Self.isSame(new, index, new, start), !Self.isSame(new, index, old, index &* step) {
              index &+= 1
            }
            runs.append(start..<index)
          }
        }
      }
    }
    return runs
  }

  /// A cell is plain data, and comparing its bytes, eight at a time, is several times faster than its fields.
  @inline(__always)
  private static func isSame(
    _ first: UnsafeRawBufferPointer, _ index: Int, _ second: UnsafeRawBufferPointer, _ other: Int
  ) -> Bool {
    let (size, stride): (Int, Int) = (MemoryLayout<Cell>.size, MemoryLayout<Cell>.stride)
    func difference(at offset: Int) -> UInt64 {
      first.loadUnaligned(fromByteOffset: index &* stride &+ offset, as: UInt64.self)
        ^ second.loadUnaligned(fromByteOffset: other &* stride &+ offset, as: UInt64.self)
    }
    var bits = difference(at: size - 8)
    for word in 0..<(size - 1) / 8 { bits |= difference(at: 8 * word) }
    return bits == 0
  }
}
