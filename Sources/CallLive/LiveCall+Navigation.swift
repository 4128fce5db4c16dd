import CallCanvas
import CallLayout
import CallStage

extension LiveCall {
  mutating func selectTile(column: Int, row: Int) {
    let view: StageView = stageView(of: currentScene())
    guard view.tileArea.contains(column: column, row: row) else {
      selection = nil
      return
    }
    selection = view.boxes.last { $0.rect.contains(column: column, row: row) }?.tile.id
  }

  mutating func selectInSeatOrder(step: Int) {
    let scene: Scene = currentScene()
    let ids: [String] = scene.settings.layout == .custom && scene.pageCount == 1 ? scene.frames.map(\.id) : scene.ids
    guard let index = selection.flatMap(ids.firstIndex) else { return selectFirstInView(of: scene, fromEnd: step < 0) }
    select(ids[(index + step + ids.count) % ids.count])
  }

  /// Selects the nearest tile that way. Past the last one that way it goes on to the next page.
  mutating func select(toward direction: KeyAction.Direction) {
    let scene: Scene = currentScene()
    guard let origin = selection.flatMap(scene.tile)?.frame else { return selectFirstInView(of: scene, fromEnd: false) }

    let frames: [(id: String, frame: LayoutRect)] = scene.frames
    let ahead: [(id: String, cost: Double)] = frames.compactMap { id, frame in
      Self.cost(from: origin, to: frame, toward: direction).map { (id, $0) }
    }
    if let nearest = ahead.min(by: { $0.cost < $1.cost }) { return select(nearest.id) }

    let isForward: Bool = direction == .down || direction == .right
    guard (1...scene.pageCount).contains(scene.page + (isForward ? 1 : -1)) else { return }
    perform(.page(scene.page + (isForward ? 1 : -1)))
    selectFirstInView(of: currentScene(), fromEnd: !isForward)
  }

  /// Turns pages, or scrolls in a layout that does.
  mutating func move(pages: Int, rows: (Projection) -> Int) {
    let scene: Scene = currentScene()
    let projection: Projection = scroller.projection(of: scene, in: viewport)
    guard !scene.settings.layout.scrolls else {
      return scroller.scroll(to: projection.scroll + rows(projection), in: scene, projection)
    }

    let page: Int = max(1, min(scene.pageCount, scene.page + pages))
    if page != scene.page { perform(.page(page)) }
  }

  mutating func revealNewcomer() {
    guard let id = newcomer else { return }
    newcomer = nil
    reveal(id, continuesEdit: true)
  }

  private mutating func currentScene() -> Scene {
    revealNewcomer()
    return timeline.run.stage.scene()
  }

  private mutating func select(_ id: String) {
    selection = id
    reveal(id, continuesEdit: false)
  }

  private mutating func selectFirstInView(of scene: Scene, fromEnd: Bool) {
    let view: StageView = stageView(of: scene)
    let shown: [TileBox] = view.boxes.filter { !$0.rect.intersection(view.tileArea).isEmpty }
    selection = (fromEnd ? shown.last : shown.first)?.tile.id
  }

  private mutating func reveal(_ id: String, continuesEdit: Bool) {
    let scene: Scene = currentScene()
    if let tile = scene.tile(id) {
      if scene.settings.layout.scrolls {
        scroller.reveal(tile, in: scene, scroller.projection(of: scene, in: viewport))
      }
    } else if let page = scene.page(of: id), page != scene.page {
      perform(.page(page), continuesEdit: continuesEdit)
    }
  }

  /// How far a frame lies in a direction, with straying sideways counted heavily; nil when it does not lie that way.
  private static func cost(from origin: LayoutRect, to frame: LayoutRect, toward direction: KeyAction.Direction)
    -> Double?
  {
    let isVertical: Bool = direction == .up || direction == .down
    let (from, to): (LayoutRect, LayoutRect) = isVertical ? (origin, frame) : (origin.transposed, frame.transposed)
    let advance: Double = direction == .down || direction == .right ? to.y - from.maxY : from.y - to.maxY
    guard advance > -min(from.height, to.height) / 2 else { return nil }

    let stray: Double = max(0, to.x - from.maxX + 1, from.x - to.maxX + 1)
    return advance + 100 * stray + abs(to.x + to.maxX - from.x - from.maxX) / 100
  }
}
