private enum CheckFormat: String, CaseIterable {
  case text, json, junit
}

extension Subcommand {
  static let check: Subcommand = Subcommand(
    name: "check", operands: "FILE...", summary: "run scenarios on a virtual clock and test their rules",
    options: [.participants, .format(CheckFormat.allCases.map(\.rawValue)), .ascii, .layoutCommand],
    settings: Option.settings(listing: ["screen", "layout"]),
    examples: [
      "gridcall check standup.call --screen phone,tablet --layout gallery,spotlight",
      "gridcall check *.call --format junit > report.xml",
    ]
  ) { invocation in
    let format: CheckFormat = try invocation.format(default: .text)
    let checks: [Check] = try Check.all(for: invocation)

    var progress: Progress = Progress("checking", total: checks.count)
    let runs: [CheckReport.Run] = try checks.enumerated().map { index, check in
      progress.show(done: index)
      return try check.run(invocation)
    }
    progress.erase()

    let report: CheckReport = CheckReport(runs: runs)
    switch format {
    case .text: try Console.print(lines: report.text)
    case .json: try Console.print(try JSON.text(report))
    case .junit: try Console.print(lines: report.junit)
    }
    return report.passed ? .fine : .ruleFailed
  }
}
