import GridcallChecking
import GridcallProcess
import GridcallReports
import GridcallScript
import GridcallText

private enum TraceFormat: String, CaseIterable {
  case text, json, html
}

extension Subcommand {
  static let trace: Subcommand = Subcommand(
    name: "trace", operands: "FILE", summary: "tell each change of the screen, with its cause",
    options: [.participants, .format(TraceFormat.allCases.map(\.rawValue)), .design] + Option.ownLayout,
    examples: [
      "gridcall trace standup.call > standup.golden", "gridcall trace standup.call --format html > replay.html",
    ]
  ) { invocation in
    let format: TraceFormat = try invocation.format(default: .text)
    let setup = try CallSetup(invocation)
    let file = try ScenarioFile(path: invocation.operands[0], encodings: invocation.encodings)
    let scenario = try setup.scenario(file)
    let call = try setup.call(for: scenario)
    Console.note(setup.notes(on: [scenario]))

    // Lines that come on a terminal show progress by themselves.
    var progress = Progress(
      "tracing, line", total: scenario.steps.count, isWanted: format == .html || !Console.isTerminal)
    defer { progress.erase() }
    let trace: Trace
    if format == .html {
      var page = ReplayPage(title: file.name)
      trace = try page.add(scenario, on: call, named: setup.design?.name) { progress.show(done: $0) }
      progress.erase()
      try Console.print(try page.html)
    } else {
      var report = TraceReport(isJSON: format == .json) { try Console.print($0) }
      trace = try Trace(scenario, on: call, to: &report) { progress.show(done: $0) }
      progress.erase()
      try report.finish()
    }
    Console.note([trace.caveat].compactMap { $0 })
    return .fine
  }
}
