import CallLayout

/// The size of the terminal's cells in pixels.
package struct CellPixels: Equatable, Sendable {
  /// What is assumed of a terminal that does not say: the cell of a VT340.
  package static let assumed: CellPixels = CellPixels(width: 10, height: 20)

  /// The two sides.
  package let width: Int, height: Int

  /// Creates a size, kept to what a font can have.
  package init(width: Int, height: Int) {
    self.width = max(2, min(width, 128))
    self.height = max(2, min(height, 256))
  }

  var size: LayoutSize { LayoutSize(width: Double(width), height: Double(height)) }

  /// The pixels of some cells.
  package func pixels(of cells: CellRect) -> CellRect {
    CellRect(
      left: cells.left * width, top: cells.top * height, right: cells.right * width, bottom: cells.bottom * height)
  }

  /// The cells that hold any of some pixels.
  package func cells(touching pixels: CellRect) -> CellRect {
    pixels.isEmpty ? CellRect(width: 0, height: 0) : CellRect(around: inCells(LayoutRect(pixels)))
  }

  /// The cells that lie wholly within some pixels.
  func cells(inside pixels: LayoutRect) -> CellRect { CellRect(nearest: inCells(pixels).grown(by: -0.4999)) }

  private func inCells(_ rect: LayoutRect) -> LayoutRect {
    let (across, down): (Double, Double) = (Double(width), Double(height))
    return LayoutRect(x: rect.x / across, y: rect.y / down, width: rect.width / across, height: rect.height / down)
  }
}
