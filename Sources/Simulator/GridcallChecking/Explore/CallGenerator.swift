import CallLayout
import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation

/// Makes up a call, one move at a time.
///
/// Each call has its own mix: some kinds of event are left out and others abound, and the head count steers towards a
/// goal of its own. An even mix would hardly ever give three pins with no speech, or exactly 13 people for long.
struct CallGenerator {
  /// The kinds that are rare in a real call.
  private static let rareKinds: [EventKind] = [
    .network, .page, .rotation, .furtherStream, .viewer, .rank, .move, .serverChoice, .failure, .longWords,
    .putAway, .fact(.receive),
  ]
  private static let shapes: [StreamShape] = [
    .landscape, .portrait, StreamShape(width: 4, height: 3), StreamShape(width: 3, height: 4),
    StreamShape(width: 1, height: 1),
  ]

  /// How many moves the call is to have.
  let length: Int
  /// The same for a call on a real page, where each move takes long.
  let shortLength: Int
  /// How loud people may speak.
  var levels: [Double] = [0.3, Command.ordinaryLevel, 0.9]

  private var random: SeededRandom
  private var headcounts: ClosedRange<Int>
  private let without: Set<EventKind>
  private let kinds: [EventKind]
  private let shapes: [StreamShape]
  private let waits: ClosedRange<Int>
  private let waitChance: Double
  private var goal: Int
  private var arrivals: Int = 0
  private var speakers: [String] = []
  private var roles: RoleDraw

  init(seed: Int, number: Int, people: ClosedRange<Int>, without: Set<EventKind> = [], roles: [CastRole] = []) {
    var random = SeededRandom(seed: seed, purpose: "call \(number)")
    headcounts = people
    let without = without.union(roles.isEmpty ? [.fact(.role)] : [])
    self.without = without
    self.roles = RoleDraw(roles, random: SeededRandom(seed: seed, purpose: "roles \(number)"))
    kinds =
      [.join, .leave]
      + EventKind.all.flatMap { kind in
        let weight = random.pick(Self.rareKinds.contains(kind) ? [0, 0, 1, 2] : [0, 1, 3, 8])
        return without.contains(kind) ? [] : Array(repeating: kind, count: kind == .speech ? 2 * weight : weight)
      }
    shapes = random.pick([
      [.landscape], [.portrait], Array(Self.shapes.prefix(2)), Array(Self.shapes.prefix(3)), Self.shapes,
    ])
    waits = random.pick([50...600, 200...2500, 1000...5000, 500...20_000])
    waitChance = random.pick([0.15, 0.3, 0.5])
    // Going through the head counts in turn makes sure of each, and the second call is the largest.
    goal = number == 1 ? people.upperBound : people.lowerBound + number * 7919 % people.count
    length = goal + random.int(80...280)
    shortLength = goal + (length - goal) / 10
    self.random = random
  }

  mutating func next(in call: inout Call) -> (move: Move, kind: EventKind?) {
    let people = call.session.world
    if people.count != goal, random.chance(0.85) {
      let kind: EventKind = people.count < goal ? .join : .leave
      return (.command(command(kind, among: people, in: &call)), kind)
    }
    if random.chance(0.012) { goal = random.int(headcounts) }
    guard !random.chance(waitChance) else { return (.wait(random.int(waits)), nil) }

    var kind = random.pick(kinds)
    if [.join, .viewer, .rank, .longWords].contains(kind), people.count >= headcounts.upperBound { kind = .leave }
    if kind == .leave, people.count == 1 { kind = .speech }
    guard !without.contains(kind) else { return (.wait(random.int(waits)), nil) }
    return (.command(command(kind, among: people, in: &call)), kind)
  }

  /// A move that brings the call nearer to an aim; nil once it is there, or where no move would.
  mutating func next(toward aim: Aim, in call: inout Call) -> (move: Move, kind: EventKind?)? {
    // The moves between these keep to the head count that the aim has led to.
    goal = call.session.world.count
    headcounts = min(goal, headcounts.lowerBound)...max(goal, headcounts.upperBound)

    switch Steering(aim: aim, without: without).step(in: &call) {
    case .join: return (.command(command(.join, among: call.session.world, in: &call)), .join)
    case .command(let command, let kind): return (.command(command), kind)
    case .wait: return (.wait(1000), nil)
    case nil: return nil
    }
  }

  private mutating func command(_ kind: EventKind, among people: People, in call: inout Call) -> Command {
    // Drawing on the newest and the oldest more often makes several things happen to one person.
    let place =
      random.chance(0.3) ? random.pick([min(1, people.count - 1), people.count - 1]) : random.int(0...people.count - 1)
    let holder = roles.holder(among: people).flatMap { kind == .leave && $0 == Participant.publisherID ? nil : $0 }
    let id = holder ?? people.ids[kind == .leave ? max(1, place) : place]
    guard let person = people[id] else { return .rotate }

    switch kind {
    case .join, .viewer, .rank, .longWords:
      arrivals += 1
      var arrival = Arrival(id: "p\(arrivals)", shape: random.pick(shapes))
      if kind == .viewer { arrival.hasTile = false }
      if kind == .rank { arrival.rank = random.pick([1, 1, 2, -1]) }
      if kind == .longWords {
        arrival.name = "Alexandra Konstantinopoulos-Fairweather"
        arrival.caption = String(repeating: "Joining from the road. ", count: random.int(1...5))
      }
      return .join(kind == .viewer ? arrival : roles.cast(arrival, among: people))
    case .move: return .move(anyTile(of: person), seat: random.int(1...call.roster.streamCount))
    case .furtherStream:
      return random.chance(0.5) && !without.contains(.share)
        ? .share(id + "/board", isOn: person[stream: "board"] == nil)
        : .camera(id + "/desk", isOn: person[stream: "desk"] == nil)
    case .leave:
      roles.noteLeaving(person)
      return .leave(id)
    case .putAway:
      guard !call.roster.shares.isEmpty else { return .fact(.pinned, of: id, .flag(false)) }
      return .fact(.pinned, of: call.id(of: random.pick(call.roster.shares)), .flag(false))
    case .fact(.role): return roles.change(of: person, among: people)
    case .speech:
      speakers.removeAll { people[$0]?.isSpeaking != true }
      guard speakers.isEmpty || (speakers.count < 3 && random.chance(0.4)) else {
        return .speak(random.pick(speakers), level: 0)
      }
      speakers.append(id)
      return .speak(id, level: random.pick(levels))
    case .share:
      if let tile = old(among: (call.roster.shares + call.roster.putAwayShares).map { call.id(of: $0) }).map(
        TileID.init)
      {
        return .share(tile.name == nil ? tile.owner : tile.text, isOn: false)
      }
      return .share(id, isOn: !person.isSharing)
    case .fact(let fact): return command(about: fact, of: person, among: people)
    case .serverChoice: return .dominant(random.chance(0.5) ? id : nil)
    case .failure:
      if !call.session.isConnected { return .retry(Participant.publisherID) }
      if person.hasFailed { return .retry(id) }
      return random.chance(0.1) ? .failConnection : .failStream(id)
    case .camera: return .camera(id, isOn: !person.isCameraOn)
    case .turn:
      let tile = anyTile(of: person)
      return .shape(tile, (TileID(tile).streamName.flatMap { person[stream: $0]?.shape } ?? person.shape).turned)
    case .network:
      if people[Participant.publisherID]?.link == .lost, random.chance(0.6) {
        return .network(Participant.publisherID, .good)
      }
      return .network(id, person.link == .good ? random.pick([.poor, .lost]) : .good)
    case .page: return .page(random.chance(0.4) ? 1 : random.int(1...call.countPages() + 1))
    case .rotation: return .rotate
    }
  }

  private mutating func command(about fact: Fact, of person: Participant, among people: People) -> Command {
    let plain = fact.plain
    guard fact.row.isAboutTile else {
      return .fact(fact, of: person.id, person.facts[fact] == plain ? value(of: fact) : plain)
    }

    let marked = people.tileIDs.filter { id in
      let tile = TileID(id)
      return people[tile.owner]?[factsOf: tile.streamName][fact] != plain
    }
    if let tile = old(among: marked) { return .fact(fact, of: tile, plain) }
    return .fact(fact, of: anyTile(of: person), value(of: fact))
  }

  /// A value other than the plain one.
  private mutating func value(of fact: Fact) -> FactValue {
    guard fact.row.form == .box else { return .flag(!fact.plain.isOn) }
    return .box(random.chance(0.5) ? random.pick(Subject.typical) : anyBox())
  }

  /// Whole percents read well in a call that is found.
  private mutating func anyBox() -> LayoutRect {
    let (width, height) = (random.int(5...100), random.int(5...100))
    return LayoutRect(
      x: Double(random.int(0...100 - width)) / 100, y: Double(random.int(0...100 - height)) / 100,
      width: Double(width) / 100, height: Double(height) / 100)
  }

  private mutating func anyTile(of person: Participant) -> String {
    person.streams.isEmpty ? person.id : random.pick(person.tileIDs)
  }

  /// One to end, more likely the more there are, so that several occur but not dozens.
  private mutating func old(among ids: [String]) -> String? {
    random.chance(Double(ids.count) / 4) ? random.pick(ids) : nil
  }
}
