import GridcallChecking
import GridcallJSON
import GridcallScript
import GridcallSimulation
import GridcallText

/// What changed from one design to another. The encoded properties are the JSON's fields.
package struct DiffReport: Encodable {
  private struct Lines: Encodable {
    let added: [String]
    let removed: [String]

    var patch: [String] { removed.map { "- " + $0 } + added.map { "+ " + $0 } }
  }

  private struct Entry: Encodable {
    let screen: String
    let title: String
    let changes: [String]
    let scenario: String
  }

  private enum CodingKeys: CodingKey {
    case version, same, rules, settings, cases, notes, tried
  }

  /// Whether they behave alike and have the same rules.
  package let same: Bool
  let tried: String
  let title: String
  let added: [Rule]
  let removed: [Rule]
  /// Each case under its title. Those that are alike on several screens are one, which is shown on the first.
  let found: [(title: String, shown: DiffCase)]
  /// Changes to what is tested, rather than to what is shown.
  let notes: [String]
  private let version: Int = JSON.version
  private let rules: Lines
  private let settings: Lines
  private let cases: [Entry]

  /// Words a comparison, in which some scenarios were played too.
  package init(_ diff: DesignDiff, old: DesignFile, new: DesignFile, edits: [SettingEdit], scenarioCount: Int) {
    added = Self.rules(in: new, butNotIn: old)
    removed = Self.rules(in: old, butNotIn: new)
    found = diff.cases.compactMap { first in
      let screens = diff.cases.filter(first.isLike).map(\.screen)
      return screens.first == first.screen ? ("\(screens.listed), \(first.place)", first) : nil
    }
    same = added.isEmpty && removed.isEmpty && found.isEmpty
    settings = Lines(added: edits.flatMap(\.added), removed: edits.flatMap(\.removed))
    rules = Lines(added: added.map(\.text), removed: removed.map(\.text))
    cases = diff.cases.map { Entry(screen: $0.screen, title: $0.title, changes: $0.changes, scenario: $0.scenario) }
    title = "\(old.name) → \(new.name)"
    let (before, after) = (Self.target(of: old), Self.target(of: new))
    notes = before == after ? [] : ["The design is now for \(after), and was for \(before)."]
    let calls =
      ["\(diff.momentCount.groupedText) moments of 1 to \(diff.mostPeople.groupedText) people"]
      + (scenarioCount > 0 ? [scenarioCount.counting("scenario")] : []) + [diff.callCount.counting("generated call")]
    tried = "Tried \(calls.listed), on \(diff.screens.listed)."
  }

  /// The outcome in a sentence.
  var summary: String {
    guard !same else { return "No difference was found." }
    let screens =
      found.isEmpty ? "no screen was found to differ" : "the screens differ in \(found.count.counting("case"))"
    let counts = [(removed.count, "went"), (added.count, "came")].filter { $0.0 > 0 }
    let rules = counts.isEmpty ? "the rules are the same" : counts.map { "\($0.counting("rule")) \($1)" }.listed
    return "\(screens), and \(rules)".asSentence
  }

  /// The settings that went and came, as the lines of a patch.
  var settingsPatch: [String] { settings.patch }

  /// Those, and the rules.
  var patch: [String] { settings.patch + rules.patch }

  /// The order of a rule's conditions makes no difference.
  private static func rules(in design: DesignFile, butNotIn other: DesignFile) -> [Rule] {
    var seen = other.steps.compactMap(\.rule)
    return design.steps.compactMap(\.rule).filter { rule in
      defer { seen.append(rule) }
      return !seen.contains { $0.claim == rule.claim && Set($0.conditions) == Set(rule.conditions) }
    }
  }

  private static func target(of design: DesignFile) -> String {
    let target = design.target
    let people = target.people.map { "\($0.lowerBound) to \($0.upperBound) people" } ?? "any number of people"
    let screens = design.screens.isEmpty ? "any screen" : design.screens.map(\.valueText).sorted().listed
    let without = target.without.isEmpty ? "" : ", without " + target.without.map(\.name).sorted().listed
    return "\(people) on \(screens)\(without)"
  }
}
