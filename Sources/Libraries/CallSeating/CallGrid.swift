import CallLayout

/// Seats a call: events, a design and a screen go in, and tiles come out.
///
/// Give it an SDK's events as they come, each with the time at which it happened. Their order and their repeats make no
/// difference to who is in the call, with which streams, and in what state. It has no clock of its own: times are
/// seconds on any steady clock of yours, and `nextDeadline` says when to call `advance(to:)`.
public struct CallGrid<ID: Hashable & Sendable>: Sendable {
  /// The person whose screen this is.
  public let local: ID

  /// The same grid without the app's ids.
  package var seating: Seating = Seating()

  private var directory: Directory<ID>
  /// Whether frames, page breaks and wants wait until they are asked of `seating`. That changes no seat.
  private let isLazy: Bool
  /// The latest time that was given, which `Seating` rounds.
  private var latestTime: Double = 0
  private var wantTracker: WantTracker = WantTracker()
  /// The page as `takeChanges` last saw it.
  private var reported: (page: PageLayout?, tiles: [GridTile<ID>]) = (nil, [])

  /// Creates a call with the local person alone.
  public init(local: ID, design: Design = Design(), screen: LayoutSize = .zero) {
    self.init(local: local, design: design, screen: screen, absentLimit: 10_000, isLazy: false)
  }

  /// Creates a call that remembers at least so many people who are not in it.
  ///
  /// The simulator's is lazy, since it shows few of the moments that it passes through.
  package init(local: ID, design: Design, screen: LayoutSize, absentLimit: Int, isLazy: Bool) {
    self.local = local
    self.isLazy = isLazy
    directory = Directory(absentLimit: absentLimit)
    directory.deliver(.joined(local), at: 0, to: &seating)
    show(by: design, on: screen, safeArea: .zero)
  }

  /// How the call is shown. Seats carry over to a new design.
  public var design: Design {
    get { seating.design }
    set { show(by: newValue, on: screen, safeArea: safeArea) }
  }

  /// The design as it applies at this moment: with the changes of every `when` that holds, and without the `when`s.
  public var designInForce: Design { seating.designInForce }

  /// The size of the whole screen, in points. Where the safe area changes too, use `resize(to:safeArea:)`.
  public var screen: LayoutSize {
    get { seating.geometry.screen }
    set { resize(to: newValue, safeArea: safeArea) }
  }

  /// The device's own insets, such as a notch and a home bar. They lie outside every bar, and are never mirrored.
  public var safeArea: LayoutInsets {
    get { seating.safeArea }
    set { resize(to: screen, safeArea: newValue) }
  }

  /// Changes the screen and its safe area as one, as when a phone is turned.
  ///
  /// Setting one after the other would seat everyone for a screen that never was, and they might stay in those seats.
  public mutating func resize(to screen: LayoutSize, safeArea: LayoutInsets) {
    show(by: design, on: screen, safeArea: safeArea)
  }

  /// Gives the layout that is used wherever the design chooses `Design.Layout.custom`.
  ///
  /// It is asked what a layout program of version 1 is: for the frames of one page, in the room that the bars leave. It
  /// must give the same answer whenever it is asked the same.
  ///
  /// - Parameters:
  ///   - layout: The layout.
  ///   - tag: The `LayoutItem.tag` by which the layout is to know a tile. Nil stands for the "+N" tile.
  public mutating func setCustomLayout(
    _ layout: some TileLayout & Sendable, tag: @escaping @Sendable (TileID<ID>?) -> Int = { _ in 0 }
  ) {
    directory.tag = tag
    directory.retag(&seating)
    seating.setCustomLayout(CustomLayout(countTag: tag(nil)) { layout.arrange($0, in: $1) })
    seating.settle()
    layOut()
  }

  /// Moves on to the time of an event, and takes it in.
  public mutating func apply(_ event: CallEvent<ID>, at time: Double) {
    apply(contentsOf: CollectionOfOne(event), at: time)
  }

  /// Takes in several events with the same result as one by one, but works out the frames only once.
  public mutating func apply(contentsOf events: some Sequence<CallEvent<ID>>, at time: Double) {
    for event in events {
      moveClock(to: time)
      directory.deliver(event, at: time.isNaN ? latestTime : max(0, time), to: &seating)
      // Levels come hundreds of times a second, and a check after each would stall an app's debug build.
      if case .level = event.change { continue }
      seating.checkLaws()
    }
    layOut()
  }

  /// Lets time pass. The result is the same whether that happens in one call or in many.
  public mutating func advance(to time: Double) {
    moveClock(to: time)
    layOut()
  }

  /// When the tiles, the speaker or `wants` may next change without an event; nil for never.
  public var nextDeadline: Double? { [seating.nextDeadline, wantsDeadline].compactMap { $0 }.min() }

  /// The tiles of the current page, in seat order, with a floating self view first.
  public var tiles: [GridTile<ID>] {
    var tiles: [GridTile<ID>] = []
    for tile in seating.pageLayout.tiles {
      if let stream = tile.stream { tiles.append(gridTile(for: tile, of: stream)) }
    }
    return tiles
  }

  /// The remote video that is worth receiving, in device pixels by the design's `scale`. Pause the video of every other
  /// stream, but never its audio, since levels decide who is seen.
  ///
  /// A need that grows counts at once. One that shrinks or ends counts after 2 s, so that a glance at another page stops
  /// no stream.
  public var wants: [VideoWant<ID>] {
    needs.map { VideoWant(id: id(of: $0.stream), width: $0.width, height: $0.height) }
  }

  /// When `wants` may next change without an event or a change of the tiles; nil for never. `nextDeadline` covers it.
  public var wantsDeadline: Double? { wantTracker.deadline }

  /// The "+N" tile that follows them, if there is one.
  public var more: MoreTile? {
    guard let last = seating.pageLayout.tiles.last, let count = last.count else { return nil }
    return MoreTile(count: count, frame: last.frame)
  }

  /// The bars in force, each with its frame.
  public var bars: [PlacedBar] { seating.geometry.bars }

  /// The size of everything on the page. It exceeds the screen only in a layout that scrolls.
  public var contentSize: LayoutSize { seating.pageLayout.contentSize }

  /// The current page, counted from 0.
  public var page: Int { seating.page }

  /// The seat of this page's first tile, counted from 0 over all pages. The others that are neither floating nor on the
  /// stage follow in the order of `tiles`.
  public var firstSeat: Int { seating.firstSeat }

  /// How many pages there are; at least 1.
  public var pageCount: Int { seating.pageCount }

  /// The page that shows a tile, or nil when none does. One that is on every page gives `page`.
  public func page(of tile: TileID<ID>) -> Int? { stream(tile).flatMap { seating.page(of: $0) } }

  /// The dominant speaker.
  public var speaker: ID? { seating.speaker.map { id(of: $0) } }

  /// Those who have a hand raised, in the order in which they raised it.
  public var hands: [ID] { seating.roster.hands.map { id(of: $0) } }

  /// Whether someone's level counts as speech, or did within the design's gap.
  public func isSpeaking(_ id: ID) -> Bool { directory.key(of: id).map { seating.isSpeaking($0) } ?? false }

  /// What has changed since this was last called. The first time, every tile has entered.
  public mutating func takeChanges() -> TileChanges<ID> {
    guard reported.page != seating.pageLayout else { return TileChanges(from: [], to: []) }

    let earlier = reported.tiles
    reported = (seating.pageLayout, tiles)
    return TileChanges(from: earlier, to: reported.tiles)
  }

  /// Every id that the grid may still speak of, or remembers anything of.
  package var knownIDs: [ID] { directory.knownIDs + reported.tiles.map { $0.id.owner } }

  /// `wants` without the app's ids.
  package var needs: [WantTracker.Need] { wantTracker.needs(in: seating.roster) }

  /// Gives the text of each id, where the ids are only numbers that stand for an app's own.
  package mutating func setSpelling(_ spelling: @escaping @Sendable (ID) -> ExactText) { directory.spelling = spelling }

  /// Whether someone is in the call, with a tile or without.
  package func has(_ id: ID) -> Bool { directory.key(of: id) != nil }

  /// The facts of someone's tiles that would outlast a reconnect.
  package func lastingFacts(of id: ID) -> [(tile: TileID<ID>, fact: Fact, value: FactValue)] {
    guard let person = directory.key(of: id).map({ seating.roster[$0] }) else { return [] }
    return person.streams.flatMap { stream in
      person.reports.lastingFacts(about: seating.roster[stream].name).map { (self.id(of: stream), $0.fact, $0.value) }
    }
  }

  /// Someone's id.
  package func id(of person: PersonKey) -> ID { directory.id(of: person) }

  /// The tile of a stream.
  package func id(of stream: StreamKey) -> TileID<ID> { directory.id(of: seating.roster[stream]) }

  /// The stream of a tile, if it is in the call. A further stream is found by its name, whatever its kind.
  package func stream(_ tile: TileID<ID>) -> StreamKey? {
    directory.key(of: tile.owner).flatMap { seating.roster.stream(named: tile.stream, of: $0) }
  }

  /// Brings the frames, the page breaks and the wants up to date.
  private mutating func layOut() {
    guard !isLazy else { return }

    seating.layOut()
    _ = seating.countPages()
    if seating.hasNews { wantTracker.follow(seating.pageLayout, in: seating) }
    wantTracker.release(in: seating)
    seating.hasNews = false
  }

  /// Lays out at each deadline on the way, since a want is held from the moment of its change.
  private mutating func moveClock(to time: Double) {
    while let deadline = seating.nextDeadline, deadline < time, Milliseconds(seconds: deadline) > seating.now {
      seating.advance(to: Milliseconds(seconds: deadline))
      layOut()
    }
    if time > latestTime { latestTime = time }
    seating.advance(to: Milliseconds(seconds: time))
  }

  private mutating func show(by design: Design, on screen: LayoutSize, safeArea: LayoutInsets) {
    seating.show(by: design, on: screen, safeArea: safeArea)
    seating.settle()
    seating.checkLaws()
    layOut()
  }

  private func gridTile(for tile: PageTile, of key: StreamKey) -> GridTile<ID> {
    let stream = seating.roster[key]
    let owner = seating.roster[stream.owner].state
    return GridTile(
      id: directory.id(of: stream), reason: seating.reason(for: key), frame: tile.frame, picture: tile.placement,
      role: tile.role, z: tile.z, isCameraOn: owner.isCameraOn || !stream.isFirstCamera, isMuted: owner.isMuted,
      isHandRaised: owner.handRaisedAt != nil, isPinned: stream.isPinned, isWhole: tile.item.isWhole,
      ownerRole: owner.role, isPutAway: stream.state.isPutAway, isReceived: stream.state.isReceived || stream.isLocal)
  }
}
