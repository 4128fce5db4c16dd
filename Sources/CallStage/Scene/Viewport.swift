import CallLayout

/// The part of a terminal in which the call is shown.
package struct Viewport: Equatable, Sendable {
  /// The points in one cell when no screen is simulated. Its proportions hold at every scale.
  package static let cell: LayoutSize = LayoutSize(width: 8, height: 16)

  /// The width in cells.
  package let columns: Int
  /// The height in cells.
  package let rows: Int
  /// Whether the call pages when boxes would fall under 10 columns or 3 rows.
  package let pagesSmallBoxes: Bool

  /// Creates a viewport, at least one cell large.
  package init(columns: Int, rows: Int, pagesSmallBoxes: Bool = true) {
    (self.columns, self.rows, self.pagesSmallBoxes) = (max(1, columns), max(1, rows), pagesSmallBoxes)
  }

  /// The size in points when no screen is simulated.
  package var size: LayoutSize {
    LayoutSize(width: Double(columns) * Self.cell.width, height: Double(rows) * Self.cell.height)
  }

  /// The points in one cell when a screen is shown whole, at its true proportions.
  package func cellSize(showing screen: LayoutSize) -> LayoutSize {
    let scale: Double = max(screen.width / size.width, screen.height / size.height)
    return LayoutSize(width: Self.cell.width * scale, height: Self.cell.height * scale)
  }

  func smallestBox(showing screen: LayoutSize) -> LayoutSize {
    let cell: LayoutSize = cellSize(showing: screen)
    return LayoutSize(width: 10 * cell.width, height: 3 * cell.height)
  }
}
