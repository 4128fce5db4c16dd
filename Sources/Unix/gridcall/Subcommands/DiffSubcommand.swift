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
  /// Up to so many edits are each tried alone too. With more, the designs are simply different ones.
  private static let mostSingledOut: Int = 8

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
    let edits = SettingEdit.all(from: starts[0][0], to: starts[1][0])
    let singled = (2...mostSingledOut).contains(edits.count) ? edits : []
    var progress = Progress("comparing, call", total: total * (1 + singled.count))
    defer { progress.erase() }
    var done = 0
    func compare(_ old: [Scenario]) throws -> DesignDiff {
      var diff = try DesignDiff(old: old, new: starts[1], in: scope)
      for survey in Cores.map(old.indices, diff.survey) { diff.take(survey) }
      for first in stride(from: 0, to: total, by: 60) {
        progress.show(done: done + first)
        for trial in Cores.map(first..<min(total, first + 60), diff.trial) { diff.take(trial) }
      }
      diff.cutDownCalls()
      done += total
      return diff
    }

    var diff = try compare(starts[0])
    for edit in singled {
      // One edit may make sense only with another, as a role does with the `when` that names it.
      if let alone = try? compare(starts[1].map(edit.undone)) { diff.take(alone, of: edit) }
    }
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
    progress.erase()

    let report = DiffReport(diff, old: designs[0], new: designs[1], edits: edits, scenarioCount: files.count)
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
