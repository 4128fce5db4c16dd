import GridcallCanvas

/// Keeps a terminal's images in step with a canvas. It sends only the cells that are out of date, a batch at a time,
/// so that a key never waits for a whole screen of pixels.
package struct PixelSender {
  /// A batch ends once it holds so many pixels or bytes. Either takes a terminal a few milliseconds.
  private static let batchLimit: (pixels: Int, bytes: Int) = (150_000, 24_000)
  /// The largest sixel image. Each has its own 256 colours, and xterm drops one that is over 1,000 pixels wide.
  private static let sixelLimit: (width: Int, pixels: Int) = (320, 48_000)
  /// The side in pixels of the squares that kitty gets as images. Each can be replaced or removed by its id.
  private static let blockSide: Int = 96

  /// The language that the terminal is spoken to in.
  package let language: PixelProtocol

  private let cellPixels: CellPixels
  private var canvas: Canvas = Canvas(columns: 0, rows: 0)
  /// For each cell, whether the terminal's pixels there are out of date.
  private var isStale: [Bool] = []

  /// Creates a sender for a terminal that shows no image.
  package init(_ language: PixelProtocol, cellPixels: CellPixels) {
    self.language = language
    self.cellPixels = cellPixels
  }

  /// Whether there is more to send.
  package var isBehind: Bool { isStale.contains(true) }

  /// Takes the next canvas, whose text is to reach the terminal before the next batch does.
  package mutating func show(_ next: Canvas) {
    if next.bounds != canvas.bounds {
      canvas = Canvas(columns: next.bounds.width, rows: next.bounds.height)
      isStale = Array(repeating: false, count: next.cells.count)
    }

    let old = canvas
    canvas = next
    for pixels in Layer.changes(from: old.layers, to: next.layers) {
      markLayered(in: cellPixels.cells(touching: pixels))
    }

    let changed = next.changes(from: old).joined()
    switch language {
    case .kitty:
      for index in changed where old.cells[index] == .layered || next.cells[index] == .layered { isStale[index] = true }
    case .sixel:
      // Text wipes a sixel, and ncurses may write unchanged cells again on its way to those that have changed.
      for index in changed { isStale[index] = false }
      for row in Set(changed.lazy.map { $0 / next.bounds.width }) {
        markLayered(in: CellRect(top: row, width: next.bounds.width, height: 1))
      }
    }
  }

  /// The bytes that bring some more cells up to date. They leave the cursor where it was.
  package mutating func nextBatch() -> [UInt8] {
    var (bytes, pixelCount): ([UInt8], Int) = ([], 0)
    while pixelCount < Self.batchLimit.pixels, bytes.count < Self.batchLimit.bytes,
      let first = isStale.firstIndex(of: true)
    {
      let (column, row): (Int, Int) = (first % canvas.bounds.width, first / canvas.bounds.width)
      let cells = language == .sixel ? staleRectangle(column: column, row: row) : block(column: column, row: row)
      let pixels = cellPixels.pixels(of: cells)
      bytes += "\u{1B}[\(cells.top + 1);\(cells.left + 1)H".utf8
      bytes +=
        language == .sixel
        ? SixelImage.showing(Compositor.paint(canvas.layers, in: pixels), width: pixels.width) : kittyImage(of: cells)
      pixelCount += pixels.width * pixels.height
      for index in indices(of: cells) { isStale[index] = false }
    }
    guard !bytes.isEmpty else { return [] }

    // kitty removes an image before it shows the new one, which would flicker outside a synchronized update.
    let (begin, end): (String, String) = language == .kitty ? ("\u{1B}[?2026h", "\u{1B}[?2026l") : ("", "")
    return Array((begin + "\u{1B}7").utf8) + bytes + ("\u{1B}8" + end).utf8
  }

  private func indices(of cells: CellRect) -> [Int] {
    cells.rows.flatMap { row in cells.columns.map { row * canvas.bounds.width + $0 } }
  }

  /// The last row is left out, since a sixel there would scroll the screen.
  private mutating func markLayered(in cells: CellRect) {
    let allowed = CellRect(width: canvas.bounds.width, height: canvas.bounds.height - 1)
    for index in indices(of: cells.intersection(allowed)) where canvas.cells[index] == .layered {
      isStale[index] = true
    }
  }

  /// The stale cells to the right of one, and as many rows below them as are stale too.
  private func staleRectangle(column: Int, row: Int) -> CellRect {
    let width = canvas.bounds.width
    let most = min(width - column, Self.sixelLimit.width / cellPixels.width)
    let count = isStale[(row * width + column)...].prefix(most).prefix { $0 }.count
    let mostRows = max(1, Self.sixelLimit.pixels / (count * cellPixels.width * cellPixels.height))
    let rows = (row..<canvas.bounds.height).prefix(mostRows).prefix { row in
      !isStale[(row * width + column)...].prefix(count).contains(false)
    }
    return CellRect(left: column, top: row, width: count, height: rows.count)
  }

  private func block(column: Int, row: Int) -> CellRect {
    let (width, height): (Int, Int) =
      (max(1, Self.blockSide / cellPixels.width), max(1, Self.blockSide / cellPixels.height))
    return CellRect(left: column / width * width, top: row / height * height, width: width, height: height)
      .intersection(canvas.bounds)
  }

  private func kittyImage(of block: CellRect) -> [UInt8] {
    let id = block.top * canvas.bounds.width + block.left + 1
    let isLayered = indices(of: block).map { canvas.cells[$0] == .layered }
    guard isLayered.contains(true) else { return KittyImage.removing(id: id) }

    let area = cellPixels.pixels(of: block)
    var pixels: [RGB?] = Compositor.paint(canvas.layers, in: area)
    for index in isLayered.indices where !isLayered[index] {
      let cell = cellPixels.pixels(
        of: CellRect(left: index % block.width, top: index / block.width, width: 1, height: 1))
      for y in cell.rows { for x in cell.columns { pixels[y * area.width + x] = nil } }
    }
    return KittyImage.showing(pixels, width: area.width, id: id)
  }
}
