import CallScript
import CallSimulation
import CallText

/// A call in progress, with its measures and the rules that it is held to.
package struct Run {
  /// The call.
  package var call: Call
  /// The rules that have broken so far, in order.
  package private(set) var breaches: [Breach] = []
  /// How many commands and timers have changed the call. It names a moment however that moment was reached.
  package private(set) var eventCount: Int = 0
  /// How many steps have run.
  package private(set) var stepCount: Int = 0
  /// Whether the measures that look back are kept. They take a layout after every event, which most runs can spare.
  package let isMeasured: Bool

  private var meter: Meter = Meter()
  /// Whether the meter has yet to see the call as it is.
  private(set) var isMeterBehind: Bool
  private var rules: RuleBook = RuleBook()
  private var lastLine: Int = 0

  /// Creates a run from a call before its first step.
  package init(_ call: Call, isMeasured: Bool) {
    self.call = call
    self.isMeasured = isMeasured
    isMeterBehind = isMeasured
  }

  /// Every measure of the call as it is now. Those that look back mean nothing in a run that is not measured.
  package mutating func readings() -> Readings {
    catchUp()
    return Readings(values: Measure.allCases.map { meter.value(of: $0, in: &call, at: call.now) }, stage: call.stage)
  }

  /// Plays a scenario from start to end, and calls `watch` after each event with its step, or nil for a timer.
  package mutating func play(_ scenario: Scenario, watch: (inout Run, Step?) throws -> Void = { _, _ in }) throws {
    func wait(until time: Int) throws {
      while case let count = eventCount, fireNextTimer(upTo: time) {
        if eventCount != count { try watch(&self, nil) }
      }
    }

    for (index, step) in scenario.steps.enumerated() {
      try wait(until: step.time)
      let count = eventCount
      try perform(step, isSetUp: scenario.isSetUp(index))
      if eventCount != count { try watch(&self, step) }
    }
    try wait(until: scenario.duration)
  }

  /// Carries out a step. `isSetUp` says that another follows before any time has passed, so that nothing but an
  /// `always` rule could ask about this one, and it need not be laid out.
  mutating func perform(_ step: Step, isSetUp: Bool = false) throws(Problem) {
    let isSeen = !isSetUp || !rules.isEmpty
    if isSeen { catchUp() }
    lastLine = step.line ?? lastLine
    stepCount += 1

    switch step.action {
    case .command(let command):
      try call.apply(command)
      guard step.isEvent else { return }
    case .resize(let size):
      call.resize(to: size)
      guard call.session.settings.screen == nil else { return }
    case .rule(let rule):
      return note(rules.add(RuleBook.Entry(rule: rule, line: step.line), meter: meter, call: &call))
    }
    noteEvent(isSeen: isSeen)
  }

  /// Fires the next timer. If there is none up to `limit`, moves there and returns false.
  mutating func fireNextTimer(upTo limit: Int) -> Bool {
    let timer = call.nextTimer.flatMap { $0 <= limit ? $0 : nil }
    let time = timer ?? limit
    guard timer != nil || time > call.now else { return false }

    catchUp()
    if time > call.now { note(rules.breaches(until: time, meter: meter, call: &call)) }
    let count = call.session.eventCount
    call.advance(to: time)
    if call.session.eventCount != count { noteEvent(isSeen: true) }
    return timer != nil
  }

  private mutating func noteEvent(isSeen: Bool) {
    eventCount += 1
    isMeterBehind = isMeasured
    guard isSeen else { return }

    catchUp()
    if !rules.isEmpty { note(rules.breaches(meter: meter, call: &call)) }
  }

  private mutating func catchUp() {
    if isMeterBehind { meter.observe(&call) }
    isMeterBehind = false
  }

  private mutating func note(_ findings: [RuleBook.Finding]) {
    for finding in findings {
      breaches.append(
        Breach(
          rule: finding.entry.rule, line: finding.entry.line, time: finding.time, lastLine: lastLine,
          eventCount: eventCount, screen: call.session.screen, layout: call.design.layout, got: finding.got))
    }
  }
}
