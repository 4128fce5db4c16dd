import GridcallCanvas
import GridcallKeys
import GridcallProcess
import GridcallScript
import GridcallText

/// The text of `--help` and of `gridcall help`.
enum Help {
  typealias Row = (label: String, summary: String)

  static let tagline: String = "see, script and test a video call's tile layout in the terminal"
  static let exitStatuses: String = "0 fine, 1 a rule broke or designs differ, 2 could not run or tested no rule"

  static let keys: [(title: String, rows: [Row])] = KeyTable.groups.map {
    ($0.title, $0.bindings.map { ($0.label, $0.summary) })
  }
  static let scenarioCommands: [Row] = CommandSyntax.all.map { ($0.usage, $0.summary) }

  private static let width: Int = 80

  static func rows(for options: [Option]) -> [Row] { options.map { ($0.label, $0.summary) } }

  static func lines(for subcommand: Subcommand) -> [String] {
    guard !subcommand.name.isEmpty else { return overview }
    return ["\(subcommand.title): \(subcommand.summary)", "", "Usage: \(subcommand.usage)"] + details(of: subcommand)
  }

  /// What a newcomer needs, on about one screen.
  private static var overview: [String] {
    let commands = Subcommand.all.filter { !$0.settings.isEmpty || !$0.options.isEmpty }
    var (layout, screen) = (Option.settings[0], Option.settings[1])
    layout.summary = "multiparty (default), grid, gallery and others"
    screen.summary = "a size in points, or phone, tablet, laptop and others"
    let common = [Option.participants, layout, screen]
    let usages = commands.map { ($0.name.isEmpty ? "(none)" : "\($0.name) \($0.neededOperands)", $0.summary) }
    var lines = ["gridcall: \(tagline)", "", "Usage: gridcall [COMMAND] [OPTIONS]"]
    lines += section("Commands", usages, indent: 18)
    lines += section("Common options", rows(for: common))
    lines.append("More: gridcall help COMMAND, or gridcall help TOPIC with one of these:")
    lines.append("  " + Subcommand.help.operandChoices.filter { $0 != "design" }.joined(separator: ", "))
    return lines
  }

  private static func details(of subcommand: Subcommand) -> [String] {
    let lists = subcommand.settings.filter { $0.placeholder == "LIST" }
    var lines = section("Options", rows(for: subcommand.options + lists + subcommand.commonOptions))
    if !subcommand.settings.isEmpty { lines += ["", "It takes every setting too: see gridcall help settings."] }
    if !subcommand.examples.isEmpty { lines += ["", "Examples:"] + subcommand.examples.map { "  \($0)" } }
    return lines
  }

  fileprivate static func lines(about topic: String?) throws(Problem) -> [String] {
    switch topic {
    case nil: return lines(for: .live)
    case "keys": return Array(keys.flatMap { section($0.title, $0.rows, indent: 11) }.dropFirst())
    case "options":
      let others = [Subcommand.completions, .manual].map { ("\($0.name) \($0.operands)", $0.summary) }
      return ["Usage: gridcall [OPTIONS]"] + details(of: .live) + section("Commands for installing", others)
        + ["", "Exit status: \(exitStatuses)."]
    case "settings":
      return Array(section("Settings, which win over the head of a scenario", rows(for: Option.settings)).dropFirst())
    case "scenarios":
      return Array(section("One command a line, in a scenario or at the prompt", scenarioCommands).dropFirst())
    case "measures":
      let rows = Measure.allCases.map { ($0.rawValue + ($0.takesTile ? " [TILE]" : ""), $0.summary) }
      let others = [("stage", "who holds the stage"), ("visible TILE", "whether any of that tile can be seen")]
      return Array(section("What a rule can test; sizes are in points", rows + others, indent: 17).dropFirst())
        + ["", "The key i shows them all in the live view. See also: gridcall help rules"]
    case "rules": return lines(of: HelpTopics.rules)
    case "designs": return lines(of: HelpTopics.designs)
    case "shipping": return lines(of: HelpTopics.shipping)
    case let name?:
      if let subcommand = try? Subcommand.named(name) { return lines(for: subcommand) }
      let words = Topic.all.filter { $0.name == name }
      guard !words.isEmpty else {
        throw .unknown("topic", name, among: Subcommand.all.dropFirst().map(\.name) + Subcommand.help.operandChoices)
      }
      return words.flatMap { DisplayText($0.text).wrapped(to: width).map(\.description) }
    }
  }

  private static func lines(of text: String) -> [String] {
    text.split(separator: "\n", omittingEmptySubsequences: false).dropLast().map(String.init)
  }

  /// A label that is too long for its column gets a line to itself.
  private static func section(_ title: String, _ rows: [Row], indent: Int = 24) -> [String] {
    guard !rows.isEmpty else { return [] }

    return ["", "\(title):"]
      + rows.flatMap { label, summary in
        let heads: [String] = label.count + 2 > indent ? [] : [label]
        return (heads.isEmpty ? ["  " + label] : [])
          + DisplayText(summary).wrapped(to: width - indent - 2).enumerated().map { index, text in
            let head = index < heads.count ? label : ""
            return "  " + head + String(repeating: " ", count: indent - head.count) + text.description
          }
      }
  }
}

extension Subcommand {
  /// The operands without the files that may follow them.
  fileprivate var neededOperands: String {
    operands.split(separator: " ").filter { $0 != "[FILE...]" }.joined(separator: " ")
  }

  static let help: Subcommand = Subcommand(
    name: "help", operands: "[TOPIC] [NAME]",
    operandChoices: ["keys", "options", "designs", "settings", "rules", "measures", "scenarios", "shipping", "design"],
    summary: "help on a command or a topic", settings: []
  ) { invocation in
    let (topic, name) = (invocation.operands.first, invocation.operands.dropFirst().first)
    if topic == "design" {
      let designs = BuiltInDesign.allCases.map { ($0.name, $0) }
      try Console.print(
        try Values.choice(name ?? BuiltInDesign.standard.name, kind: "built-in design", among: designs).text)
    } else {
      guard name == nil else { throw Problem("only design takes a name; write gridcall help design standard") }
      try Console.print(lines: try Help.lines(about: topic))
    }
    return .fine
  }
}
