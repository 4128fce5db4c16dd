import CallLayout
import CallSession
import CallText

extension Stage {
  /// Carries out a command. One that is refused leaves the call as it was.
  package mutating func apply(_ command: Command) throws(Problem) {
    if case .leave = command {} else { settlePage() }

    switch command {
    case .join(let arrival): try join(arrival)
    case .leave(let id):
      guard session.leave(try person(id)) else { throw Problem("the publisher cannot be removed") }
    case .speak(let id, let level): session.setLevel(level, of: try person(id))
    case .mute(let id, let isMuted): session.setMuted(isMuted, of: try person(id))
    case .camera(let id, let isOn): session.setCamera(isOn: isOn, of: try person(id))
    case .share(let id, let isOn): session.setSharing(isOn, of: try person(id))
    case .shape(let id, let shape): try reshape(id, to: shape)
    case .network(let id, let quality): session.setNetwork(quality, of: try person(id))
    case .pin(let id, true): pinned.insert(seats[try tile(id)].id)
    case .pin(let id, false): pinned.remove(seats[try tile(id)].id)
    case .failConnection: session.failConnection()
    case .failStream(let id): session.failStream(of: try person(id))
    case .retry(let id): session.retry(try person(id))
    case .page(let number): (page, isPageStale) = (max(0, number - 1), true)
    case .rotate: try change([.screen(screen.transposed)])
    case .set(let changes): try change(changes)
    case .auto(let isOn): setConversation(isOn: isOn)
    }
    absorbEvents()

    switch command {
    case .share, .shape, .pin, .rotate, .set: noteNewGeometry()
    default: break
    }
  }

  private mutating func join(_ arrival: Arrival) throws(Problem) {
    let id: String = arrival.id
    let number: Int? = id.first == "p" ? UInt32(id.dropFirst()).map(Int.init) : nil
    let known: String? = session.participants[id]?.name
    if known == nil {
      guard session.participants.count < Limits.participants else {
        throw Problem("a call holds at most \(Limits.participants.groupedText) participants")
      }
      let shape: StreamShape? = settings.shapes?.shape(arrival: session.arrivalCount + 1, seed: settings.seed)
      seats.append(Seat(cameraOf: id, shape: shape ?? .landscape))
      lastNumber = max(lastNumber, number ?? 0)
    }
    session.join(id, name: arrival.name ?? known ?? number.map { Names.name(number: $0, seed: settings.seed) } ?? id)

    let index: Int = try tile(id)
    if let caption = arrival.caption { seats[index].caption = caption }
    if let media = arrival.media {
      (seats[index].media, seats[index].followsMedia) = (media, true)
      if let shape = mediaShapes[media] { seats[index].shape = shape }
    }
    if let shape = arrival.shape { (seats[index].shape, seats[index].followsMedia) = (shape, false) }
  }

  private mutating func reshape(_ id: String, to shape: StreamShape) throws(Problem) {
    let index: Int = try tile(id)
    (seats[index].shape, seats[index].followsMedia) = (shape, false)
    session.noteShapeChange(of: seats[index].owner)
  }

  private mutating func change(_ changes: [Setting]) throws(Problem) {
    var new: Settings = settings
    var speakers: SpeakerTracker = session.speakers
    var dealsAnew: Bool = false
    for change in changes {
      switch change {
      case .layout(let layout): new.layout = layout
      case .screen(let screen): new.screen = screen
      case .selfView(let view): new.selfView = view
      case .seed(let seed): (new.seed, dealsAnew) = (seed, true)
      case .shapes(let deal): (new.shapes, dealsAnew) = (deal, true)
      case .pageSize(let size): new.pageSize = size
      case .minimumTile(let size): new.minimumTile = size
      case .fit(let mode): new.fit = mode
      case .gap(let gap): new.gap = gap
      case .flow(let flow): new.flow = flow
      case .columns(let columns): new.columns = columns
      case .padding(let padding): new.padding = padding
      case .inset(let inset): new.inset = inset
      case .placement(let placement): new.placement = placement
      case .speakerDelay(let time): speakers.delay = time
      case .speakerHold(let time): speakers.hold = time
      }
    }

    if new.layout == .custom, provider == nil {
      throw Problem("the custom layout needs a program; name one with --layout-command")
    }
    // A terminal may be any size for a moment, so the default spacing is never refused on its account.
    if new.screen != nil || viewport == nil || new.hasOwnSpacing {
      try new.validate(on: new.screen ?? viewport?.size ?? Screens.headless)
    }

    (settings, session.speakers) = (new, speakers)
    // The publisher was here before any setting, and is dealt to as long as nobody else is.
    if dealsAnew, session.arrivalCount == 0, seats[0].media == nil, let deal = new.shapes {
      seats[0].shape = deal.shape(arrival: 0, seed: new.seed)
    }
  }

  private mutating func setConversation(isOn: Bool) {
    guard isOn != isAutomatic else { return }
    for command in conversation?.silence ?? [] { try? apply(command) }
    conversation = isOn ? Conversation(seed: settings.seed, now: now) : nil
  }

  private func person(_ id: String) throws(Problem) -> String {
    guard session.participants.keys.contains(id) else { throw absence(of: id, among: seats.filter { !$0.isShare }) }
    return id
  }

  private func tile(_ id: String) throws(Problem) -> Int {
    guard let index = seatIndex(of: id) else { throw absence(of: id, among: seats) }
    return index
  }

  private func absence(of id: String, among seats: [Seat]) -> Problem {
    guard let departure = log.last(where: { $0.id == id && $0.kind == .subscriberRemoved }) else {
      return .unknown("participant", id, among: seats.map(\.id))
    }
    return Problem("\(id.quotedForMessage) left the call at \(departure.time.durationText); join them again first")
  }
}
