/// A rectangle of terminal cells, or of pixels. Its right and bottom edges lie just outside it.
package struct CellRect: Hashable, Sendable {
  /// The four edges.
  package var left: Int, top: Int, right: Int, bottom: Int

  /// Creates a rectangle from its edges. Edges that cross give an empty one.
  package init(left: Int, top: Int, right: Int, bottom: Int) {
    self.left = left
    self.top = top
    self.right = max(left, right)
    self.bottom = max(top, bottom)
  }

  /// Creates a rectangle from its origin and size.
  package init(left: Int = 0, top: Int = 0, width: Int, height: Int) {
    self.init(left: left, top: top, right: left + width, bottom: top + height)
  }

  /// The number of columns.
  package var width: Int { right - left }
  /// The number of rows.
  package var height: Int { bottom - top }
  /// Whether it holds no cell.
  package var isEmpty: Bool { width == 0 || height == 0 }

  /// The columns that it spans.
  package var columns: Range<Int> { left..<right }
  /// The rows that it spans.
  package var rows: Range<Int> { top..<bottom }

  /// Whether a cell lies within it.
  package func contains(column: Int, row: Int) -> Bool {
    column >= left && column < right && row >= top && row < bottom
  }

  /// The cells that the two share.
  package func intersection(_ other: CellRect) -> CellRect {
    CellRect(
      left: max(left, other.left), top: max(top, other.top), right: min(right, other.right),
      bottom: min(bottom, other.bottom))
  }

  func inset(columns: Int, rows: Int) -> CellRect {
    CellRect(left: left + columns, top: top + rows, right: right - columns, bottom: bottom - rows)
  }

  func row(_ row: Int) -> CellRect { CellRect(left: left, top: row, width: width, height: 1) }

  /// A rectangle of the given size with the same centre.
  package func centering(width: Int, height: Int) -> CellRect {
    CellRect(left: left + (self.width - width) / 2, top: top + (self.height - height) / 2, width: width, height: height)
  }
}
