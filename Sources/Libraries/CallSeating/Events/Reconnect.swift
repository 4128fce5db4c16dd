/// Keeps the seats and the viewer's own choices through a lost connection.
///
/// Some SDKs then report that everyone has left, and later that everyone has joined. So the seats are remembered when a
/// stream ends, and given back if the call empties at once and people return.
struct Reconnect<ID: Hashable & Sendable>: Sendable {
  private struct Name: Hashable {
    let owner: ID
    let stream: StreamName
  }

  /// Everyone must have left within so many seconds, and may return within so many.
  private static var leavingTime: Double { 2 }
  private static var returningTime: Double { 60 }
  /// Each return seats the whole call anew, which would take too long in a larger one.
  static var mostStreams: Int { 1000 }

  private let seats: SeatMemory
  private let startTime: Double
  private var hasEmptied: Bool = false
  /// The streams that have ended and have yet to return, each with the facts that outlast a reconnect.
  private var ended: [Name: (key: StreamKey, facts: [Report])] = [:]
  private var newKeys: [StreamKey: StreamKey] = [:]

  /// Remembers a call's seats just before a stream ends.
  init(_ seats: SeatMemory, at time: Double) {
    self.seats = seats
    startTime = time
  }

  /// Everyone whom it may yet give something back to.
  var ids: [ID] { ended.keys.map { $0.owner } }

  /// The seats to go back to, once anyone has returned.
  var seatsOfReturned: SeatMemory? { newKeys.isEmpty ? nil : seats.renaming(newKeys) }

  func isOver(at time: Double) -> Bool { time - startTime > (hasEmptied ? Self.returningTime : Self.leavingTime) }

  /// Takes note of the streams that someone's new reports are about to end.
  mutating func noteEndings(of person: PersonKey, id: ID, under reports: Reports, in roster: Roster) {
    let names = reports.streamNames
    for stream in roster[person].streams where !names.contains(roster[stream].name) && seats.places[stream] != nil {
      let name = roster[stream].name
      ended[Name(owner: id, stream: name)] = (
        stream, roster[person].reports.lastingFacts(about: name).map { .fact($0.fact, $0.value) }
      )
    }
    if reports.person == nil, roster.personCount == 2 { hasEmptied = true }
  }

  /// The facts to give back to those of someone's streams that are about to start again.
  func facts(of id: ID, under reports: Reports) -> [(stream: StreamName, report: Report)] {
    guard hasEmptied else { return [] }
    return reports.streamNames.flatMap { name in (ended[Name(owner: id, stream: name)]?.facts ?? []).map { (name, $0) }
    }
  }

  /// The seats to go back to, if any of someone's streams has just started again.
  mutating func seats(afterReturnOf person: PersonKey, id: ID, in roster: Roster) -> SeatMemory? {
    let count = newKeys.count
    for stream in roster[person].streams where hasEmptied {
      if let old = ended.removeValue(forKey: Name(owner: id, stream: roster[stream].name)) { newKeys[old.key] = stream }
    }
    return newKeys.count > count ? seatsOfReturned : nil
  }
}
