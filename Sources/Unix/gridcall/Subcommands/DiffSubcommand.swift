import GridcallChecking
import GridcallJSON
import GridcallProcess
import GridcallReports
import GridcallScript
import GridcallSimulation
import GridcallText

private enum DiffFormat: String, CaseIterable {
  case text, markdown, json, html
}

extension Subcommand {
  static let diff: Subcommand = Subcommand(
    name: "diff", operands: "OLD NEW [FILE...]", summary: "show what a change to a design did",
    options: [
      .format(DiffFormat.allCases.map(\.rawValue)),
      Option(name: Explorer.calls.name, placeholder: "N", summary: "how many calls to try (default 600)"),
      Option(
        name: Explorer.mostPeople.name, letter: "n", placeholder: "MOST",
        summary: "the most people in a call (default: the designs' targets, or 60)"), .ascii,
    ], settings: Option.settings(listing: ["screen"]),
    examples: [
      "gridcall diff standard app.call", "git show main:app.call | gridcall diff - app.call --format markdown",
    ]
  ) { invocation in
    let format: DiffFormat = try invocation.format(default: .text)
    let total = try Explorer.callCount(in: invocation) ?? 600
    let setup = try CallSetup(invocation, except: [SettingSyntax.screen.key, Explorer.mostPeople.name])
    let designs = try invocation.operands.prefix(2).map { try DesignFile(named: $0, encodings: invocation.encodings) }
    if let empty = designs.first(where: \.steps.isEmpty) { throw Problem("\(empty.name) is empty") }
    let files = try invocation.operands.dropFirst(2).map { try ScenarioFile(path: $0, encodings: invocation.encodings) }
    let scope = try Explorer.scope(of: designs, under: invocation)

    func scenario(_ file: ScenarioFile, under design: DesignFile, on screen: SettingChange) throws -> Scenario {
      var setup = setup.adding([screen])
      setup.design = design
      return try setup.scenario(file)
    }
    let starts = try designs.map { design in
      try scope.startingScreens.map { try scenario(.empty, under: design, on: $0) }
    }
    var diff = try DesignDiff(old: starts[0], new: starts[1], in: scope)
    var progress = Progress("comparing, call", total: total)
    defer { progress.erase() }
    for survey in Cores.map(starts[0].indices, diff.survey) { diff.take(survey) }

    for file in files {
      for (number, screen) in scope.startingScreens.enumerated() {
        for design in designs { _ = try scenario(file, under: design, on: screen) }
        try diff.take(scenario: file.name, file.written, onScreen: number) { head in
          var file = file
          file.written = head
          return (try scenario(file, under: designs[0], on: screen), try scenario(file, under: designs[1], on: screen))
        }
      }
    }
    for first in stride(from: 0, to: total, by: 60) {
      progress.show(done: first)
      for trial in Cores.map(first..<min(total, first + 60), diff.trial) { diff.take(trial) }
    }
    diff.cutDownCalls()
    progress.erase()

    let report = DiffReport(diff, old: designs[0], new: designs[1], scenarioCount: files.count)
    let text = DiffText(report, isASCII: invocation.has(.ascii))
    switch format {
    case .text: try Console.print(lines: text.lines)
    case .markdown: try Console.print(lines: text.markdown)
    case .json: try Console.print(try JSON.text(report))
    case .html: try Console.print(report.html)
    }
    return report.same ? .fine : .failed
  }
}
