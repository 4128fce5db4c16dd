import CallScript
import CallStage
import CallText

private enum CheckFormat: String, CaseIterable {
  case text, json, junit
}

extension Subcommand {
  static let check: Subcommand = Subcommand(
    name: "check", operands: "FILE...", summary: "run scenarios on a virtual clock and test their rules",
    options: [.participants, .format(CheckFormat.allCases.map(\.rawValue)), .ascii, .layoutCommand],
    settings: Option.settings(listing: ["screen", "layout"]),
    examples: [
      "gridcall check standup.call --screen phone,tablet --layout gallery,spotlight",
      "gridcall check *.call --format junit > report.xml",
    ]
  ) { invocation in
    let format: CheckFormat = try invocation.format(default: .text)
    let checks: [Check] = try Check.all(for: invocation)

    var progress: Progress = Progress("checking", total: checks.count)
    let runs: [CheckReport.Run] = try checks.enumerated().map { index, check in
      progress.show(done: index)
      return try check.run(invocation)
    }
    progress.erase()

    let report: CheckReport = CheckReport(runs: runs)
    switch format {
    case .text: try Console.print(lines: report.text)
    case .json: try Console.print(try JSON.text(report))
    case .junit: try Console.print(lines: report.junit)
    }
    return report.passed ? .fine : .ruleFailed
  }
}

/// One scenario on one screen with one layout.
private struct Check {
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

    let verdicts: [CheckReport.Verdict] = timeline.scenario.steps.compactMap { step in
      guard case .rule(let rule) = step.action, let line = step.line else { return nil }
      let failure: CheckReport.Failure? = breaches[line].map { breach in
        CheckReport.Failure(
          time: Double(breach.time) / 1000, screen: breach.screen, layout: breach.layout.rawValue, wanted: rule.wanted,
          got: breach.got,
          drawing: breach.scene.map { Sketch($0, columns: 62, rows: 15, isASCII: invocation.has(.ascii)).lines } ?? [],
          command: command(toSee: breach, in: timeline.scenario, invocation))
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

  private func command(toSee breach: Breach, in scenario: Scenario, _ invocation: Invocation) -> String {
    // Left to itself, `play` would lay out for the terminal.
    let hasScreen: Bool = scenario.openingSettings.contains { $0.key == "screen" }
    var words: [String] = ["gridcall", "play", path.hasPrefix("-") && path != "-" ? "./" + path : path]
    for setting in (hasScreen ? [] : [.screen(Screens.headless)]) + setup.settings {
      words += ["--\(setting.key)", setting.valueText]
    }
    for option in [Option.participants, .layoutCommand] {
      words += invocation.value(of: option).map { ["--\(option.name)", $0] } ?? []
    }
    words += ["--at", breach.time.durationText]
    if scenario.hasStep(at: breach.time, afterLine: breach.lastLine) { words += ["--line", String(breach.lastLine)] }
    return CommandWords.join(words)
  }
}
