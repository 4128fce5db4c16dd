/// Gives tiles of equal length equal numbers of cells along one axis, with even gaps. Rounding each edge would make
/// some a cell larger than others. The cells that are left over become a margin at both ends.
struct EqualSpans: Equatable {
  /// The tiles of one length, in points: where the first and the last of them start.
  private struct Block: Equatable {
    let length: Double
    var first: Double
    var last: Double
  }

  /// Sides that were snapped to a device's pixels differ by up to this many points.
  private static let slack: Double = 1.01
  /// A page has a few sizes. One that has more is a collage, with nothing to even out.
  private static let mostBlocks: Int = 16

  /// The points in one cell, and between two tiles.
  private let cell: Double
  private let gap: Double
  /// Whether a block of equal tiles may close up. Among tiles of other sizes, it would run into them.
  private let mayCloseUp: Bool
  private var blocks: [Block] = []

  init(of sides: some Sequence<(start: Double, length: Double)>, cell: Double, gap: Double, mayCloseUp: Bool) {
    self.cell = cell
    self.gap = gap
    self.mayCloseUp = mayCloseUp
    for (start, length) in sides {
      if let index = blocks.firstIndex(where: { Self.areAlike($0.length, length) }) {
        blocks[index].first = min(blocks[index].first, start)
        blocks[index].last = max(blocks[index].last, start)
      } else if blocks.count < Self.mostBlocks {
        blocks.append(Block(length: length, first: start, last: start))
      }
    }
    // A box needs two cells for its border, which rounding each edge is more likely to leave it.
    blocks = blocks.filter { !Self.areAlike($0.first, $0.last) && size(in: $0) >= 2 }
  }

  /// The cells of a tile; nil for one that has no equal, and does not span a block of equals either.
  func span(from start: Double, length: Double) -> Range<Int>? {
    if let block = blocks.first(where: { Self.areAlike($0.length, length) }) { return span(from: start, in: block) }

    let spanned = blocks.first { Self.areAlike($0.first, start) && Self.areAlike($0.last + $0.length, start + length) }
    return spanned.map { span(from: $0.first, in: $0).lowerBound..<span(from: $0.last, in: $0).upperBound }
  }

  private func span(from start: Double, in block: Block) -> Range<Int> {
    let (pitch, size) = (pitch(in: block), size(in: block))
    // Tiles lie whole pitches apart, or half ones in a row that is centred.
    func steps(to start: Double) -> Double { (2 * (start - block.first) / (block.length + gap)).rounded() / 2 }

    let origin = ((block.first + block.last + block.length) / cell - steps(to: block.last) * pitch - size) / 2
    let edge = mayCloseUp ? Projection.edge(origin) + Int(steps(to: start) * pitch) : Projection.edge(start / cell)
    return edge..<edge + Int(size)
  }

  private func pitch(in block: Block) -> Double { ((block.length + gap) / cell + 1e-6).rounded(.down) }

  private func size(in block: Block) -> Double {
    mayCloseUp ? pitch(in: block) - (gap / cell).rounded() : (block.length / cell + 1e-6).rounded(.down)
  }

  private static func areAlike(_ one: Double, _ other: Double) -> Bool { abs(one - other) <= slack }
}
