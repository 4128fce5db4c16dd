/// How a gallery groups its tiles, whatever the screen: in rows of cells, each cell one tile or a stack of them.
package struct GalleryPlan: Equatable, Sendable {
  /// The most tiles in a stack.
  package static var tallestStack: Int { 3 }

  /// For each row, the number of tiles in each of its cells.
  package var rows: [[Int]]
  /// Whether the rows run from top to bottom, as columns.
  package var isTurned: Bool

  /// Creates a plan.
  package init(rows: [[Int]], isTurned: Bool = false) {
    self.rows = rows
    self.isTurned = isTurned
  }

  /// The frames of pictures with these ratios, or nil when the gaps leave no room.
  ///
  /// With `fillsRow`, the plan's single row is as deep as the screen, even where its pictures are not.
  package func frames(ratios: [Double], in screen: LayoutSize, gap: Double, fillsRow: Bool = false) -> [LayoutRect]? {
    let search =
      isTurned
      ? StackSearch(ratios: ratios.map { 1 / $0 }, screen: screen.transposed, gap: gap)
      : StackSearch(ratios: ratios, screen: screen, gap: gap)
    let frames = search.frames(of: rows, fillsRow: fillsRow)
    return isTurned ? frames?.map { $0.transposed } : frames
  }

  /// Equal tiles of one ratio, with each row centred, or nil when the gaps leave no room.
  package func equalFrames(ratio: Double, in screen: LayoutSize, gap: Double) -> [LayoutRect]? {
    let columns = rows.reduce(0) { max($0, $1.count) }
    let width = UniformGrid.tileWidth(columns: columns, rows: rows.count, ratio: ratio, screen: screen, gap: gap)
    guard width > 0 else { return nil }

    let step = LayoutSize(width: width + gap, height: width / ratio + gap)
    let top = max(0, (screen.height + gap - Double(rows.count) * step.height) / 2)
    return rows.indices.flatMap { row in
      let left = max(0, (screen.width + gap - Double(rows[row].count) * step.width) / 2)
      return rows[row].indices.map {
        LayoutRect(
          x: left + Double($0) * step.width, y: top + Double(row) * step.height, width: width, height: width / ratio)
      }
    }
  }
}

extension GalleryPlan {
  /// Creates the plan of so many tiles in full rows, with the rest in the last.
  package init(count: Int, columns: Int) {
    self.init(
      rows: stride(from: 0, to: count, by: columns).map { Array(repeating: 1, count: min(columns, count - $0)) })
  }
}
