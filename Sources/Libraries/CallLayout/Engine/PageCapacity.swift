/// What is known of how many tiles a page holds, before any is tried.
package struct PageCapacity: Equatable, Sendable {
  /// The most tiles of the line that a page could hold, whatever their shapes.
  package var limit: Int {
    didSet { limit = max(1, limit) }
  }
  /// Whether tiles must be tried out. Otherwise each page holds `limit`.
  package var needsTrials: Bool
  /// Whether the tiles' shapes decide how the trials come out.
  package var goesByShapes: Bool

  /// The page size less the tiles that stay on every page, and no more tiles of the least size than fit in the room.
  ///
  /// With `formsRows` they are counted in columns and rows. The tiles of an app's own layout need not form any, so
  /// only their area bounds how many fit.
  package init(_ paging: Paging?, besideStageOf stageCount: Int, in room: LayoutSize, formsRows: Bool) {
    let least = paging?.minimumTile ?? .zero
    let inRows = Self.whole(room.width / least.width) * Self.whole(room.height / least.height)
    let most = least.area > 0 ? (formsRows ? inRows : room.area / least.area + 1).asCount : .max
    limit = max(1, min(paging?.pageSize.map { $0 - stageCount } ?? .max, most))
    needsTrials = least != .zero
    goesByShapes = needsTrials
  }

  /// Rounds down, but not for a hair.
  package static func whole(_ quotient: Double) -> Double { (quotient * (1 + 2 * .tolerance)).rounded(.down) }
}
