import CallLayout
import CallSeating
import CallText

/// A pretend session wired to the seating library, as an app wires its SDK to it. It has no seating of its own.
package struct Call {
  /// The pretend world.
  package private(set) var session: Session
  /// The source of the `custom` layout.
  package let provider: (any LayoutProvider)?

  private var grid: CallGrid<String> = CallGrid(local: Participant.publisherID, screen: Screens.headless)
  private var captions: Captions = Captions()
  private var lastSpeaker: Feed?
  /// Goes back and forth with the session's, so that no event allocates.
  private var events: [CallEvent<String>] = []

  /// Creates a call with the publisher alone.
  package init(provider: (any LayoutProvider)? = nil) {
    session = Session(hasOwnLayout: provider != nil)
    self.provider = provider
    guard let provider else { return }
    grid.use { ids, sitters, screen in provider.frames(for: sitters, ids: ids.map(\.text), in: screen) }
  }

  /// The time in milliseconds since the call began.
  package var now: Int { session.now }
  /// The design in force.
  package var design: Design { grid.design }
  /// The library's state, for reading.
  package var seating: Seating { grid.seating }
  /// The current page, counted from 1.
  package var page: Int { grid.seating.page + 1 }
  /// The ids of the tiles that hold the stage, in seat order.
  package var stage: [String] { grid.seating.stage.map(id(of:)) }

  /// The next time at which something happens without a command.
  package var nextTimer: Int? {
    guard let deadline = grid.seating.nextDeadline else { return session.nextTimer }
    return min(Int((deadline * 1000).rounded()), session.nextTimer ?? .max)
  }

  /// Carries out a command. One that is refused leaves the call as it was.
  package mutating func apply(_ command: Command) throws(Problem) {
    try session.apply(command)
    if case .join(let arrival) = command, arrival.caption != nil { captions.add(arrival.id) }
    relay()
  }

  /// Follows a terminal of another size, unless a screen has been chosen.
  package mutating func resize(to size: LayoutSize) {
    session.resize(to: size)
    relay()
  }

  /// Moves the clock and fires what is due. Stop at each `nextTimer` on the way, or events will be dated late.
  package mutating func advance(to time: Int) {
    session.advance(to: time)
    relay()
  }

  /// Gives every stream that plays one of these files the file's shape, now and when it joins later.
  package mutating func learn(mediaShapes shapes: [String: StreamShape]) {
    guard !shapes.isEmpty else { return }
    session.learn(mediaShapes: shapes)
    relay()
  }

  /// The page in view. Its frames are worked out only if something that matters to them has changed.
  package mutating func screenful() -> Screenful {
    grid.layOut()
    return grid.seating.screenful
  }

  /// Refuses to go on if a team's own layout has failed at any point so far: the frames would not be theirs.
  package mutating func requireLayout() throws(Problem) {
    guard provider != nil else { return }
    _ = screenful()
    if let failure = provider?.failure { throw failure }
  }

  /// How many pages there are.
  package mutating func countPages() -> Int { grid.countPages() }

  /// The page that shows a stream, counted from 1.
  package mutating func findPage(of feed: Feed) -> Int? { grid.findPage(of: feed).map { $0 + 1 } }

  /// The id of a stream's tile.
  package func id(of feed: Feed) -> String { grid.id(of: feed).text }

  /// The stream of the tile with an id, if the publisher has heard of it.
  package func feed(_ id: String) -> Feed? { grid.feed(TileID(id)) }

  /// A spot of the present screenful, with everything that decides how it looks.
  package func tile(for spot: Spot) -> Tile? {
    let id = grid.id(of: spot.feed)
    return session.people[id.owner].map {
      Tile(
        id: id.text, person: $0, spot: spot, reason: grid.seating.reason(for: spot.feed),
        isDominant: grid.seating.speaker == spot.feed)
    }
  }

  private mutating func relay() {
    let time = Double(now) / 1000
    grid.seat(upTo: time)
    noteSpeaker()
    session.takeEvents(into: &events)
    for event in events { grid.seat(event, at: time) }
    events.removeAll(keepingCapacity: true)
    for event in captions.events(for: session, in: grid.seating.geometry) { grid.seat(event, at: time) }
    noteSpeaker()
  }

  private mutating func noteSpeaker() {
    guard grid.seating.speaker != lastSpeaker else { return }
    lastSpeaker = grid.seating.speaker
    if let id = grid.speaker { session.noteDominant(id) }
  }
}
