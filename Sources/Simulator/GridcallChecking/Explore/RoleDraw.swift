import CallSeating
import GridcallSimulation

/// Decides who has which role in a generated call. No role ever has more holders than its count allows.
struct RoleDraw {
  private let roles: [CastRole]
  /// How many holders of each role this call steers towards.
  private let goals: [Int]
  private var random: SeededRandom
  /// The holders who have left, and may come back.
  private var departed: [(id: String, role: RoleName)] = []

  init(_ roles: [CastRole], random: SeededRandom) {
    var random = random
    self.roles = roles
    goals = roles.map { random.chance(0.4) ? $0.count.upperBound : random.int($0.count) }
    self.random = random
  }

  /// Now and then, someone with a role for the next event to be about. There are few of them, and they matter most.
  mutating func holder(among people: People) -> String? {
    guard !roles.isEmpty, random.chance(0.2) else { return nil }
    let holders = people.all.filter { $0.role != nil }
    return holders.isEmpty ? nil : random.pick(holders).id
  }

  /// Gives a newcomer a role that is short of its goal. Often it is a holder who comes back.
  mutating func cast(_ arrival: Arrival, among people: People) -> Arrival {
    let open = zip(roles, goals).filter { people.count(withRole: $0.name) < $1 }.map(\.0.name)
    guard !open.isEmpty, random.chance(0.7) else { return arrival }

    var holder = arrival
    let role = random.pick(open)
    holder.role = .role(role)
    if let index = departed.lastIndex(where: { $0.role == role }), random.chance(0.7) {
      holder.id = departed.remove(at: index).id
    }
    return holder
  }

  mutating func noteLeaving(_ person: Participant) {
    if let role = person.role { departed.append((person.id, role)) }
  }

  /// Gives someone another role that has room, or takes theirs away.
  mutating func change(of person: Participant, among people: People) -> Command {
    let open = roles.filter { $0.name != person.role && people.count(withRole: $0.name) < $0.count.upperBound }
    let isTakenAway = open.isEmpty || (person.role != nil && random.chance(0.5))
    return .fact(.role, of: person.id, .role(isTakenAway ? nil : random.pick(open).name))
  }
}
