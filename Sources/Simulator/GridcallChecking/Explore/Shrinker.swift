import CallLayout
import CallSeating
import GridcallScript
import GridcallSimulation

/// Cuts a call that shows something down until no line can go, with short waits and plain values.
struct Shrinker {
  /// Plays some moves, and gives them up to where they show it, less those that the call refuses; nil if they do not.
  let showing: ([Move]) -> [Move]?

  /// Trying every pair of lines or of people pays only in a call this short.
  private static let mostForPairs: Int = 48
  private static let roundWaits: [Int] = [1, 100, 500, 1000, 2000, 3000, 5000, 10_000, 30_000, 60_000]

  /// The call up to where it shows it, and that cut down.
  func shrink(_ moves: [Move]) -> (found: [Move], shrunk: [Move]) {
    let found = showing(moves) ?? moves
    // Where only the head count matters, this spares a crowd from being made plain one by one.
    var best = showing(Self.plainJoins(asManyAsIn: found)) ?? found
    while true {
      let before = best
      dropPeople(from: &best)
      dropRuns(from: &best)
      mergePeople(in: &best)
      simplify(&best)
      guard best == before else { continue }
      return (found, showing(Self.renumbered(best)) ?? best)
    }
  }

  /// Without someone's join, all else that they do is refused and goes too.
  private func dropPeople(from moves: inout [Move]) {
    for arrival in moves.compactMap(\.arrival).reversed() {
      moves = showing(moves.filter { $0.arrival != arrival }) ?? moves
    }
  }

  private func dropRuns(from moves: inout [Move]) {
    for size in sequence(first: max(1, moves.count / 2), next: { $0 > 1 ? $0 / 2 : nil }) {
      var index = 0
      while index < moves.count {
        if let shorter = showing(Array(moves[..<index] + moves.dropFirst(index + size))) {
          moves = shorter
        } else {
          index += size
        }
      }
    }

    // Two lines that undo each other, such as a join and a leave, may go only together.
    guard moves.count <= Self.mostForPairs else { return }
    for second in moves.indices.reversed() {
      for first in 0..<second where second < moves.count {
        let rest = moves.indices.filter { $0 != first && $0 != second }.map { moves[$0] }
        moves = showing(rest) ?? moves
      }
    }
  }

  /// Tries each person's lines on someone who joined before them, which spares a join.
  private func mergePeople(in moves: inout [Move]) {
    guard moves.count <= Self.mostForPairs else { return }

    let arrivals = moves.compactMap(\.arrival)
    for (index, arrival) in arrivals.enumerated().reversed() {
      let rest = moves.filter { $0.arrival != arrival }
      let trials = arrivals[..<index].lazy.map { Self.renaming([arrival.id: $0.id], in: rest) }
      moves = trials.compactMap(showing).first ?? moves
    }
  }

  private func simplify(_ moves: inout [Move]) {
    var index = 0
    while index < moves.count {
      for plainer in Self.plainer(than: moves[index]) {
        var trial = moves
        trial[index] = plainer
        guard let result = showing(trial) else { continue }
        moves = result
        break
      }
      index += 1
    }
  }

  private static func plainJoins(asManyAsIn moves: [Move]) -> [Move] {
    moves.filter(\.isSetting).suffix(1) + moves.compactMap(\.arrival).map { .command(.join(Arrival(id: $0.id))) }
  }

  private static func plainer(than move: Move) -> [Move] {
    switch move {
    case .wait(let time):
      // A whole second reads better than 741ms, though it is longer.
      let next = roundWaits.first { $0 > time }.flatMap { roundWaits.contains(time) ? nil : [$0] } ?? []
      return (roundWaits.filter { $0 < time } + next).map(Move.wait)
    case .command(.join(let arrival)):
      var (plain, unshaped, upright) = (Arrival(id: arrival.id), arrival, arrival)
      plain.shape = arrival.shape
      unshaped.shape = nil
      upright.shape = arrival.shape == nil ? nil : .portrait
      var cast = plain
      cast.role = arrival.role
      return [plain, cast, unshaped, upright].filter { $0 != arrival }.map { .command(.join($0)) }
    case .command(.speak(let id, let level)) where level > 0 && level != Command.ordinaryLevel:
      return [.command(.speak(id, level: Command.ordinaryLevel))]
    case .command(.fact(let fact, let id, .box(let box?))):
      return Subject.typical.prefix { $0 != box }.map { .command(.fact(fact, of: id, .box($0))) }
    case .command(.share(let id, let isOn)) where id.contains("/"):
      return [.command(.share(TileID(id).owner, isOn: isOn))]
    case .command(.page(let number)): return (1..<number).prefix(3).map { .command(.page($0)) }
    case .command(.move(let id, let seat)): return (1..<seat).prefix(3).map { .command(.move(id, seat: $0)) }
    case .command: return []
    }
  }

  /// Those who get a role are called after it, and the others become p1, p2 and so on, in the order in which they join.
  private static func renumbered(_ moves: [Move]) -> [Move] {
    let roles = Dictionary(moves.compactMap(\.assignment).filter { $0.id != Participant.publisherID }) { first, _ in
      first
    }
    var ids: [String: String] = [:]
    for (role, holders) in Dictionary(grouping: roles.keys, by: { roles[$0]?.text ?? "" }) {
      // Holders sit in the order of their ids, which must stay.
      for (index, id) in holders.sorted().enumerated() { ids[id] = role + (holders.count > 1 ? String(index + 1) : "") }
    }
    for id in moves.compactMap(\.arrival?.id) where ids[id] == nil { ids[id] = "p\(ids.count - roles.count + 1)" }
    return renaming(ids, in: moves)
  }

  private static func renaming(_ ids: [String: String], in moves: [Move]) -> [Move] {
    moves.map { move in
      var words = move.text.split(separator: " ")
      let place = words.first == "fail" ? 2 : 1
      guard place < words.count, case let owner = words[place].prefix(while: { $0 != "/" }), let id = ids[String(owner)]
      else { return move }

      words[place] = id + words[place][owner.endIndex...]
      guard case .command(let command)? = try? Statement.parse(words.joined(separator: " ")) else { return move }
      return .command(command)
    }
  }
}
