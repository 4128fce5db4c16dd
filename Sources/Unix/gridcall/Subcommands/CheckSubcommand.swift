import GridcallChecking
import GridcallJSON
import GridcallProcess
import GridcallReports
import GridcallScript

private enum CheckFormat: String, CaseIterable {
  case text, json, junit
}

extension Subcommand {
  static let check: Subcommand = Subcommand(
    name: "check", operands: "FILE...", summary: "run scenarios on a virtual clock and test their rules",
    options: [.participants, .format(CheckFormat.allCases.map(\.rawValue)), .ascii, .design] + Option.ownLayout + [
      Screenshots.option
    ],
    settings: Option.settings(listing: ["screen", "layout"]),
    examples: [
      "gridcall check standup.call --screen phone,tablet --layout gallery,spotlight",
      "gridcall check *.call --format junit > report.xml",
    ]
  ) { invocation in
    let format: CheckFormat = try invocation.format(default: .text)
    let combinations = try Combination.all(for: invocation)

    Console.note(Scenario.ignoredSettings(in: combinations.map(\.scenario), isForPage: invocation.has(.app)))

    var progress = Progress("checking, line", total: combinations.reduce(0) { $0 + $1.scenario.steps.count })
    var done = 0
    var screenshots = try Screenshots(invocation)
    let runs = try combinations.map { combination in
      defer { done += combination.scenario.steps.count }
      return try combination.run(invocation, screenshots: &screenshots) { progress.show(done: done + $0) }
    }
    progress.erase()
    Console.note(screenshots?.paths.map { "saved \($0)" } ?? [])

    let report = CheckReport(runs: runs)
    switch format {
    case .text: try Console.print(lines: report.text)
    case .json: try Console.print(try JSON.text(report))
    case .junit: try Console.print(lines: report.junit)
    }
    return try ExitStatus(of: report.tally)
  }
}
