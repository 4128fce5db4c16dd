import CallSeating
import GridcallSimulation

/// Offers the words that can finish a line at the prompt.
package enum Completion {
  /// The candidates for the last word of a line, each as the whole word.
  ///
  /// - Parameters:
  ///   - line: The text before the cursor.
  ///   - ids: The tiles in the call.
  ///   - roles: The design's roles.
  /// - Returns: The candidates, in the order of the manual. A key ends in `=`.
  package static func candidates(for line: String, ids: [String], roles: [String] = []) -> [String] {
    let typed = lastWord(of: line)
    let earlier = line[..<typed.startIndex].split(separator: " ")
    let options =
      earlier.isEmpty
      ? CommandSyntax.all.map(\.name).filter { $0 != "gridcall" && $0 != "use" } + Statement.promptCommands
      : options(after: earlier, typed: typed, ids: ids, roles: roles)
    let prefix = typed.lowercased()
    return options.filter { $0.lowercased().hasPrefix(prefix) }
  }

  /// The word being typed, which is empty after a space.
  package static func lastWord(of line: String) -> Substring {
    line[(line.lastIndex(of: " ").map(line.index(after:)) ?? line.startIndex)...]
  }

  private static let signs: [String] = Rule.Comparison.allCases.map(\.sign)

  /// Each condition is three words, and `and` or `then` follows it.
  private static func options(inWhen words: ArraySlice<Substring>, typed: Substring, ids: [String], roles: [String])
    -> [String]
  {
    if let then = words.firstIndex(of: "then") {
      let rest = Array(words[(then + 1)...])
      return rest.isEmpty ? DesignLines.carriers : options(after: rest, typed: typed, ids: ids, roles: roles)
    }
    return [RuleCondition.Quantity.named.map(\.0) + roles.map { "/" + $0 }, signs, [], ["and", "then"]][words.count % 4]
  }

  private static func options(after earlier: [Substring], typed: Substring, ids: [String], roles: [String]) -> [String]
  {
    switch earlier[0].lowercased() {
    case "when": return options(inWhen: earlier.dropFirst(), typed: typed, ids: ids, roles: roles)
    case "help": return earlier.count == 1 ? Topic.all.map(\.name) : []
    case "design": return earlier.count == 1 ? BuiltInDesign.allCases.map(\.name) : []
    case "always" where earlier.count == 2, "expect" where earlier.count == 2:
      let takesTile = Measure(rawValue: String(earlier[1]))?.takesTile ?? true
      return (takesTile ? Rule.Part.fixed.map(\.id) + roles.map { "/" + $0 } + ids : []) + signs
    case "role" where earlier.count == 1: return roles
    case "assign" where earlier.count == 2: return roles + [Rule.nobody]
    default: break
    }
    guard let slots = CommandSyntax.named(String(earlier[0]))?.slots, let last = slots.last else { return [] }

    let isPastSlots = earlier.count > slots.count
    switch isPastSlots ? last : slots[earlier.count - 1] {
    case .id: return isPastSlots ? [] : ids
    case .choices(let choices): return isPastSlots ? [] : choices
    case .keys(let keys):
      guard let key = keys.first(where: { typed.hasPrefix($0 + "=") }) else { return keys.map { $0 + "=" } }
      let earlierItems = typed[...(typed.lastIndex { $0 == "," || $0 == "=" } ?? typed.startIndex)]
      if key == "role" { return roles.map { "role=" + $0 } }
      if key == TargetReader.screensKey { return SettingSyntax.screen.choices.map { earlierItems + $0 } }
      if key == TargetReader.withoutKey { return EventKind.optional.map { earlierItems + $0.name } }
      return SettingSyntax.all.first { $0.key == key }?.choices.map { "\(key)=\($0)" } ?? []
    }
  }
}
