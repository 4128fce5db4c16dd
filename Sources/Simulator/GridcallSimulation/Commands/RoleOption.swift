import CallSeating

/// One thing that a `role` line says of its role.
package enum RoleOption: Equatable, Sendable {
  case stage(Bool)
  case whole(Bool)
  case rank(Int)
  /// How many people are cast in it.
  case count(ClosedRange<Int>)
}

/// A role that a design names, with how many people a made-up call gives it.
package struct CastRole: Equatable, Sendable {
  /// Its name.
  package let name: RoleName
  /// Without a `count`, calls are tried both with a holder and without one.
  package var count: ClosedRange<Int> = 0...1
}

extension Design {
  /// Adds a role, or changes one thing about it.
  mutating func setRole(_ name: RoleName, _ option: RoleOption?) {
    switch option {
    case .stage(let isOn): setRole(name, holdsStage: isOn)
    case .whole(let isOn): setRole(name, isWhole: isOn)
    case .rank(let rank): setRole(name, rank: rank)
    case .count, nil: setRole(name)
    }
  }
}
