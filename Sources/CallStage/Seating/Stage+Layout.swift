import CallLayout
import CallSession

extension Stage {
  /// The call as it is laid out now. The engine works only if something that matters to it has changed.
  package mutating func scene() -> Scene {
    prepare()
    return Scene(stage: self)
  }

  /// The seats that the engine lays out: all but a publisher who floats or hides, and all who are out of reach.
  var laidOutSeats: ArraySlice<Seat> {
    seats[(settings.selfView == .tile ? 0 : 1)..<(session.isConnected ? seats.count : 1)]
  }

  /// The ids of the tiles that hold the stage, in seat order; none in a layout without one.
  var featured: [String] {
    guard settings.layout == .spotlight || settings.layout == .custom else { return [] }

    let seated: ArraySlice<Seat> = laidOutSeats
    let pins: [String] = pinned.isEmpty ? [] : seated.map(\.id).filter(pinned.contains)
    guard pins.isEmpty else { return pins }

    let claims: [String?] = [shares.last, session.speakers.dominant, lastRemoteSpeaker]
    for case let id? in claims where seated.contains(where: { $0.id == id }) { return [id] }
    guard settings.layout == .spotlight else { return [] }

    let firstSubscriber: Seat? = seated.first { $0.owner != Participant.publisherID }
    return (firstSubscriber ?? seated.first).map { [$0.id] } ?? []
  }

  /// The least tile size, from the settings and from the smallest box that the terminal can show.
  private var minimumTile: LayoutSize? {
    // A team's own layout is shown as it is: probing it for page breaks would run it many times for each re-cache.
    guard let viewport, viewport.pagesSmallBoxes, settings.layout != .custom else { return settings.minimumTile }

    let box: LayoutSize = viewport.smallestBox(showing: screen)
    let chosen: LayoutSize = settings.minimumTile ?? .zero
    return LayoutSize(width: max(box.width, chosen.width), height: max(box.height, chosen.height))
  }

  private var paging: Paging? {
    guard !settings.layout.scrolls, settings.pageSize != nil || minimumTile != nil else { return nil }
    return Paging(pageSize: settings.pageSize, minimumTile: minimumTile ?? .zero)
  }

  private mutating func prepare() {
    let seated: ArraySlice<Seat> = laidOutSeats
    let featured: Set<String> = Set(featured)
    var items: [LayoutItem] = Array(repeating: LayoutItem(), count: seated.count)
    for item in items.indices {
      items[item].shape = seated[seated.startIndex + item].shape
      items[item].isFeatured = !featured.isEmpty && featured.contains(seated[seated.startIndex + item].id)
      items[item].tag = item
    }
    engine.prepare(layout(for: seated), items: items, screen: screen, paging: paging, page: page)
    (page, isPageStale) = (engine.page, false)
  }

  private func layout(for seated: ArraySlice<Seat>) -> any TileLayout {
    switch settings.layout {
    case .multiparty: MultipartyLayout()
    case .gallery: GalleryLayout(gap: settings.gap, flow: settings.flow)
    case .spotlight: SpotlightLayout(minimumThumbnail: minimumTile ?? .zero)
    case .waterfall: WaterfallLayout(options: settings.columnOptions, measurer: Captions(texts: seated.map(\.caption)))
    case .photoWall: PhotoWallLayout(options: settings.columnOptions)
    case .custom: ProvidedLayout(provider: provider, ids: seated.map(\.id))
    }
  }

  /// Falls back to the last page for good, so that a page which emptied does not return when people join.
  mutating func settlePage() {
    if isPageStale, page > 0, !isRehearsal { prepare() }
    isPageStale = false
  }

  /// Follows a change that can move the page breaks.
  mutating func noteNewGeometry() {
    isPageStale = true
    bringSpeakerIntoView()
  }

  private mutating func firstPageSeats(among seated: Range<Int>, paging: Paging) -> [Int] {
    // Where only a page size breaks the pages, no layout is needed to know them. That halves a long replay's time.
    if let size = paging.pageSize, paging.minimumTile == .zero, settings.layout != .spotlight {
      return Array(seated.prefix(size))
    }

    prepare()
    return engine.firstPageItems.map { $0 + seated.lowerBound }
  }

  /// Swaps a dominant speaker who is off the first page with the person there who spoke least recently.
  mutating func bringSpeakerIntoView() {
    guard !isRehearsal, let speaker = session.speakers.dominant, let paging, let index = seatIndex(of: speaker) else {
      return
    }

    let seated: Range<Int> = laidOutSeats.indices
    let firstPage: [Int] = firstPageSeats(among: seated, paging: paging)
    guard seated.contains(index), !firstPage.contains(index) else { return }

    let featured: [String] = featured
    let candidates: [(index: Int, lastSpoke: Int)] = firstPage.reversed().compactMap { index in
      let seat: Seat = seats[index]
      guard let person = session.participants[seat.id], !person.isPublisher, !pinned.contains(seat.id),
        !featured.contains(seat.id)
      else { return nil }
      return (index, person.isSpeaking ? .max : person.lastSpoke ?? .min)
    }
    if let quietest = candidates.min(by: { $0.lastSpoke < $1.lastSpoke }) { seats.swapAt(index, quietest.index) }
  }
}
