import CallSeating
import GridcallChecking
import GridcallJSON
import GridcallPlugin
import GridcallProcess
import GridcallReports
import GridcallScript
import GridcallSimulation
import GridcallText

private enum CheckFormat: String, CaseIterable {
  case text, json, junit
}

/// One scenario on one screen with one layout, known to play.
private struct Combination {
  let path: String
  let name: String
  let setup: CallSetup
  let scenario: Scenario
  /// Whether the file is only a design, so that its rules meet no call.
  let isWithoutCall: Bool

  /// Every combination, or else the faults of all the files.
  static func all(for invocation: Invocation) throws -> [Combination] {
    let lists = [SettingSyntax.screen, DesignSettings.layout.syntax]
    let setup = try CallSetup(invocation, except: lists.map(\.key) + [Option.design.name])
    let designs = try invocation.values(named: Option.design.name).map {
      try DesignFile(named: $0, encodings: invocation.encodings)
    }
    let choices: [[Setting]] = try lists.reduce([[]]) { choices, syntax in
      let listed = try invocation.list(of: syntax)?.map { [$0] } ?? [[]]
      return choices.flatMap { choice in listed.map { choice + $0 } }
    }

    let setups = choices.map(setup.adding).flatMap { setup in
      (designs.isEmpty ? [nil] : designs.map(Optional.some)).map { design in
        var setup = setup
        setup.design = design
        return setup
      }
    }

    var combinations: [Combination] = []
    var faults: [String] = []
    for path in invocation.operands {
      do {
        let file = try ScenarioFile(path: path, encodings: invocation.encodings)
        let isDesign = (try? DesignFile(file))?.steps.contains { $0.rule != nil } == true
        for setup in setups {
          combinations.append(
            Combination(
              path: path, name: file.name, setup: setup, scenario: try setup.scenario(file),
              isWithoutCall: isDesign && !invocation.has(.participants)))
        }
      } catch let failure as ScenarioFailure {
        faults += failure.lines.filter { !faults.contains($0) }
      } catch let problem as Problem {
        faults.append("gridcall: \(problem.message)")
      }
    }
    guard faults.isEmpty else { throw ScenarioFailure(lines: faults) }
    return combinations
  }

  func run(_ invocation: Invocation, screenshots: inout Screenshots?, progress: (Int) -> Void) throws -> CheckRun {
    let call = try setup.call(for: scenario)
    try requireMedia()
    let check = try Check(scenario, on: call, progress: progress)
    try screenshots?.save(check, of: name, page: setup.provider as? RealPage)
    return CheckRun(
      check, file: name, design: setup.design?.name, flags: setup.settings,
      playCommand: playCommand(invocation), isASCII: invocation.has(.ascii))
  }

  /// A file that cannot be read has no shape, and the rules would be tested on some other call.
  private func requireMedia() throws(ScenarioFailure) {
    let faults: [String] = scenario.steps.compactMap { step in
      guard case .command(.join(let arrival)) = step.action, arrival.shape == nil, let path = arrival.media,
        setup.media.shapes[path] == nil
      else { return nil }
      return "\(name):\(step.line ?? 0): the shape of \(path) is unknown; mend the file, or add shape="
    }
    guard faults.isEmpty else { throw ScenarioFailure(lines: faults) }
  }

  private func playCommand(_ invocation: Invocation) -> [String] {
    var words = ["gridcall", "play", path.hasPrefix("-") && path != "-" ? "./" + path : path]
    for setting in setup.settings { words += ["--\(setting.key)", setting.valueText] }
    words += setup.design.map { ["--\(Option.design.name)", $0.name] } ?? []
    words += invocation.value(of: .participants).map { ["--\(Option.participants.name)", $0] } ?? []
    words += invocation.values(named: Option.encoding.name).flatMap { ["--\(Option.encoding.name)", $0] }
    return words + invocation.ownLayoutWords
  }
}

extension Subcommand {
  static let check: Subcommand = Subcommand(
    name: "check", operands: "FILE...", summary: "run scenarios on a virtual clock and test their rules",
    options: [.participants, .format(CheckFormat.allCases.map(\.rawValue)), .ascii, .design] + Option.ownLayout + [
      Screenshots.option
    ],
    settings: Option.settings(listing: ["screen", "layout"]),
    examples: [
      "gridcall check standup.call --screen phone,tablet --layout gallery,spotlight",
      "gridcall check *.call --format junit > report.xml",
    ]
  ) { invocation in
    let format: CheckFormat = try invocation.format(default: .text)
    let combinations = try Combination.all(for: invocation)

    Console.note(Scenario.ignoredSettings(in: combinations.map(\.scenario), isForPage: invocation.has(.app)))
    if let design = combinations.first(where: \.isWithoutCall)?.name {
      Console.note(["\(design) is a design, so this tests it with you alone; for calls, run gridcall explore \(design)"]
      )
    }
    var progress = Progress("checking, line", total: combinations.reduce(0) { $0 + $1.scenario.steps.count })
    var done = 0
    var screenshots = try Screenshots(invocation)
    let runs = try combinations.map { combination in
      defer { done += combination.scenario.steps.count }
      return try combination.run(invocation, screenshots: &screenshots) { progress.show(done: done + $0) }
    }
    progress.erase()
    Console.note(screenshots?.paths.map { "saved \($0)" } ?? [])

    let report = CheckReport(runs: runs)
    switch format {
    case .text: try Console.print(lines: report.text)
    case .json: try Console.print(try JSON.text(report))
    case .junit: try Console.print(lines: report.junit)
    }
    return report.passed ? .fine : .ruleFailed
  }
}
