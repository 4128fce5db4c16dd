import CallSeating
import GridcallSimulation
import GridcallText

/// Reads the words after `role`, and the names of roles wherever they stand.
enum RoleReader {
  static let keys: [String] = ["stage", "whole", "rank", "count"]

  /// A setting for each option, so that a later line or a `when` changes only what it names.
  static func settings(in line: inout LineReader) throws(Problem) -> [SettingChange] {
    guard line.words.dropFirst().first?.isEquals != true else { throw line.misuse("role needs a name") }

    let role = try name(try line.word("a name"))
    var settings: [SettingChange] = []
    while let (key, words) = try line.pair(among: keys.map { ($0, $0) }) {
      settings.append(.role(role, try option(key, words.map(\.text).joined(separator: " "))))
    }
    return settings.isEmpty ? [.role(role, nil)] : settings
  }

  /// A role that someone is given, or nil for `none`.
  static func nameOrNone(_ text: String) throws(Problem) -> RoleName? {
    text.lowercased() == Rule.nobody ? nil : try name(text)
  }

  static func name(_ text: String) throws(Problem) -> RoleName {
    try Values.checkID(text, what: "the role", hint: "")
    guard !RoleName.reserved.contains(text.lowercased()) else {
      throw Problem(
        "a role cannot be called \(text.quotedForMessage); \(RoleName.reserved.listed) mean something else")
    }
    return RoleName(text)
  }

  private static func option(_ key: String, _ text: String) throws(Problem) -> RoleOption {
    switch key {
    case "stage": return .stage(try Values.onOrOff(text))
    case "whole": return .whole(try Values.onOrOff(text))
    case "rank": return .rank(try Values.whole(text, of: "a rank", in: Limits.rank))
    default:
      let ends = try Values.rangeEnds(text, of: "a count", in: 0...Limits.participants)
      return .count(ends.first...(ends.last ?? ends.first))
    }
  }
}

extension SettingChange {
  /// Says one thing of a role, or with nil only that the design has it.
  static func role(_ name: RoleName, _ option: RoleOption?) -> SettingChange {
    let (word, value): (String, String) =
      switch option {
      case .stage(let isOn): (" stage", isOn ? "on" : "off")
      case .whole(let isOn): (" whole", isOn ? "on" : "off")
      case .rank(let rank): (" rank", String(rank))
      case .count(let count):
        (" count", count.count == 1 ? String(count.lowerBound) : "\(count.lowerBound)..\(count.upperBound)")
      case nil: ("", "")
      }
    return SettingChange(key: "role \(name.text)\(word)", valueText: value, form: .role(name, option)) {
      $0.setRole(name, option)
    }
  }
}
