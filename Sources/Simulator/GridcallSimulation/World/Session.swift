import CallLayout
import CallSeating
import GridcallText

/// The pretend world, which turns commands and the passing of time into the events that an SDK would report.
///
/// It seats nobody, so it alone can tell cheaply whether a scenario will play.
package struct Session: Sendable {
  /// The people and their connections.
  package private(set) var network: Network = Network()
  /// What has been set.
  package private(set) var settings: CallSettings = CallSettings()
  /// The size in points of the terminal that shows the call, if the screen may follow one.
  package private(set) var terminal: LayoutSize?
  /// The caption for whoever watches the playback.
  package private(set) var narration: String = ""
  /// The page that was last asked for, counted from 1, and how many such requests there have been.
  package private(set) var pageRequest: (page: Int, count: Int) = (1, 0)
  /// The tile that was last dragged, its seat from 1, and when.
  package private(set) var lastMove: (id: String, seat: Int, time: Int)?

  /// Whether the design has changed since the grid was last told of it.
  package var hasNewDesign: Bool = false

  private let hasOwnLayout: Bool
  private var casting: Casting = Casting()
  private var turnCounts: [LayoutSize: Int] = [:]
  private var conversation: Conversation?

  /// Creates a call with the publisher alone. Only with `hasOwnLayout` may it choose the `custom` layout.
  package init(hasOwnLayout: Bool = false) { self.hasOwnLayout = hasOwnLayout }

  /// The time in milliseconds since the call began.
  package var now: Int { network.now }
  /// Everyone in the call, whether or not the publisher has heard of them.
  package var world: People { network.world }
  /// The people as the publisher last heard of them.
  package var people: People { network.reception.lastHeard ?? network.world }
  /// Whether the publisher is in the session.
  package var isConnected: Bool { network.isConnected }
  /// The latest events, oldest first.
  package var log: [SessionEvent] { network.reception.log }
  /// How many events there have ever been.
  package var eventCount: Int { network.reception.eventCount }
  /// The size that is laid out in, in points.
  package var screen: LayoutSize { settings.screen ?? terminal ?? Screens.headless }
  /// The screen's name, or else its size as it is typed.
  package var screenText: String { settings.screenName ?? screen.screenText }
  /// Why the bars leave no room, if they do not.
  ///
  /// No command is refused for it, since the next line may be the `when` that takes a bar off a small screen.
  package var lackOfRoom: Problem? { settings.lackOfRoom(on: screen) }

  /// How often the viewer has turned the page on a screen of the present size.
  package var turnsOnScreen: Int { turnCounts[screen] ?? 0 }
  /// Whether the seeded conversation is running.
  package var isAutomatic: Bool { conversation != nil }
  /// The id that the next unnamed person gets.
  package var nextID: String { casting.nextID(among: world) }
  /// The role that the next person who is cast gets.
  package var openRole: RoleName? { Casting.openRole(of: settings.roles, among: world) }

  /// The ids of everyone whom the automatic conversation has brought.
  package var guests: [String] { casting.guests.joined().map { "p\($0)" } }

  /// The next person to walk in, as by a key: with a seeded shape, unless shapes were chosen.
  package var nextArrival: Arrival {
    let shape = ShapeDeal.mixed.shape(arrival: casting.arrivalCount + 1, seed: settings.seed)
    return Arrival(id: nextID, shape: settings.shapes == nil ? shape : nil)
  }

  /// The next time at which something happens without a command.
  package var nextTimer: Int? {
    guard let beat = conversation?.nextBeat else { return network.nextTimer }
    return min(beat, network.nextTimer ?? .max)
  }

  /// Carries out a command. One that is refused leaves the call as it was.
  package mutating func apply(_ command: Command) throws(Problem) {
    switch command {
    case .join(let arrival): try join(arrival)
    case .leave(let id):
      guard try !person(id).isPublisher else { throw Problem("the publisher cannot be removed") }
      network.remove(id)
    case .speak(let id, let level):
      let person = try person(id)
      guard level == 0 || (person.canSpeak && (isConnected || !person.isPublisher)) else {
        return network.note(.unheard, about: id)
      }
      network.change(id) { $0.level = level }
    case .dominant(let id):
      if let id { _ = try person(id) }
      network.reception.receive(choice: id)
    case .fact(let fact, let id, let value): try set(fact, of: id, to: value)
    case .camera(let id, let isOn): try setStream(TileID(id), of: .camera, isOn: isOn)
    case .share(let id, let isOn): try setStream(TileID(id), of: .share, isOn: isOn)
    case .shape(let id, let shape):
      let tile = try tile(id)
      network.change(tile.owner) { [casting] in
        guard let name = tile.streamName else { return casting.dress(&$0, as: Arrival(id: id, shape: shape)) }
        $0[stream: name]?.shape = shape
      }
    case .move(let id, let seat): try move(try shownTile(id, to: "move"), toSeat: seat)
    case .network(let id, let quality): network.setQuality(quality, of: try person(id).id)
    case .failConnection: network.disconnect(after: .connectFailed)
    case .failStream(let id): try change(id) { $0.hasFailed = true }
    case .retry(let id):
      if id == Participant.publisherID { network.connect() }
      try change(id) { $0.hasFailed = false }
    case .page(let number):
      pageRequest = (number, pageRequest.count + 1)
      turnCounts[screen, default: 0] += 1
      network.reception.pending.append(.turned(toPage: number - 1))
    case .rotate:
      let turned = screen.transposed
      try adopt { $0.screen = turned }
    case .set(let changes):
      try adopt { for change in changes { change.apply(&$0) } }
      hasNewDesign = hasNewDesign || changes.contains(where: \.isOfDesign)
    case .auto(let isOn): setConversation(isOn: isOn)
    case .say(let text): narration = text
    }
  }

  /// Follows a terminal of another size, unless a screen has been chosen.
  package mutating func resize(to size: LayoutSize) {
    terminal = size
  }

  /// Moves the clock and fires what is due. Stop at each `nextTimer` on the way, or events will be dated late.
  package mutating func advance(to time: Int) {
    network.advance(to: time)
    guard var talk = conversation, talk.nextBeat <= time else { return }

    // Someone may have left in the middle of their turn, which is no fault of the user's.
    for command in talk.beat(in: self) {
      try? apply(command)
      if case .join(let guest) = command { casting.noteGuest(guest.id) }
    }
    conversation = talk
  }

  /// Moves the clock through every timer up to a time, for a session that no grid listens to.
  package mutating func skip(to time: Int) {
    while let timer = nextTimer, timer <= time {
      advance(to: timer)
      network.reception.pending = []
    }
    advance(to: time)
    network.reception.pending = []
  }

  /// Gives every stream that plays one of these files the file's shape, now and when it joins later.
  package mutating func learn(mediaShapes shapes: [String: StreamShape]) {
    casting.mediaShapes.merge(shapes) { _, new in new }
    for person in world.all where person.followsMedia {
      if let shape = person.media.flatMap({ shapes[$0] }) { network.change(person.id) { $0.shape = shape } }
    }
  }

  /// Hands over the events since the last call, oldest first.
  package mutating func takeEvents() -> [CallEvent<String>] {
    defer { network.reception.pending = [] }
    return network.reception.pending
  }

  /// Logs the grid's choice of speaker.
  package mutating func noteDominant(_ id: String) { network.note(.dominant, about: id) }

  private mutating func join(_ arrival: Arrival) throws(Problem) {
    guard let known = world[arrival.id] else {
      guard world.count < Limits.participants else {
        throw Problem("a call holds at most \(Limits.participants.groupedText) participants")
      }
      try requireRoomForStream()
      return network.add(casting.newcomer(arrival, under: settings, among: world))
    }
    network.change(known.id) { [casting] in casting.dress(&$0, as: arrival) }
    if known.link == .lost { network.setQuality(.good, of: known.id) }
  }

  private mutating func set(_ fact: Fact, of id: String, to value: FactValue) throws(Problem) {
    let tile = fact.row.isAboutTile ? try tile(id) : .camera(try person(id).id)
    if fact == .pinned, value.isOn { _ = try shownTile(id, to: "pin") }
    guard fact != .receive || tile.owner != Participant.publisherID else {
      throw Problem("you do not receive your own video; to stop sending it, write camera you off")
    }

    // A share that is unpinned is put away, so that is news even if it had no pin.
    let stream = tile.streamName.flatMap { world[tile.owner]?[stream: $0] }
    if fact == .pinned, stream?.kind == .share, stream?.facts[fact] == value, !value.isOn {
      network.reception.pending.append(.pinned(tile, false))
    }
    network.change(tile.owner) { $0[factsOf: tile.streamName][fact] = value }
  }

  private mutating func move(_ tile: TileID<String>, toSeat seat: Int) throws(Problem) {
    guard seat <= world.tileCount else {
      throw Problem("there is no seat \(seat.groupedText): the call has \(world.tileCount.counting("tile"))")
    }
    lastMove = (tile.text, seat, now)
    network.reception.pending.append(.moved(tile, toSeat: seat - 1))
  }

  private mutating func setStream(_ tile: TileID<String>, of kind: StreamKind, isOn: Bool) throws(Problem) {
    let owner = try person(tile.owner)
    guard let name = tile.streamName ?? (kind == .share ? FurtherStream.firstShareName : nil) else {
      return network.change(owner.id) { $0.isCameraOn = isOn }
    }

    let known = owner[stream: name]
    guard kind == known?.kind ?? (name == FurtherStream.firstShareName ? .share : kind) else {
      let word = kind == .share ? "camera" : "share"
      throw Problem("\(tile.text.quotedForMessage) is a \(word); write \(word) \(tile.text) \(isOn ? "on" : "off")")
    }
    if isOn, known == nil {
      guard owner.streams.count < Limits.furtherStreams else {
        throw Problem("one person may have at most \(Limits.furtherStreams) shares and further cameras")
      }
      try requireRoomForStream()
    }
    network.change(owner.id) { [now] in
      $0[stream: name] = isOn ? known ?? FurtherStream(name: name, kind: kind, since: now) : nil
    }
  }

  private func requireRoomForStream() throws(Problem) {
    guard world.streamCount >= Limits.streams else { return }
    throw Problem("a call holds at most \(Limits.streams.groupedText) cameras and shares")
  }

  private mutating func adopt(_ change: (inout CallSettings) -> Void) throws(Problem) {
    var new = settings
    change(&new)
    guard max(new.whens.count, new.design.bars.count, new.roles.count) <= Limits.designLines else {
      throw Problem("a design may have at most \(Limits.designLines) bars, and as many roles and when lines")
    }
    if new.needsProgram, !hasOwnLayout {
      throw Problem("the custom layout needs a program; name one with --layout-command, or a page with --app")
    }
    // A terminal may be any size for a moment, so the default spacing is never refused on its account.
    if new.screen != nil || terminal == nil || new.hasOwnSpacing {
      try new.validate(on: new.screen ?? terminal ?? Screens.headless)
    }

    let dealsAnew = new.shapes != settings.shapes || new.seed != settings.seed
    settings = new
    // The publisher was here before any setting, and is dealt to as long as nobody else is.
    guard dealsAnew, casting.arrivalCount == 0, let shape = new.shapes?.shape(arrival: 0, seed: new.seed) else {
      return
    }
    network.deal(shape)
  }

  private mutating func setConversation(isOn: Bool) {
    guard isOn != isAutomatic else { return }
    for command in conversation?.silence ?? [] { try? apply(command) }
    conversation = isOn ? Conversation(seed: settings.seed, now: now) : nil
  }

  private mutating func change(_ id: String, _ edit: (inout Participant) -> Void) throws(Problem) {
    network.change(try person(id).id, edit)
  }

  private func person(_ id: String) throws(Problem) -> Participant {
    guard let person = world[id] else { throw absence(of: id, among: world.ids) }
    return person
  }

  private func tile(_ id: String) throws(Problem) -> TileID<String> {
    let tile = TileID(id)
    guard let owner = world[tile.owner], tile.streamName.map({ owner[stream: $0] != nil }) ?? true else {
      throw absence(of: id, among: world.tileIDs)
    }
    return tile
  }

  private func shownTile(_ id: String, to verb: String) throws(Problem) -> TileID<String> {
    let tile = try tile(id)
    guard tile.streamName != nil || world[tile.owner]?.hasTile == true else {
      throw Problem("\(id.quotedForMessage) joined with tile=off, and so has no tile to \(verb)")
    }
    return tile
  }

  private func absence(of id: String, among ids: [String]) -> Problem {
    guard let time = network.departureTime(of: id) else { return .unknown("participant", id, among: ids) }
    return Problem("\(id.quotedForMessage) left the call at \(time.durationText); join them again first")
  }
}
