import CallLayout
import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallCurses
import GridcallLive
import GridcallPlayback
import GridcallProcess
import GridcallScript
import GridcallSimulation
import GridcallText

extension Subcommand {
  private static let viewOptions: [Option] =
    [
      .video, .media, .pixels, .ascii, .smallBoxes, .record, .force, .wallDesigns,
    ] + Option.ownLayout

  private static let printing: Option = Option(name: "print", summary: "print the scenario instead of playing it")

  static let live: Subcommand = Subcommand(
    name: "", summary: "the live call: a adds someone, d removes, ? helps, q quits",
    options: [.participants, .scenario, .at] + viewOptions,
    examples: ["gridcall -n 13 --screen phone", "gridcall demo", "gridcall check standup.call --screen phone,tablet"]
  ) { invocation in
    let setup = try CallSetup(forView: invocation)
    let file = try setup.scenarioFile()
    let scenario = try setup.scenarioSoFar(file, terminal: terminalScreen)
    let source = invocation.value(of: .scenario).map {
      CallSource(path: $0, isCut: scenario.duration < file.written.duration, isImported: file.isImported)
    }
    setup.provider?.deadline = 0
    var timeline = Timeline(scenario, on: Call(provider: setup.provider), isLive: true)
    timeline.seek(to: scenario.duration)
    let call = LiveCall(
      timeline, design: setup.design, stretchesSmallBoxes: invocation.has(.smallBoxes) ? false : nil)
    return try LiveSession(call, setup: setup, invocation: invocation, source: source).run()
  }

  static let play: Subcommand = Subcommand(
    name: "play", operands: "FILE", summary: "play a scenario in the live view",
    options: [.participants, .pausedAt, .line] + viewOptions,
    examples: ["gridcall play standup.call --screen phone", "gridcall play standup.call --screen phone,tablet,laptop"]
  ) { invocation in
    try play(try ScenarioFile(path: invocation.operands[0], encodings: invocation.encodings), invocation)
  }

  static let demo: Subcommand = Subcommand(
    name: "demo", operands: "[NAME]", operandChoices: Demo.all.map(\.name),
    summary: "a one-minute tour, or another demo that help demo lists",
    options: [printing, .participants, .pausedAt, .line] + viewOptions,
    examples: [
      "gridcall demo [" + Demo.all.map(\.name).joined(separator: "|") + "]",
      "gridcall demo standup --print > standup.call",
    ]
  ) { invocation in
    let name = invocation.operands.first ?? Demo.all[0].name
    let demo: Demo = try Values.choice(name, kind: "demo", among: Demo.all.map { ($0.name, $0) })
    guard invocation.has(printing) else {
      return try play(ScenarioFile(name: demo.name, text: demo.text), invocation, isDemo: true)
    }

    try Console.print(demo.text)
    return .fine
  }

  private static func play(_ file: ScenarioFile, _ invocation: Invocation, isDemo: Bool = false) throws
    -> ExitStatus
  {
    let setup = try CallSetup(forView: invocation)
    let scenario = try setup.scenario(file, terminal: terminalScreen)

    let time: Int? = try invocation.value(of: .pausedAt, Values.duration)
    let line: Int? = try invocation.value(of: .line) { text throws(Problem) in
      try Values.whole(text, of: "a line", in: 0...Limits.scenarioBytes)
    }
    let lineTime: Int? = line.map { line in scenario.steps.last { $0.line ?? 0 <= line }?.time ?? 0 }

    setup.provider?.deadline = 0
    var timeline = Timeline(scenario, on: Call(provider: setup.provider))
    timeline.seek(to: min(time ?? lineTime ?? 0, scenario.duration), line: line)
    // Someone who plays a file with rules wants to see what the rules see.
    var call = LiveCall(
      timeline, design: setup.design, isPlayback: true, isPaused: time != nil || line != nil,
      stretchesSmallBoxes: scenario.ruleCount > 0 || invocation.has(.smallBoxes) ? false : nil)
    call.showsPictures = isDemo
    return try LiveSession(
      call, setup: setup, invocation: invocation,
      source: isDemo ? nil : CallSource(path: file.name, isCut: false, isImported: file.isImported)
    ).run()
  }

  private static var terminalScreen: LayoutSize {
    let size = TerminalProfile.size
    return Dock(columns: size.columns, rows: size.rows).screenSize
  }
}
