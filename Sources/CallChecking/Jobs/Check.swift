import CallScript
import CallSeating
import CallSimulation

/// Plays one scenario on a virtual clock, and tests its rules.
package struct Check {
  /// What became of one rule.
  package struct Verdict {
    /// The rule.
    package let rule: Rule
    /// Its line in the scenario.
    package let line: Int
    /// The first moment at which it did not hold, if there was one.
    package let breach: Breach?
    /// The call at that moment. Only a run's first breaches have it, which bounds their memory.
    package let scene: Scene?
  }

  private static let mostScenes: Int = 50

  /// The scenario that was played.
  package let scenario: Scenario
  /// Each rule's verdict, in the order of the lines.
  package let verdicts: [Verdict]

  /// The first thing that the design asked for and could not have, with its time in milliseconds.
  package let caveat: (text: String, time: Int)?

  /// Plays a scenario on a call. `progress` is told now and then how many steps have run.
  ///
  /// - Throws: The failure of a team's own layout, since the frames would not have been theirs.
  package init(_ scenario: Scenario, on call: Call, progress: (Int) -> Void = { _ in }) throws {
    var run = Run(call, isMeasured: scenario.looksBack)
    var caveat: (text: String, time: Int)?
    try run.play(scenario) { run, step in
      if run.eventCount % 16 == 0 { progress(run.stepCount) }
      // Only spacing can leave no room, and looking takes a layout.
      guard caveat == nil, run.call.design.gap > 0 || run.call.design.layout.can(.scroll),
        step == nil || !scenario.isSetUp(run.stepCount - 1)
      else { return }
      caveat = run.call.screenful().caveat.map { ($0, run.call.now) }
    }
    self.caveat = caveat
    try run.call.requireLayout()

    let drawn = run.breaches.prefix(Self.mostScenes)
    let scenes = try Self.scenes(after: Set(drawn.map(\.eventCount)), of: scenario, on: call)
    let drawnLines = Set(drawn.map(\.line))
    let breaches = Dictionary(run.breaches.map { ($0.line, $0) }) { first, _ in first }
    self.scenario = scenario
    verdicts = scenario.steps.compactMap { step in
      guard case .rule(let rule) = step.action, let line = step.line else { return nil }
      let breach = breaches[line]
      return Verdict(
        rule: rule, line: line, breach: breach,
        scene: drawnLines.contains(line) ? breach.flatMap { scenes[$0.eventCount] } : nil)
    }
  }

  /// Plays the call again to draw it, so that a run which passes never pays for drawings.
  private static func scenes(after events: Set<Int>, of scenario: Scenario, on call: Call) throws -> [Int: Scene] {
    guard !events.isEmpty else { return [:] }

    var run = Run(call, isMeasured: false)
    var scenes = events.contains(0) ? [0: run.call.scene()] : [:]
    try run.play(scenario.withoutRules) { run, _ in
      if events.contains(run.eventCount) { scenes[run.eventCount] = run.call.scene() }
    }
    return scenes
  }
}
