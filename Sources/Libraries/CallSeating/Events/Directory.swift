/// Turns the app's ids into the seating's keys, and takes each event to the seating in a way that its order of
/// delivery cannot change.
struct Directory<ID: Hashable & Sendable>: Sendable {
  /// A server's choice of speaker.
  private struct Choice {
    /// Nil hands the choice back to the levels.
    var id: ID?
    var time: Double = 0
  }

  /// The number by which an app's own layout knows a tile.
  var tag: (@Sendable (TileID<ID>) -> Int)?

  /// An id as text, which is the same on everyone's screen.
  var spelling: @Sendable (ID) -> ExactText = { id in
    #if hasFeature(Embedded)
      ExactText(bytes: [])
    #else
      ExactText("\(id)")
    #endif
  }

  private var keys: [ID: PersonKey] = [:]
  /// Each person's id, by the index of their slot. That of someone who has left stays until the slot is used again.
  private var ids: [ID] = []
  private var absent: AbsentPeople<ID>

  private var reconnect: Reconnect<ID>?
  /// The seats as they were when the local person lost the connection, until they have it again.
  private var seatsBeforeCut: SeatMemory?
  private var choice: Choice = Choice()
  private var connectionReportedAt: Double = 0
  private var pageTurnedAt: Double = 0
  private var lastMove: (event: CallEvent<ID>?, time: Double) = (nil, 0)

  init(absentLimit: Int) { absent = AbsentPeople(limit: absentLimit) }

  /// Every id that anything is remembered of.
  var knownIDs: [ID] { Array(keys.keys) + absent.ids + (reconnect?.ids ?? []) + (choice.id.map { [$0] } ?? []) }

  func key(of id: ID) -> PersonKey? { keys[id] }

  func id(of person: PersonKey) -> ID { ids[person.slot.index] }

  func id(of stream: Stream) -> TileID<ID> {
    TileID(owner: id(of: stream.owner), isShare: stream.isShare, stream: stream.name)
  }

  /// Takes an event in, and leaves the seating settled.
  mutating func deliver(_ event: CallEvent<ID>, at time: Double, to seating: inout Seating) {
    switch event.change {
    case .level(let level):
      if let id = event.person, let person = keys[id] { seating.hear(level, from: person, sampledAt: time) }
      return
    case .joined, .reported:
      guard let id = event.person, record(event.change, about: id, at: time, in: &seating) else { return }
    case .dominant:
      guard time >= choice.time else { return }
      choice = Choice(id: event.person, time: time)
      passOnChoice(to: &seating)
    case .connected(let isConnected):
      guard time >= connectionReportedAt else { return }
      connectionReportedAt = time
      setConnected(isConnected, at: time, in: &seating)
    case .turned(let page):
      guard time >= pageTurnedAt else { return }
      pageTurnedAt = time
      seating.turn(toPage: page)
    case .moved(let name, let seat):
      guard time > lastMove.time || (time == lastMove.time && event != lastMove.event),
        let id = event.person, let person = keys[id],
        let stream = seating.roster.stream(named: name, of: person)
      else { return }
      lastMove = (event, time)
      reconnect = nil
      seating.move(stream, toSeat: seat)
    }
    seating.settle()
  }

  /// Gives every stream its tag anew.
  func retag(_ seating: inout Seating) {
    for person in seating.roster.allPeople { update(person, to: seating.roster[person].reports, in: &seating) }
  }

  /// Returns whether the person is in the call, or was until now.
  private mutating func record(_ change: EventContent, about id: ID, at time: Double, in seating: inout Seating) -> Bool
  {
    let known = keys[id]
    if known == .local, case .reported(.left, _) = change { return false }

    var reports = known.map { seating.roster[$0].reports } ?? absent.take(id)
    reports.record(change, at: time)
    let isPresent = reports.person != nil
    if !isPresent { absent.keep(reports, about: id) }
    guard let person = known ?? (isPresent ? admit(id, to: &seating) : nil) else { return false }

    if !isPresent { keys[id] = nil }
    if reconnect?.isOver(at: time) == true { reconnect = nil }
    if reconnect == nil, change.isEnding, seating.roster.streamCount <= Reconnect<ID>.mostStreams {
      reconnect = Reconnect(seatsBeforeCut ?? seating.allSeats, at: time)
    }
    reconnect?.noteEndings(of: person, id: id, under: reports, in: seating.roster)
    for (stream, fact) in reconnect?.facts(of: id, under: reports) ?? []
    where !reports.hasAnswer(like: fact, about: stream) {
      reports.record(fact, about: stream, at: time)
    }
    update(person, to: reports, in: &seating)
    if isPresent, let seats = reconnect?.seats(afterReturnOf: person, id: id, in: seating.roster) {
      seating.reconnect(to: seats)
    }
    if choice.id == id, known == nil || reports.isOver(at: choice.time) { passOnChoice(to: &seating) }
    return true
  }

  private mutating func setConnected(_ isConnected: Bool, at time: Double, in seating: inout Seating) {
    guard isConnected != seating.chart.isConnected else { return }

    let isSmall = seating.roster.streamCount <= Reconnect<ID>.mostStreams
    seatsBeforeCut = !isConnected && isSmall ? seating.allSeats : nil
    seating.setConnected(isConnected)
    if isConnected, reconnect?.isOver(at: time) == false, let seats = reconnect?.seatsOfReturned {
      seating.reconnect(to: seats)
    }
  }

  private mutating func admit(_ id: ID, to seating: inout Seating) -> PersonKey {
    let person = seating.admit()
    keys[id] = person
    if person.slot.index < ids.count { ids[person.slot.index] = id } else { ids.append(id) }
    return person
  }

  private func update(_ person: PersonKey, to reports: Reports, in seating: inout Seating) {
    seating.update(person, to: reports, spelling: { spelling(id(of: person)) }, tag: { tag?(id(of: $0)) ?? 0 })
  }

  /// A choice waits for its person to join, and ends with their visit.
  private func passOnChoice(to seating: inout Seating) {
    guard let id = choice.id else { return seating.goBackToLevels() }
    let person = keys[id].flatMap { seating.roster[$0].reports.isOver(at: choice.time) ? nil : $0 }
    seating.obey(person)
  }
}
