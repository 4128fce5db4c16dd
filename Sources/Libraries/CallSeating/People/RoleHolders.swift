/// Who has which role, and who holds the stage by theirs.
struct RoleHolders: Sendable {
  /// How many people have each role.
  private(set) var counts: [RoleName: Int] = [:]
  /// Those whose role holds the stage, in an order that is the same on everyone's screen.
  private(set) var staged: [PersonKey] = []
  /// The roles of the design in force.
  private(set) var roles: [Design.Role] = []
  /// Each holder, with their id as text.
  private var holders: [RoleName: [PersonKey: ExactText]] = [:]

  /// The design's role of some name, if it has one.
  func role(named name: RoleName?) -> Design.Role? { name.flatMap { name in roles.first { $0.name == name } } }

  /// Everyone who has a role, in no particular order.
  func people(with name: RoleName) -> [PersonKey] { holders[name].map { Array($0.keys) } ?? [] }

  mutating func change(_ person: PersonKey, from old: RoleName?, to new: RoleName?, spelling: () -> ExactText) {
    guard old != new else { return }
    if let old {
      holders[old]?[person] = nil
      if holders[old]?.isEmpty == true { holders[old] = nil }
      counts[old] = holders[old]?.count
    }
    if let new {
      holders[new, default: [:]][person] = spelling()
      counts[new] = holders[new]?.count
    }
    if role(named: old)?.holdsStage == true || role(named: new)?.holdsStage == true { sortStaged() }
  }

  /// Takes the roles of another design, and returns those whose own has changed.
  mutating func adopt(_ new: [Design.Role]) -> [PersonKey] {
    guard new != roles else { return [] }
    let changed = Set(roles).symmetricDifference(new).map { $0.name }
    roles = new
    sortStaged()
    return Set(changed).flatMap(people(with:))
  }

  private mutating func sortStaged() {
    staged = roles.filter { $0.holdsStage }.flatMap { role in
      let sorted = (holders[role.name] ?? [:]).sorted { one, other in
        guard one.value != other.value else { return one.key.slot.index < other.key.slot.index }
        return one.value.bytes.lexicographicallyPrecedes(other.value.bytes)
      }
      return sorted.map { $0.key }
    }
  }
}
