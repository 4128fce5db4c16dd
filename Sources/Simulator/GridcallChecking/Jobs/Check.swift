import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// Plays one scenario on a virtual clock, and tests its rules.
package struct Check {
  /// What became of one rule.
  package struct Result {
    /// The rule.
    package let rule: Rule
    /// Its line in the scenario or in the design.
    package let origin: Step.Origin
    /// Whether it held.
    package let verdict: Verdict
    /// The last event before it broke. Only a run's first breaches have it, which bounds their memory.
    package let event: Event?
  }

  /// An event, with the call on both sides of it.
  package struct Event {
    /// What happened, in words.
    package let cause: String
    /// The line of the scenario that did it; nil for a timer.
    package let line: Int?
    /// The call before it; nil at the very start.
    package let before: Scene?
    /// The call after it.
    package let after: Scene
    /// What tells a real page's moment after it from all others.
    package let pageMoment: Int?
  }

  private static let mostScenes: Int = 50

  /// The scenario that was played.
  package let scenario: Scenario
  /// What became of each rule, in the order of the lines.
  package let results: [Result]
  /// The first thing that the design asked for and could not have, with its time in milliseconds.
  package let caveat: (text: String, time: Int)?

  /// What the owner of a real page should know besides, about each failure and about the end of the call.
  package let pageNotes: [String]

  /// Plays a scenario on a call. `progress` is told after each event how many steps have run.
  package init(_ scenario: Scenario, on call: Call, progress: (Int) -> Void = { _ in }) throws {
    var run = Run(call, isMeasured: scenario.looksBack)
    var caveat: (text: String, time: Int)?
    try run.play(scenario) { run, isSetUp in
      progress(run.stepCount)
      guard caveat == nil, !isSetUp else { return }
      guard let text = run.call.caveat(), !run.call.findings.notes.contains(text) else { return }
      caveat = (text, run.call.now)
    }

    let drawn = run.breaches.prefix(Self.mostScenes)
    let events = try Self.events(numbered: Set(drawn.map(\.eventCount)), of: scenario, on: call)
    let drawnOrigins = Set(drawn.map(\.origin))
    self.scenario = scenario
    self.caveat = caveat
    var said: Set<String> = []
    pageNotes = (run.breaches.flatMap(\.pageNotes) + run.call.findings.notes).filter { said.insert($0).inserted }
    results = zip(scenario.rules, run.verdicts(of: scenario.steps)).map { stated, verdict in
      let event = drawnOrigins.contains(stated.origin) ? verdict.breach.flatMap { events[$0.eventCount] } : nil
      return Result(rule: stated.rule, origin: stated.origin, verdict: verdict, event: event)
    }
  }

  /// Creates the check of a scenario that is not played, so that none of its rules is tested.
  package init(skipping scenario: Scenario, because reason: String) {
    self.scenario = scenario
    results = scenario.rules.map { Result(rule: $0.rule, origin: $0.origin, verdict: .untested(reason), event: nil) }
    caveat = nil
    pageNotes = []
  }

  /// Plays the call again to draw it, so that a run which passes never pays for drawings.
  private static func events(numbered numbers: Set<Int>, of scenario: Scenario, on call: Call) throws -> [Int: Event] {
    guard !numbers.isEmpty else { return [:] }

    var events: [Int: Event] = [:]
    var before: Scene?
    func look(at run: inout Run) {
      guard numbers.contains(run.eventCount) || numbers.contains(run.eventCount + 1) else { return }
      let scene = run.call.scene()
      events[run.eventCount] = Event(
        cause: run.cause, line: run.lastStep?.line, before: before, after: scene, pageMoment: run.call.pageMoment)
      before = scene
    }

    var run = Run(call, isMeasured: false)
    look(at: &run)
    try run.play(scenario.withoutRules) { run, _ in look(at: &run) }
    return events
  }
}
