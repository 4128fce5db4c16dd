import CallChecking
import CallJSON
import CallProcess
import CallReports
import CallScript
import CallSimulation
import CallText

private enum CompareFormat: String, CaseIterable {
  case table, json, csv
}

extension Subcommand {
  static let compare: Subcommand = Subcommand(
    name: "compare", summary: "put the layouts side by side on one call",
    options: [
      .participants, .format(CompareFormat.allCases.map(\.rawValue)), .scenario, .at, .media, .ascii, .layoutCommand,
    ],
    settings: Option.settings(listing: ["layout"]),
    examples: [
      "gridcall compare -n 9 --screen tablet --shapes mixed", "gridcall compare --scenario standup.call --format csv",
    ]
  ) { invocation in
    let format: CompareFormat = try invocation.format(default: .table)
    let setup = try CallSetup(invocation, except: ["layout"])
    var file = try setup.scenarioFile()
    file.written.removeSettings(key: Setting.layout.key)

    let scenarios = try setup.layoutsToCompare().map { try setup.adding([$0]).scenarioSoFar(file).withoutRules }
    Console.note(setup.notes(on: scenarios))
    let report = CompareReport(
      try scenarios.map { scenario in
        var run = Run(try setup.call(for: scenario), isMeasured: true)
        try run.play(scenario)
        try run.call.requireLayout()
        if let caveat = run.call.screenful().caveat { Console.note(["\(run.call.design.layout.name): \(caveat)"]) }
        return (run.call.scene(), run.readings())
      })
    switch format {
    case .json: try Console.print(try JSON.text(report))
    case .csv: try Console.print(report.csv)
    case .table: try Console.print(lines: report.lines(isASCII: invocation.has(.ascii)))
    }
    return .fine
  }
}
