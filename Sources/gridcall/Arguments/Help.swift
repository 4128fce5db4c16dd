import CallText

/// The text of `--help`.
enum Help {
  static let tagline: String = "see, script and test a video call's tile layout in the terminal"
  static let exitStatuses: String = "0 fine, 1 a rule failed, 2 could not run"

  private static let width: Int = 80
  private static let labelWidth: Int = 26

  static func lines(for subcommand: Subcommand) -> [String] {
    let isRoot: Bool = subcommand.name.isEmpty
    var lines: [String] = [
      "\(subcommand.title): \(isRoot ? tagline : subcommand.summary)", "", "Usage: \(subcommand.usage)",
    ]
    if isRoot {
      lines += ["       gridcall COMMAND [OPTIONS]"]
      lines += section(
        "Commands", Subcommand.all.map { ($0.name.isEmpty ? "(none)" : "\($0.name) \($0.operands)", $0.summary) })
    }
    lines += section("Options", (subcommand.options + [.help, .version]).map { ($0.label, $0.summary) })
    lines += section(
      "Settings, which win over the head of a scenario", subcommand.settings.map { ($0.label, $0.summary) })
    if !subcommand.examples.isEmpty { lines += ["", "Examples:"] + subcommand.examples.map { "  \($0)" } }
    return lines + (isRoot ? ["", "In the live view, ? lists the keys.", "Exit status: \(exitStatuses)."] : [])
  }

  private static func section(_ title: String, _ rows: [(label: String, summary: String)]) -> [String] {
    guard !rows.isEmpty else { return [] }

    return ["", "\(title):"]
      + rows.flatMap { label, summary in
        DisplayText(summary).wrapped(to: width - labelWidth - 2).enumerated().map { index, text in
          let head: String = index == 0 ? label : ""
          return "  " + head + String(repeating: " ", count: max(1, labelWidth - head.count)) + text.description
        }
      }
  }
}

extension Subcommand {
  static let help: Subcommand = Subcommand(
    name: "help", operands: "[COMMAND]", summary: "show the help of a command", settings: []
  ) {
    try Console.print(lines: Help.lines(for: try $0.operands.first.map(Subcommand.named) ?? .live))
    return .fine
  }
}
