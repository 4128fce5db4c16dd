import CallCanvas
import CallLayout
import CallStage

/// Remembers the scroll position by the tile at the top, so that it stays in view however the layout changes.
struct Scroller {
  /// The top tile, and where the window's top edge crosses it, as a share of its height.
  private var anchor: (id: String, share: Double)?
  private var row: Int = 0

  /// The scene's projection, scrolled to where the user left it.
  mutating func projection(of scene: Scene, in viewport: Viewport) -> Projection {
    let top: Projection = Projection(scene, in: viewport)
    guard scene.settings.layout.scrolls, let anchor else { return top }
    guard let tile = scene.tile(anchor.id) else {
      scroll(to: row, in: scene, top)
      return top.scrolled(to: row)
    }

    let box: CellRect = top.box(of: tile)
    let offset: Int = Int((anchor.share * Double(box.height)).rounded())
    let scrolled: Projection = top.scrolled(
      to: box.top - top.window.top + max(1 - top.window.height, min(offset, box.height - 1)))
    row = scrolled.scroll
    return scrolled
  }

  mutating func scroll(to target: Int, in scene: Scene, _ projection: Projection) {
    let scrolled: Projection = projection.scrolled(to: target)
    let window: CellRect = scrolled.window
    let visible: [TileBox] = scrolled.boxes(in: scene).filter {
      $0.tile.role != .float && !$0.rect.intersection(window).isEmpty
    }
    let nearest: TileBox? = visible.min { abs($0.rect.top - window.top) < abs($1.rect.top - window.top) }

    row = scrolled.scroll
    // In a stretch of bare padding there is no tile to hold on to, and the row itself has to do.
    anchor =
      row == 0
      ? nil : nearest.map { ($0.tile.id, Double(window.top - $0.rect.top) / Double($0.rect.height)) } ?? ("", 0)
  }

  /// Scrolls just far enough to show a tile, or the top of one that is too tall.
  mutating func reveal(_ tile: Tile, in scene: Scene, _ projection: Projection) {
    let (box, window): (CellRect, CellRect) = (projection.box(of: tile), projection.window)
    let shift: Int = min(box.top - window.top, max(0, box.bottom - window.bottom))
    if shift != 0 { scroll(to: projection.scroll + shift, in: scene, projection) }
  }
}
