import GridcallCall
import GridcallChecking
import GridcallJSON
import GridcallProcess
import GridcallReports
import GridcallScript
import GridcallSimulation

private enum CompareFormat: String, CaseIterable {
  case table, json, csv, html
}

extension Subcommand {
  static let compare: Subcommand = Subcommand(
    name: "compare", summary: "put layouts or designs side by side on one call",
    options: [.participants, .format(CompareFormat.allCases.map(\.rawValue)), .scenario, .at, .media, .ascii]
      + Option.contenders,
    settings: Option.settings(listing: ["screen", "layout"]),
    examples: [
      "gridcall compare -n 9 --screen tablet --shapes mixed",
      "gridcall compare --scenario standup.call --design old=a.call --design new=b.call",
    ]
  ) { invocation in
    let format: CompareFormat = try invocation.format(default: .table)
    let setup = try CallSetup(invocation, except: Contender.options + [SettingSyntax.screen.key])
    let file = try setup.scenarioFile()
    let named = try Contender.all(for: invocation, setup: setup)
    let screens = try invocation.list(of: SettingSyntax.screen) ?? Contender.targetScreens(of: named, playing: file)
    let contenders = screens.isEmpty ? named : screens.flatMap { screen in named.map { $0.on(screen) } }
    let scenarios = try contenders.map { try $0.scenario(file) }
    Console.note(setup.notes(on: scenarios))

    var progress = Progress("comparing", total: contenders.count)
    func results<Result>(_ play: (String, Scenario, Call) throws -> Result) throws -> [(name: String, result: Result)] {
      defer { progress.erase() }
      return try zip(contenders, scenarios).enumerated().map { index, pair in
        progress.show(done: index)
        return (pair.0.name, try play(pair.0.name, pair.1, try pair.0.setup.call(for: pair.1)))
      }
    }
    guard format != .html else {
      var page = ReplayPage(title: file.name)
      _ = try results {
        try page.add($1, on: $2, named: screens.count > 1 ? "\($0) on \($1.settingsAtStart.screenText)" : $0)
      }
      try Console.print(try page.html)
      return .fine
    }

    let summaries = try results { try Summary($1, on: $2) }
    Console.note(summaries.compactMap { name, summary in summary.caveat.map { "\(name): \($0)" } })
    let report = CompareReport(summaries, screenCount: max(1, screens.count), hasScenario: invocation.has(.scenario))
    switch format {
    case .json: try Console.print(try JSON.text(report))
    case .csv: try Console.print(report.csv)
    case .table, .html: try Console.print(lines: report.lines(isASCII: invocation.has(.ascii)))
    }
    return .fine
  }
}
