import GridcallScript
import GridcallText

/// The columns that a user names with `--map`.
package struct ColumnMap {
  static let roles: [ColumnRole] = [.name, .join, .leave, .email, .time, .action, .skip]
  /// What every refusal of a table ends with.
  static let advice: String = "gridcall import --map name=HEADING,join=HEADING,leave=HEADING says which column is which"

  private var entries: [(role: ColumnRole, heading: String)] = []
  /// The value that marks a row to skip, in lower case; nil for yes in any language.
  private(set) var skippedValue: String?

  /// Reads `name=HEADING,join=HEADING`. A heading may hold commas.
  package init(_ text: String) throws(Problem) {
    for part in text.split(separator: ",", omittingEmptySubsequences: false) {
      let halves = part.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      if halves.count == 2 {
        let word = halves[0].trimmed.lowercased()
        guard let role = Self.roles.first(where: { $0.rawValue == word }) else {
          throw Problem.unknown("column", word, among: Self.roles.map(\.rawValue))
        }
        entries.append((role, String(halves[1])))
      } else if entries.isEmpty {
        throw Problem("write it as name=HEADING,join=HEADING,leave=HEADING")
      } else {
        entries[entries.count - 1].heading += "," + part
      }
    }
    if let index = entries.firstIndex(where: { $0.role == .skip }), case let heading = entries[index].heading,
      let equals = heading.lastIndex(of: "=")
    {
      skippedValue = heading[equals...].dropFirst().trimmed.lowercased()
      entries[index].heading = String(heading[..<equals])
    }

    if let blank = entries.first(where: { $0.heading.trimmed.isEmpty }) {
      throw Problem("\(blank.role)= needs a heading")
    }
    let named = entries.map(\.role)
    if let twice = named.first(where: { role in role != .name && named.count { $0 == role } > 1 }) {
      throw Problem("\(twice)= is given twice")
    }
    if !Set(named).isDisjoint(with: [.join, .leave]), !Set(named).isDisjoint(with: [.time, .action]) {
      throw Problem("give join and leave, or time and action, but not both")
    }
  }

  /// The first heading that is not among these plain headings.
  func missingHeading(among headings: [String]) -> String? {
    entries.first { Self.column($0.heading, among: headings) == nil }?.heading.trimmed
  }

  /// The columns that it names among these plain headings.
  func columns(under headings: [String]) -> Columns {
    guard missingHeading(among: headings) == nil else { return [:] }
    return Dictionary(grouping: entries, by: \.role).mapValues {
      $0.compactMap { Self.column($0.heading, among: headings) }
    }
  }

  /// A column may also be named by its number, from 1.
  private static func column(_ heading: String, among headings: [String]) -> Int? {
    headings.lastIndex(of: heading.plainHeading) ?? UInt8(heading.trimmed).flatMap { $0 > 0 ? Int($0) - 1 : nil }
  }
}
