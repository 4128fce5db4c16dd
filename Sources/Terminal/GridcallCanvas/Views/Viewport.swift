import CallLayout
import GridcallCall
import GridcallSimulation

/// The part of a terminal in which the call is shown.
package struct Viewport: Equatable, Sendable {
  /// The points in one cell when no screen is simulated. Its proportions hold at every scale.
  package static let cell: LayoutSize = Captions.cell

  /// The width in cells.
  package let columns: Int
  /// The height in cells.
  package let rows: Int
  /// Whether the screen is drawn taller, and scrolls, when boxes would be too low to read.
  package let stretchesSmallBoxes: Bool
  /// Whether the screen is another than the viewport's own.
  package let isSimulated: Bool
  /// A size that is to fit as well as the screen, so that the scale holds still while the screen is resized.
  package var leastExtent: LayoutSize = .zero
  /// The size of a cell, while the call is drawn in true pixels.
  package var cellPixels: CellPixels?

  /// Creates a viewport, at least one cell large.
  package init(columns: Int, rows: Int, stretchesSmallBoxes: Bool = false, isSimulated: Bool = false) {
    self.isSimulated = isSimulated
    self.columns = max(1, columns)
    self.rows = max(1, rows)
    self.stretchesSmallBoxes = stretchesSmallBoxes
  }

  /// The screen when none is simulated. It is never so narrow that a scenario would refuse it for the default padding,
  /// so that a recording can name it.
  package var screen: LayoutSize { LayoutSize(width: max(size.width, 5 * Self.cell.width), height: size.height) }

  private var size: LayoutSize {
    LayoutSize(width: Double(columns) * Self.cell.width, height: Double(rows) * Self.cell.height)
  }

  /// The points in one cell when a screen is shown whole, at its true proportions.
  package func cellSize(showing screen: LayoutSize) -> LayoutSize {
    let cell = isSimulated ? cellPixels?.size ?? Self.cell : Self.cell
    let scale = max(
      max(screen.width, leastExtent.width) / (Double(columns) * cell.width),
      max(screen.height, leastExtent.height) / (Double(rows) * cell.height))
    return LayoutSize(width: cell.width * scale, height: cell.height * scale)
  }

}
