import CallScript
import CallStage
import CallText

/// One scenario on one screen with one layout.
struct Check {
  let path: String
  let file: ScenarioFile
  let setup: CallSetup

  /// Every combination, once all the files are known to play.
  static func all(for invocation: Invocation) throws -> [Check] {
    let setup: CallSetup = try CallSetup(invocation, except: ["screen", "layout"])
    let screens: [[Setting]] = try invocation.list(of: .screen)?.map { [$0] } ?? [[]]
    let layouts: [[Setting]] =
      try invocation.list(of: .layout)?.map { [$0] } ?? [setup.provider == nil ? [] : [.layout(.custom)]]

    var checks: [Check] = []
    var faults: [String] = []
    for path in invocation.operands {
      do {
        let file: ScenarioFile = try ScenarioFile(path: path)
        for choice in screens.flatMap({ screen in layouts.map { screen + $0 } }) {
          checks.append(Check(path: path, file: file, setup: setup.adding(choice)))
          _ = try setup.adding(choice).scenario(file, on: setup.stage())
        }
      } catch let failure as ScenarioFailure {
        faults += failure.lines.filter { !faults.contains($0) }
      } catch let problem as Problem {
        faults.append("gridcall: \(problem.message)")
      }
    }
    guard faults.isEmpty else { throw ScenarioFailure(lines: faults) }
    return checks
  }

  func run(_ invocation: Invocation) throws -> CheckReport.Run {
    var timeline: Timeline = try setup.timeline(file)
    _ = try timeline.run.stage.checkedScene()
    try requireMedia(of: timeline.scenario)
    let breaches: [Int?: Breach] = Dictionary(timeline.run.breaches.map { ($0.line, $0) }) { first, _ in first }

    let playCommand: [String] = playCommand(for: timeline.scenario, invocation)
    let verdicts: [CheckReport.Verdict] = timeline.scenario.steps.compactMap { step in
      guard case .rule(let rule) = step.action, let line = step.line else { return nil }
      let failure: CheckReport.Failure? = breaches[line].map { breach in
        CheckReport.Failure(
          time: Double(breach.time) / 1000, screen: breach.screen, layout: breach.layout.rawValue, wanted: rule.wanted,
          got: breach.got,
          drawing: breach.scene.map { Sketch($0, columns: 62, rows: 15, isASCII: invocation.has(.ascii)).lines } ?? [],
          command: CommandWords.join(playCommand + Self.moment(of: breach, in: timeline.scenario)))
      }
      return CheckReport.Verdict(line: line, rule: rule.text, passed: failure == nil, failure: failure)
    }

    let opening: [Setting] = setup.settings + timeline.scenario.openingSettings.reversed()
    return CheckReport.Run(
      file: file.name, screen: opening.first { $0.key == "screen" }?.valueText ?? Screens.headless.text,
      layout: opening.first { $0.key == "layout" }?.valueText ?? LayoutKind.multiparty.rawValue,
      passed: breaches.isEmpty, rules: verdicts, notes: notes(on: timeline.scenario))
  }

  /// Without these, a rule could seem to have held on a screen that the scenario had left by then.
  private func notes(on scenario: Scenario) -> [String] {
    setup.settings.compactMap { flag in
      let change: Step? = scenario.steps.first { step in
        step.line != nil && step.settings.contains { $0.key == flag.key && $0 != flag }
      }
      return change?.line.map {
        "\(file.name):\($0) changes \(flag.key), so --\(flag.key) \(flag.valueText) holds only until there"
      }
    }
  }

  /// A file that cannot be read has no shape, and the rules would be tested on some other call.
  private func requireMedia(of scenario: Scenario) throws(ScenarioFailure) {
    let faults: [String] = scenario.steps.compactMap { step in
      guard case .command(.join(let arrival)) = step.action, arrival.shape == nil, let path = arrival.media,
        setup.media.shapes[path] == nil
      else { return nil }
      return "\(file.name):\(step.line ?? 0): the shape of \(path) is unknown; mend the file, or add shape="
    }
    guard faults.isEmpty else { throw ScenarioFailure(lines: faults) }
  }

  private func playCommand(for scenario: Scenario, _ invocation: Invocation) -> [String] {
    // Left to itself, `play` would lay out for the terminal.
    let hasScreen: Bool = scenario.openingSettings.contains { $0.key == "screen" }
    var words: [String] = ["gridcall", "play", path.hasPrefix("-") && path != "-" ? "./" + path : path]
    for setting in (hasScreen ? [] : [.screen(Screens.headless)]) + setup.settings {
      words += ["--\(setting.key)", setting.valueText]
    }
    for option in [Option.participants, .layoutCommand] {
      words += invocation.value(of: option).map { ["--\(option.name)", $0] } ?? []
    }
    return words
  }

  private static func moment(of breach: Breach, in scenario: Scenario) -> [String] {
    let isAmbiguous: Bool = scenario.hasStep(at: breach.time, afterLine: breach.lastLine)
    return ["--at", breach.time.durationText] + (isAmbiguous ? ["--line", String(breach.lastLine)] : [])
  }
}
