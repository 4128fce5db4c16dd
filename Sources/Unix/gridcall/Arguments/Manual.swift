import GridcallCanvas
import GridcallProcess
import GridcallScript

/// The manual page, from the same tables as `--help`.
enum Manual {
  static var lines: [String] {
    var lines: [String] = [
      ".TH GRIDCALL 1 \"\" \"gridcall \(Invocation.version)\" \"User Commands\"", ".SH NAME",
      "gridcall \\- \(escaped(Help.tagline))",
      ".SH SYNOPSIS", ".nf",
    ]
    lines += Subcommand.all.map { escaped($0.usage) } + [".fi", ".SH COMMANDS"]
    for subcommand in Subcommand.all {
      lines +=
        [".SS \(escaped(subcommand.title))", escaped(subcommand.summary)] + entries(Help.rows(for: subcommand.options))
      lines += entries(Help.rows(for: subcommand.settings.filter { $0.placeholder == "LIST" }))
    }
    lines += [
      ".SH SETTINGS", escaped("Every command that runs a call takes these. They win over the head of a scenario."),
    ]
    lines += entries(Help.rows(for: Option.settings + [.encoding, .help, .version])) + [".SH KEYS"]
    lines += Help.keys.flatMap { [".SS \($0.title)"] + entries($0.rows) }
    lines += [".SH SCENARIOS", "One command a line; the prompt takes the same lines."] + entries(Help.scenarioCommands)
    lines += [".SH ENVIRONMENT"] + entries(environment) + [".SH EXIT STATUS", Help.exitStatuses, ".SH EXAMPLES", ".nf"]
    return lines + Subcommand.all.flatMap(\.examples).map(escaped) + [".fi"]
  }

  private static let environment: [Help.Row] = [
    ("NO_COLOR", "draw without colour"), ("COLORTERM", "truecolor or 24bit: draw pictures in true colour"),
    ("LC_ALL, LC_CTYPE, LANG", "a locale that is not UTF-8 has the live view drawn in ASCII"),
  ]

  private static func entries(_ rows: [Help.Row]) -> [String] {
    rows.flatMap { [".TP", "\\fB\(escaped($0.label))\\fR", escaped($0.summary)] }
  }

  /// A line that began with a full stop or an apostrophe would be a request.
  private static func escaped(_ text: String) -> String {
    "\\&" + text.map { $0 == "\\" ? "\\e" : $0 == "-" ? "\\-" : $0 == "'" ? "\\(aq" : String($0) }.joined()
  }
}

extension Subcommand {
  static let manual: Subcommand = Subcommand(name: "manual", summary: "print the manual page, as roff", settings: []) {
    _ in
    try Console.print(lines: Manual.lines)
    return .fine
  }
}
