import CallLayout
import CallSeating
import GridcallSimulation
import GridcallText

/// A pretend session wired to what seats it: the library, a layout program or a real page. It has no seating of its own.
///
/// It gives the grid only what an app can. It reads more than an app can, since the measures look at every page.
package struct Call {
  /// The session's events come in order, so the grid need not remember the absent, and a call stays small to keep.
  private static let absentLimit: Int = 16

  /// The pretend world.
  package private(set) var session: Session

  /// The source of the `custom` layout.
  package let provider: (any OutsideLayout)?

  private var grid: CallGrid<String> = CallGrid(
    local: Participant.publisherID, design: Design(), screen: Screens.headless, absentLimit: Call.absentLimit,
    isLazy: true)
  private var outsideSeats: (any OutsideSeats)?
  private var captions: Captions = Captions()
  private var lastSpeaker: PersonKey?
  /// How many pages, from the first on, have passed the test of `allPagesPass` and not changed since.
  private var passedPageCount: Int = 0

  /// Creates a call with the publisher alone.
  package init(provider: (any OutsideLayout)? = nil) {
    self.provider = provider
    session = Session(hasOwnLayout: provider != nil)
    if let page = provider as? any AppPage { outsideSeats = PageSeats(page) }
    guard let program = provider as? any LayoutProgram else { return }
    let layout = ProgramLayout(program)
    grid.setCustomLayout(layout) { layout.tag(for: $0) }
    outsideSeats = ProgramSeats(program)
  }

  /// The time in milliseconds since the call began.
  package var now: Int { session.now }
  /// The design in force.
  package var design: Design { grid.seating.designInForce }
  /// The `when` lines in force.
  package var whens: [When] { session.settings.whens(holdingFor: grid.seating.situation) }

  /// What the conditions of the design are tested on.
  package var situation: Situation { grid.seating.situation }
  /// Who is in the call, as the library knows them.
  package var roster: Roster { grid.seating.roster }
  /// The screen and the options that decide frames.
  package var geometry: Geometry { grid.seating.geometry }
  /// The camera of the dominant speaker, if they have a tile.
  package var speaker: StreamKey? { grid.seating.speaker.flatMap { roster[$0].camera } }
  /// The same, unless it is your own and the design keeps that out of the way.
  package var speakerToShow: StreamKey? { showsOwnCamera || grid.seating.speaker != .local ? speaker : nil }
  /// The newest share, likewise.
  package var shareToShow: StreamKey? { session.isConnected ? roster.newestShare(mayBeOwn: design.stagesSelf) : nil }
  /// The camera of whoever raised a hand first, likewise.
  package var handToShow: StreamKey? { camerasToShow(among: roster.hands.compactMap { roster[$0].camera }).first }
  /// The cameras of those who are being heard at this moment, and have a tile.
  package var speaking: [StreamKey] { grid.seating.speaking.compactMap { roster[$0].camera } }

  /// The current page, counted from 1.
  package var page: Int { seats.page(in: grid.seating) }
  /// The streams that hold the stage, in seat order.
  package var stageStreams: [StreamKey] { seats.stage(in: grid.seating) }
  /// The ids of the tiles that hold the stage, in seat order.
  package var stage: [String] { stageStreams.map { id(of: $0) } }
  /// Every stream that the design means to show on some page, in seat order.
  package var seated: [StreamKey] { seats.seated(in: grid.seating) }

  /// What a real page gets wrong or leaves unknown, beyond its tiles' frames.
  package var findings: PageFindings {
    isSeatedOutside ? outsideSeats?.last.findings ?? PageFindings() : PageFindings()
  }
  /// What tells a real page's present moment from all others.
  package var pageMoment: Int? { isSeatedOutside ? (outsideSeats as? PageSeats)?.moment : nil }

  /// Goes up whenever a timer changes something.
  package var changeCount: Int { session.eventCount + (outsideSeats?.last.wakeCount ?? 0) }

  /// The next time at which something happens without a command.
  package var nextTimer: Int? {
    let deadline = grid.seating.nextDeadline.map { Int(($0 * 1000).rounded()) } ?? .max
    let next = min(deadline, session.nextTimer ?? .max, seats.wake ?? .max)
    return next == .max ? nil : next
  }

  /// Carries out a command. One that is refused leaves the call as it was.
  package mutating func apply(_ command: Command) throws(Problem) {
    try session.apply(command)
    if case .join(let arrival) = command, arrival.caption != nil { captions.add(arrival.id) }
    if case .page(let number) = command { outsideSeats?.last.wantedPage = number }
    relay()
  }

  /// Follows a terminal of another size, unless a screen has been chosen.
  package mutating func resize(to size: LayoutSize) {
    let screen = session.screen
    session.resize(to: size)
    relay(since: screen == session.screen ? session.eventCount : nil)
  }

  /// Moves the clock and fires what is due. Stop at each `nextTimer` on the way, or events will be dated late.
  package mutating func advance(to time: Int) {
    let count = session.eventCount
    session.advance(to: time)
    relay(since: count)
  }

  /// Gives every stream that plays one of these files the file's shape, now and when it joins later.
  package mutating func learn(mediaShapes shapes: [String: StreamShape]) {
    guard !shapes.isEmpty else { return }
    let count = session.eventCount
    session.learn(mediaShapes: shapes)
    relay(since: count)
  }

  /// The page in view. Its frames are worked out only if something that matters to them has changed.
  package mutating func pageLayout() -> PageLayout { seats.pageLayout(in: &grid.seating) }

  /// The same for the measures. Without `looks`, a real page is spared its screenshots, and only its frames are right.
  package mutating func seenPage(looks: Bool = true) -> SeenPage { seats.seenPage(in: &grid.seating, looks: looks) }

  /// Looks at every page. A team's own layout may leave people out of any of them.
  package mutating func survey() -> PageSurvey { seats.survey(in: &grid.seating) }

  /// Whether every page of a built-in layout passes a test, which must always be the same one. Only the pages that have
  /// changed are laid out again, so a join takes as long in a large call as in a small one.
  package mutating func allPagesPass(_ test: (SeenPage) -> Bool) -> Bool {
    guard !isCustom, test(seenPage()) else { return false }

    passedPageCount = min(passedPageCount, grid.seating.takeFirstChangedPage() ?? .max)
    while passedPageCount < countPages() {
      guard test(SeenPage(grid.seating.layOut(page: passedPageCount))) else { return false }
      passedPageCount += 1
    }
    return true
  }

  /// How many pages there are.
  package mutating func countPages() -> Int { seats.countPages(in: &grid.seating) }

  /// The page that shows a stream, counted from 1.
  package mutating func findPage(of stream: StreamKey) -> Int? { seats.findPage(of: stream, in: &grid.seating) }

  /// Refuses to go on if a team's own layout has failed at any point so far: the frames would not be theirs.
  package mutating func requireLayout() throws(Problem) {
    guard provider != nil else { return }
    _ = pageLayout()
    if isSeatedOutside { outsideSeats?.finish() }
    if let failure = provider?.failure { throw failure }
  }

  /// Tells a tracker of the page in view. The call keeps none of its own, since that takes a layout after every event.
  package mutating func inform(_ tracker: inout WantTracker) { tracker.follow(pageLayout(), in: grid.seating) }

  /// Why a stream sits where it does; nil where a team's own layout has seated it.
  package func reason(for stream: StreamKey) -> SeatReason? { seats.reason(for: stream, in: grid.seating) }

  /// The cameras of those who have a role, likewise, in the order of their ids.
  package func camerasToShow(withRole role: RoleName) -> [StreamKey] {
    camerasToShow(among: roster.cameras(withRole: role)).sorted { id(of: $0) < id(of: $1) }
  }

  private func camerasToShow(among cameras: some Sequence<StreamKey>) -> [StreamKey] {
    session.isConnected ? cameras.filter { showsOwnCamera || !roster[$0].isLocal } : []
  }

  /// The id of a stream's tile, or with nil of the "+N" tile.
  package func id(of stream: StreamKey?) -> String { stream.map { grid.id(of: $0).text } ?? Tile.moreID }

  /// The name on a stream's tile, or else its id.
  package func name(of stream: StreamKey?) -> String {
    stream.flatMap { tile(for: PageTile(grid.seating.item(for: $0), in: .zero, as: .grid, fit: .never, z: 0))?.name }
      ?? id(of: stream)
  }

  /// The stream of the tile with an id, if the publisher has heard of it.
  package func stream(_ id: String) -> StreamKey? { grid.stream(TileID(id)) }

  /// A tile of the present page, with everything that decides how it looks.
  package func tile(for placed: PageTile) -> Tile? {
    guard let stream = placed.stream else {
      return Tile(
        id: Tile.moreID, person: nil, furtherStream: nil, placed: placed, reason: nil, isDominant: false)
    }

    let id = grid.id(of: stream)
    return session.people[id.owner].map { person in
      Tile(
        id: id.text, person: person, furtherStream: id.streamName.flatMap { person[stream: $0] }, placed: placed,
        reason: reason(for: stream), isDominant: speaker == stream, isPutAway: roster[stream].state.isPutAway)
    }
  }

  private var showsOwnCamera: Bool { design.selfView != .hide && design.stagesSelf }
  private var isCustom: Bool { geometry.layout == .custom }

  private var isSeatedOutside: Bool { isCustom && outsideSeats?.ownsSeats == true }

  private var seats: any SeatSource {
    guard isSeatedOutside, let outsideSeats else { return LibrarySeats() }
    return outsideSeats
  }

  /// Hands the session's events on. With `eventCount`, a program is asked only if there have been more, or it is due.
  private mutating func relay(since eventCount: Int? = nil) {
    let time = Double(now) / 1000
    grid.advance(to: time)
    noteSpeaker()
    let (screen, safeArea) = (session.screen, session.settings.safeArea)
    if screen != grid.screen || safeArea != grid.safeArea { grid.resize(to: screen, safeArea: safeArea) }
    if session.hasNewDesign {
      greetProgram()
      grid.design = session.settings.design
    }
    session.hasNewDesign = false
    var returned: [String] = []

    for event in session.takeEvents() {
      outsideSeats?.note(event, before: grid, in: session)
      grid.apply(event, at: time)
      if event.change.isStart, let id = event.person { returned.append(id) }
    }
    for id in returned { adoptRestoredFacts(of: id) }
    for event in captions.events(for: session, in: grid.seating.geometry) { grid.apply(event, at: time) }
    noteSpeaker()
    if provider != nil { askOutside(since: eventCount) }
  }

  private mutating func askOutside(since eventCount: Int?) {
    outsideSeats?.note(speaker: grid.speaker)

    let isNews = eventCount != session.eventCount || outsideSeats?.hasNews == true
    guard isSeatedOutside, isNews || outsideSeats?.wake ?? .max <= now else { return }
    let snapshot = CallSnapshot(about: session, in: grid)
    outsideSeats?.ask(about: snapshot, isWake: !isNews)
  }

  /// The grid gives pins back after a reconnect, and the session must know of them to take them away again.
  private mutating func adoptRestoredFacts(of id: String) {
    for (tile, fact, value) in grid.lastingFacts(of: id)
    where session.world[id]?[factsOf: tile.streamName][fact] != value {
      try? session.apply(.fact(fact, of: tile.text, value))
    }
    for event in session.takeEvents() { outsideSeats?.note(event, before: grid, in: session) }
  }

  /// A program says which version it speaks before the design can ask it for a frame.
  private func greetProgram() {
    guard let program = provider as? any LayoutProgram, session.settings.needsProgram else { return }
    program.greet(on: session.screen)
  }

  private mutating func noteSpeaker() {
    guard grid.seating.speaker != lastSpeaker else { return }
    lastSpeaker = grid.seating.speaker
    if let id = grid.speaker { session.noteDominant(id) }
  }
}
