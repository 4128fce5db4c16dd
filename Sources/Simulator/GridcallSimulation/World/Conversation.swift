/// The seeded talk that `auto on` starts: people take turns, chip in, mute, arrive and leave.
///
/// It sends away only those it brought, so a scenario can go on naming its own people.
struct Conversation: Sendable {
  /// Its own guests never number more than this, so that the call stays a meeting.
  private static let mostGuests: Int = 12

  private(set) var nextBeat: Int
  private var random: SeededRandom
  private var speaker: String?
  private var interjector: String?
  private var guests: [String] = []

  init(seed: Int, now: Int) {
    random = SeededRandom(seed: seed, purpose: "conversation \(now)")
    nextBeat = now + 400
  }

  /// What ends the talk.
  var silence: [Command] { [speaker, interjector].compactMap { $0.map { .speak($0, level: 0) } } }

  mutating func beat(in session: Session) -> [Command] {
    guests.removeAll { session.world[$0] == nil }
    if let id = interjector {
      interjector = nil
      pause(1000...3000)
      return [.speak(id, level: 0)]
    }

    let people = session.world.count
    let hasRoom = guests.count < Self.mostGuests && people < Limits.participants
    if hasRoom, random.chance(people < 4 ? 0.7 : 0.12) {
      let arrival = session.nextArrival
      guests.append(arrival.id)
      pause(600...1800)
      return [.join(arrival)]
    }
    if !guests.isEmpty, people > 3, random.chance(0.2) { return fidget(in: session) }
    return talk(in: session)
  }

  private mutating func fidget(in session: Session) -> [Command] {
    pause(500...1500)
    guard let guest = session.world[random.pick(guests)], guest.id != speaker else { return [] }

    switch random.int(1...10) {
    case 1...5: return [.leave(guest.id)]
    case 6...8: return [.fact(.muted, of: guest.id, .flag(!guest.isMuted))]
    default: return [.camera(guest.id, isOn: !guest.isCameraOn)]
    }
  }

  private mutating func talk(in session: Session) -> [Command] {
    // Squaring favours the first to arrive: in most meetings a few people do most of the talking. Seats would not do
    // as the order, since paging changes them and the talk must be the same on every screen.
    let draw = random.fraction()
    let ids = session.world.ids
    let id = ids[(1 + Int(draw * draw * Double(ids.count))) % ids.count]
    let level = Double(random.int(4...9)) / 10
    guard id != speaker, session.isConnected, session.world[id]?.canSpeak == true else {
      pause(300...900)
      return []
    }

    if speaker != nil, random.chance(0.25) {
      interjector = id
      pause(300...800)
      return [.speak(id, level: level)]
    }
    defer { speaker = id }
    pause(2000...7000)
    return silence + [.speak(id, level: level)]
  }

  private mutating func pause(_ milliseconds: ClosedRange<Int>) { nextBeat += random.int(milliseconds) }
}
