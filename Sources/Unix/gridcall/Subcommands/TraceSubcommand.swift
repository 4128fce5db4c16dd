import GridcallChecking
import GridcallProcess
import GridcallReports
import GridcallScript
import GridcallSimulation
import GridcallText

private enum TraceFormat: String, CaseIterable {
  case text, json, html
}

extension Subcommand {
  static let trace: Subcommand = Subcommand(
    name: "trace", operands: "FILE", summary: "tell each change of the screen, with its cause",
    options: [.participants, .format(TraceFormat.allCases.map(\.rawValue)), .design] + Option.ownLayout,
    settings: Option.settings(listing: ["screen"]),
    examples: [
      "gridcall trace standup.call", "gridcall trace standup.call --screen phone,laptop --format html > replay.html",
    ]
  ) { invocation in
    let format: TraceFormat = try invocation.format(default: .text)
    let setup = try CallSetup(invocation, except: [SettingSyntax.screen.key])
    let file = try ScenarioFile(path: invocation.operands[0], encodings: invocation.encodings)
    let targeted = format == .html ? setup.opening().applied(to: file.written).targetScreens : []
    let screens = try invocation.list(of: SettingSyntax.screen) ?? targeted
    guard screens.count < 2 || format == .html else {
      throw Problem("a trace in \(format.rawValue) is of one screen; --format html takes several")
    }
    let scenarios = try (screens.isEmpty ? [[]] : screens.map { [$0] }).map { try setup.adding($0).scenario(file) }
    Console.note(setup.notes(on: scenarios))

    var page = ReplayPage(title: file.name)
    for scenario in scenarios {
      let call = try setup.call(for: scenario)
      // Lines that come on a terminal show progress by themselves.
      var progress = Progress(
        "tracing, line", total: scenario.steps.count, isWanted: format == .html || !Console.isTerminal)
      defer { progress.erase() }
      let trace: Trace
      if format == .html {
        let name = screens.count > 1 ? scenario.settingsAtStart.screenText : setup.design?.name
        trace = try page.add(scenario, on: call, named: name) { progress.show(done: $0) }
      } else {
        var report = TraceReport(isJSON: format == .json) { try Console.print($0) }
        trace = try Trace(scenario, on: call, to: &report) { progress.show(done: $0) }
        try report.finish()
      }
      progress.erase()
      Console.note([trace.caveat].compactMap { $0 })
    }
    if format == .html { try Console.print(try page.html) }
    return .fine
  }
}
