import CallLayout

/// The measures that need only one moment. A floating self-view is small and on top by design, so size, coverage and
/// overlap leave it out.
extension Scene {
  private var bounds: LayoutRect { LayoutRect(size: screen) }

  private var seatedTiles: [Tile] { tiles.filter { $0.role != .float } }

  private var seatedFrames: [LayoutRect] { frames.dropFirst(floatingTile == nil ? 0 : 1).map(\.frame) }

  /// Whether any of a tile is on the screen, with the content scrolled to the top.
  package func isVisible(_ id: String) -> Bool { tile(id)?.frame.intersects(bounds) ?? false }

  var smallestPicture: Double { seatedTiles.map(\.picture).map { min($0.width, $0.height) }.min() ?? 0 }

  var largestCrop: Double { tiles.map(\.placement.lostShare).max() ?? 0 }

  var coverage: Double { tiles(in: bounds).reduce(0) { $0 + $1.picture.intersection(bounds).size.area } / screen.area }

  /// The area that pairs of tiles share, over the screen's.
  var overlap: Double {
    var total: Double = 0
    for tile in stage.engine.tiles {
      for other in stage.engine.tiles(in: tile.frame) where other.item > tile.item {
        let shared: LayoutRect = tile.frame.intersection(other.frame)
        if min(shared.width, shared.height) > LayoutRect.slack { total += shared.size.area }
      }
    }
    return total / screen.area
  }

  var offscreenCount: Int {
    let content: LayoutRect = LayoutRect(size: contentSize)
    return seatedFrames.count { !$0.isClose(to: $0.intersection(content)) }
  }
}

extension LayoutRect {
  /// The distance in points below which a difference is rounding, not layout.
  static let slack: Double = 1e-6

  func isClose(to other: LayoutRect) -> Bool {
    max(abs(x - other.x), abs(y - other.y), abs(width - other.width), abs(height - other.height)) <= Self.slack
  }
}
