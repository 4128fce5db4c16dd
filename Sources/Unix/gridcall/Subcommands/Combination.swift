import CallSeating
import GridcallChecking
import GridcallRealPage
import GridcallReports
import GridcallScript
import GridcallSimulation
import GridcallText

/// What `check` runs: one scenario on one screen with one layout, known to play.
struct Combination {
  let path: String
  let name: String
  let setup: CallSetup
  /// The screen that the design's target has chosen, where nothing else has.
  let targetScreen: SettingChange?
  let scenario: Scenario
  /// Whether the file is only a design, so that its rules meet no call.
  let isWithoutCall: Bool

  /// Every combination, or else the faults of all the files.
  static func all(for invocation: Invocation) throws -> [Combination] {
    let lists = [SettingSyntax.screen, SettingTable.layout.syntax]
    let setup = try CallSetup(invocation, except: lists.map(\.key) + [Option.design.name])
    let designs = try invocation.values(named: Option.design.name).map {
      try DesignFile(named: $0, encodings: invocation.encodings)
    }
    if let empty = designs.first(where: \.steps.isEmpty) { throw Problem("\(empty.name) is empty") }

    let choices: [[SettingChange]] = try lists.reduce([[]]) { choices, syntax in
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
        let builtIn = DesignFile.builtIn(named: path).map { ScenarioFile(name: path, text: $0.text) }
        let file = try builtIn ?? ScenarioFile(path: path, encodings: invocation.encodings)
        guard !file.isEmpty else { throw Problem("\(file.name) is empty") }
        let isWithoutCall = file.isDesign && !invocation.has(.participants)
        for setup in setups { combinations += try all(of: file, at: path, under: setup, isWithoutCall: isWithoutCall) }
      } catch let failure as ScenarioFailure {
        faults += failure.lines.filter { !faults.contains($0) }
      } catch let problem as Problem {
        faults.append("gridcall: \(problem.message)")
      }
    }
    guard faults.isEmpty else { throw ScenarioFailure(lines: faults) }
    return combinations
  }

  /// One for each screen of the target, or else just one.
  private static func all(of file: ScenarioFile, at path: String, under setup: CallSetup, isWithoutCall: Bool) throws
    -> [Combination]
  {
    let screens = isWithoutCall ? [] : setup.opening().applied(to: file.written).targetScreens
    return try (screens.isEmpty ? [nil] : screens.map(Optional.some)).map { screen in
      let scenario = try setup.adding(screen.map { [$0] } ?? []).scenario(file)
      let unknown = isWithoutCall ? [] : scenario.unknownStreams
      guard unknown.isEmpty else { throw ScenarioFailure(unknown, in: file.name, design: setup.design?.name ?? "") }
      return Combination(
        path: path, name: file.name, setup: setup, targetScreen: screen, scenario: scenario,
        isWithoutCall: isWithoutCall)
    }
  }

  func run(_ invocation: Invocation, screenshots: inout Screenshots?, progress: (Int) -> Void) throws -> CheckRun {
    let check = try check(progress: progress)
    try screenshots?.save(check, of: name, page: setup.provider as? RealPage)
    return CheckRun(
      check, file: name, design: setup.design?.name, flags: setup.settings,
      playCommand: playCommand(invocation), isASCII: invocation.has(.ascii))
  }

  private func check(progress: (Int) -> Void) throws -> Check {
    guard !isWithoutCall else {
      let explore = CommandWords.join(["gridcall", "explore", setup.design?.name ?? path])
      return Check(skipping: scenario, because: "a design has no call; to try it on many, run \(explore)")
    }

    let call = try setup.call(for: scenario)
    try requireMedia()
    return try Check(scenario, on: call, progress: progress)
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
    for setting in setup.settings + (targetScreen.map { [$0] } ?? []) {
      words += ["--\(setting.key)", setting.valueText]
    }
    words += setup.design.map { ["--\(Option.design.name)", $0.name] } ?? []
    words += invocation.value(of: .participants).map { ["--\(Option.participants.name)", $0] } ?? []
    words += invocation.values(named: Option.encoding.name).flatMap { ["--\(Option.encoding.name)", $0] }
    return words + invocation.ownLayoutWords
  }
}
