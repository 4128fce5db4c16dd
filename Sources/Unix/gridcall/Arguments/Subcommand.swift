import GridcallChecking
import GridcallText

/// One of the things that the program does, with the options that it takes.
struct Subcommand: Sendable {
  /// The word that chooses it; empty for the live call.
  let name: String
  /// The operands as help shows them: `FILE` must be given, `[NAME]` may be, and `FILE...` may be repeated.
  var operands: String = ""
  var operandChoices: [String] = []
  let summary: String
  var options: [Option] = []
  /// The settings that it takes, which help lists apart.
  var settings: [Option] = Option.settings
  var examples: [String] = []
  let run: @Sendable (Invocation) throws -> ExitStatus

  static let all: [Subcommand] = [
    .live, .layout, .render, .play, .demo, .import, .check, .trace, .explore, .review, .diff, .compare, .sweep, .export,
    .completions,
    .manual,
    .help,
  ]

  static func named(_ name: String) throws(Problem) -> Subcommand {
    if let match = all.first(where: { $0.name == name && !name.isEmpty }) { return match }
    guard !name.hasSuffix(".call") else {
      throw Problem("no command \(name.quotedForMessage); to play it, write gridcall play \(name)")
    }
    throw .unknown("command", name, among: all.dropFirst().map(\.name))
  }

  var title: String { name.isEmpty ? "gridcall" : "gridcall \(name)" }

  var usage: String {
    [title, operands, options.isEmpty ? "" : "[OPTIONS]"].filter { !$0.isEmpty }.joined(separator: " ")
  }

  /// The options that it shares with the others. Each that has options of its own may read a file.
  var commonOptions: [Option] { (options.isEmpty ? [] : [.encoding]) + [.help, .version] }

  var allOptions: [Option] { options + settings + commonOptions }

  var takesFiles: Bool { operands.contains("FILE") || operands == "DESIGN" }

  var operandCount: ClosedRange<Int> {
    let words = operands.split(separator: " ")
    return words.count { !$0.hasPrefix("[") }...(operands.contains("...") ? Int.max - 1 : words.count)
  }

  func option(named flag: String) -> Option? { allOptions.first { $0.flags.contains(flag) } }
}

/// What the process exits with.
enum ExitStatus: Int32 {
  case fine
  /// A rule broke, or two designs differ.
  case failed
  case couldNotRun

  /// The status of a command that tests rules. It refuses to call a test of nothing a pass.
  init(of tally: Tally) throws(Problem) {
    guard tally.hasTested else { throw Problem("no rule was tested") }
    self = tally.isPass ? .fine : .failed
  }
}
