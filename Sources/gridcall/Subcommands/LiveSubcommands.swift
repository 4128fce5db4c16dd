import CallCanvas
import CallLive
import CallScript
import CallStage
import CallTerminal
import CallText
import Glibc

extension Subcommand {
  private static let viewOptions: [Option] = [.video, .media, .ascii, .smallBoxes, .record, .force, .layoutCommand]

  static let live: Subcommand = Subcommand(
    name: "", summary: "the live call: a adds someone, d removes, ? helps, q quits",
    options: [.participants, .scenario, .at] + viewOptions,
    examples: ["gridcall -n 13 --screen phone", "gridcall demo", "gridcall check standup.call --screen phone,tablet"]
  ) { invocation in
    let setup: CallSetup = try CallSetup(invocation)
    let timeline: Timeline = try setup.timeline(try setup.scenarioFile(), viewport: viewport(invocation), isLive: true)
    return try LiveSession(LiveCall(timeline: timeline), setup: setup, invocation: invocation).run()
  }

  static let play: Subcommand = Subcommand(
    name: "play", operands: "FILE", summary: "play a scenario in the live view",
    options: [.participants, .pausedAt, .line] + viewOptions, examples: ["gridcall play standup.call --screen phone"]
  ) { invocation in
    try play(try ScenarioFile(path: invocation.operands[0]), invocation)
  }

  static let demo: Subcommand = Subcommand(
    name: "demo", operands: "[NAME]", operandChoices: Demo.all.map(\.name),
    summary: "play a demo: " + Demo.all.map(\.name).joined(separator: ", "),
    options: [Demo.printing, .participants, .pausedAt, .line] + viewOptions,
    examples: ["gridcall demo", "gridcall demo standup --print > standup.call"]
  ) { invocation in
    let name: String = invocation.operands.first ?? Demo.all[0].name
    let demo: Demo = try Values.choice(name, kind: "demo", among: Demo.all.map { ($0.name, $0) })
    guard invocation.has(Demo.printing) else {
      return try play(ScenarioFile(name: demo.name, text: demo.text), invocation, showsPictures: true)
    }

    try Console.print(demo.text)
    return .fine
  }

  private static func play(_ file: ScenarioFile, _ invocation: Invocation, showsPictures: Bool = false) throws
    -> ExitStatus
  {
    let setup: CallSetup = try CallSetup(invocation)
    var stage: Stage = setup.stage(viewport: viewport(invocation))
    let scenario: Scenario = try setup.scenario(file, on: stage)
    // Paging for the terminal's sake would change what the rules measure, and so disagree with `check`.
    if scenario.ruleCount > 0 { stage.show(in: viewport(invocation, showsTrueLayout: true)) }

    let time: Int? = try invocation.value(of: .pausedAt, Values.duration)
    let line: Int? = try invocation.value(of: .line) { text throws(Problem) in
      try Values.whole(text, of: "a line", in: 0...Limits.scenarioBytes)
    }
    let lineTime: Int? = line.map { line in scenario.steps.last { $0.line ?? 0 <= line }?.time ?? 0 }

    var timeline: Timeline = Timeline(scenario, on: stage)
    timeline.seek(to: min(time ?? lineTime ?? 0, scenario.duration), line: line)
    var call: LiveCall = LiveCall(playing: timeline, isPaused: time != nil || line != nil)
    call.showsPictures = showsPictures
    return try LiveSession(call, setup: setup, invocation: invocation).run()
  }

  private static func viewport(_ invocation: Invocation, showsTrueLayout: Bool = false) -> Viewport {
    let size: (columns: Int, rows: Int) = TerminalProfile.size
    return ScreenView.viewport(
      columns: size.columns, rows: size.rows, pagesSmallBoxes: !showsTrueLayout && !invocation.has(.smallBoxes))
  }
}
