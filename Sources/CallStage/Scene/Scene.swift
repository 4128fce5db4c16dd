import CallLayout
import CallSession

/// A stage whose cache is up to date: all that views and reports read. Its tiles are made as they are asked for.
package struct Scene {
  /// The call that is laid out.
  package let stage: Stage
  /// The ids of the tiles that hold the stage, in seat order.
  package let featured: [String]

  private let featuredSet: Set<String>
  private let seats: ArraySlice<Seat>

  init(stage: Stage) {
    (self.stage, featured, seats) = (stage, stage.featured, stage.laidOutSeats)
    featuredSet = Set(featured)
  }

  /// The choices that decided the layout.
  package var settings: Settings { stage.settings }
  /// The size that was laid out in.
  package var screen: LayoutSize { stage.screen }
  /// The size of everything on the page.
  package var contentSize: LayoutSize { stage.engine.contentSize }
  /// The current page, counted from 1.
  package var page: Int { stage.engine.page + 1 }
  /// How many pages there are.
  package var pageCount: Int { stage.engine.pageCount }
  /// How many times the engine has filled its cache.
  package var recacheCount: Int { stage.engine.recacheCount }

  /// Every tile on the current page, in seat order.
  package var tiles: [Tile] { (floatingTile.map { [$0] } ?? []) + shown(stage.engine.tiles).compactMap(tile(for:)) }

  /// The tiles that share area with a rectangle of the content, in seat order. A floating tile is not among them.
  package func tiles(in rect: LayoutRect) -> [Tile] { stage.engine.tiles(in: rect).compactMap(tile(for:)) }

  /// The tile with an id, if it is on the current page.
  package func tile(_ id: String) -> Tile? {
    if let floating = floatingTile, floating.id == id { return floating }
    guard let item = item(id), let frame = stage.engine.frame(ofItem: item), isShown(frame) else { return nil }
    return tile(seat: seats[seats.startIndex + item], frame: frame)
  }

  /// The page that shows the tile with an id, counted from 1.
  package func page(of id: String) -> Int? { item(id).flatMap(stage.engine.page(ofItem:)).map { $0 + 1 } }

  /// The ids of the tiles on all pages, in seat order.
  package var ids: [String] { (settings.selfView == .float ? [Participant.publisherID] : []) + seats.map(\.id) }

  /// Each tile's id and frame, in seat order: far cheaper than `tiles` when there are thousands.
  package var frames: [(id: String, frame: LayoutRect)] {
    (floatingTile.map { [($0.id, $0.frame)] } ?? [])
      + shown(stage.engine.tiles).map { (seats[seats.startIndex + $0.item].id, $0.frame) }
  }

  /// How many streams on this page have no area: spacing has left none, or a custom layout has left them out.
  package var emptyCount: Int { stage.engine.tiles.count { $0.frame.size.area == 0 } }

  /// The publisher's own picture in the bottom right corner, when it floats.
  package var floatingTile: Tile? {
    guard settings.selfView == .float else { return nil }

    let seat: Seat = stage.seats[0]
    let shorterSide: Double = min(screen.width, screen.height)
    var size: LayoutSize = seat.shape.fitted(in: LayoutSize(width: shorterSide / 3, height: shorterSide / 3))
    let margin: Double = shorterSide / 24
    if let viewport = stage.viewport, viewport.pagesSmallBoxes {
      let box: LayoutSize = viewport.smallestBox(showing: screen)
      size.width = min(max(size.width, box.width), screen.width - margin)
      size.height = min(max(size.height, box.height), screen.height - margin)
    }
    let frame: LayoutRect = LayoutRect(
      x: screen.width - margin - size.width, y: screen.height - margin - size.height,
      width: size.width, height: size.height)
    return tile(seat: seat, frame: frame, role: .float)
  }

  private func item(_ id: String) -> Int? { seats.lastIndex { $0.id == id }.map { $0 - seats.startIndex } }

  private func isShown(_ frame: LayoutRect) -> Bool { settings.layout != .custom || frame.size.area > 0 }

  private func shown(_ placed: [PlacedTile]) -> [PlacedTile] { placed.filter { isShown($0.frame) } }

  private func tile(for placed: PlacedTile) -> Tile? {
    tile(seat: seats[seats.startIndex + placed.item], frame: placed.frame)
  }

  private func tile(seat: Seat, frame: LayoutRect, role: Tile.Role? = nil) -> Tile? {
    guard let person = stage.session.participants[seat.owner] else { return nil }

    let role: Tile.Role =
      role ?? (settings.layout != .spotlight ? .grid : featuredSet.contains(seat.id) ? .stage : .strip)
    let hasCaption: Bool = settings.layout == .waterfall && role != .float
    return Tile(
      seat: seat, person: person, role: role, frame: frame,
      captionHeight: hasCaption ? Captions.height(of: seat.caption, width: frame.width) : 0,
      fit: seat.isShare ? .fit : settings.fit, isPinned: stage.pinned.contains(seat.id),
      isDominant: stage.session.speakers.dominant == seat.id)
  }
}
