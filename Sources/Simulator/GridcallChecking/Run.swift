import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// A call in progress, with its measures and the rules that it is held to.
package struct Run {
  /// How many changes of seat are kept for the log.
  private static let logLength: Int = 64
  private static let mostStandings: Int = 200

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
  /// The latest changes of seat, in a run that is narrated.
  package private(set) var seatLog: [SeatChange] = []

  private(set) var meter: Meter = Meter()
  /// Whether the meter has yet to see the call as it is.
  package private(set) var isMeterBehind: Bool
  private var rules: RuleBook = RuleBook()
  /// The `always` rules that came too late to have a standing from the start.
  private var unlistedRules: [RuleBook.Entry] = []
  /// The first `always` rules, which are as many as anyone would read, and each later one that has broken.
  private var lastingRules: [RuleBook.Entry] = []
  private var narrator: Narrator?
  private var lastLine: Int = 0
  /// The last event: its step, or nil for a timer, and how many events the session had logged before it.
  private var lastEvent: (step: Step?, logCount: Int)?

  /// Creates a run from a call before its first step.
  package init(_ call: Call, isMeasured: Bool, isNarrated: Bool = false) {
    self.call = call
    self.isMeasured = isMeasured
    isMeterBehind = isMeasured
    narrator = isMeasured && isNarrated ? Narrator() : nil
  }

  /// The last event in words.
  package var cause: String { cause(by: .ids) }

  func cause(by names: Naming) -> String {
    guard let lastEvent, lastEvent.step?.origin.isInDesign != true else { return "the call began" }
    return call.cause(lastEvent.step, since: lastEvent.logCount, by: names)
  }

  /// The verdicts of the `always` rules that have no standing. None of them has broken.
  package var unlistedVerdicts: [Verdict] {
    let listed = Set(lastingRules.dropFirst(Self.mostStandings))
    return unlistedRules.filter { !listed.contains($0) }.map {
      rules.untestedReason(for: $0).map(Verdict.untested) ?? .held
    }
  }

  /// Whether any `always` rule has yet to break.
  var hasUnbrokenRules: Bool { !rules.isEmpty }

  /// The step of the last event; nil for a timer.
  package var lastStep: Step? { lastEvent?.step }

  /// Every measure of the call as it is now. Those that look back mean nothing in a run that is not measured.
  package mutating func readings() -> Readings {
    catchUp()
    return Readings(values: Measure.allCases.map { meter.value(of: $0, in: &call, at: call.now) }, stage: call.stage)
  }

  /// How each `always` rule so far stands at this moment, whether or not it has broken before.
  package mutating func standings() -> [Standing] {
    guard !lastingRules.isEmpty else { return [] }

    catchUp()
    rules.follow(call)
    let breakTimes = Dictionary(breaches.map { ($0.rule, $0.time) }) { first, _ in first }
    return lastingRules.map { entry in
      let brokeAt = breakTimes[entry.rule]
      return Standing(
        of: entry.rule, by: rules.meter(meter, for: entry.rule.conditions), brokeAt: brokeAt,
        untestedReason: brokeAt == nil ? rules.untestedReason(for: entry) : nil, in: &call)
    }
  }

  /// What has become so far of the rule in each of some steps that have run.
  package func verdicts(of steps: [Step]) -> [Verdict] {
    let broken = Dictionary(breaches.map { ($0.origin, $0) }) { first, _ in first }
    return steps.compactMap { step in
      guard let rule = step.rule else { return nil }
      if let breach = broken[step.origin] { return .broken(breach) }
      return rules.untestedReason(for: RuleBook.Entry(rule: rule, origin: step.origin)).map(Verdict.untested) ?? .held
    }
  }

  /// Plays a scenario from start to end, and calls `watch` after each event, saying whether that is only set-up.
  ///
  /// - Throws: A step's refusal, or the failure of a team's own layout: the frames would not have been theirs.
  package mutating func play(_ scenario: Scenario, watch: (inout Run, _ isSetUp: Bool) throws -> Void = { _, _ in })
    throws
  {
    func wait(until time: Int) throws {
      while case let count = eventCount, fireNextTimer(upTo: time) {
        if let failure = call.provider?.failure { throw failure }
        if eventCount != count { try watch(&self, false) }
      }
    }

    for (index, step) in scenario.steps.enumerated() {
      try wait(until: step.time)
      let (count, isSetUp) = (eventCount, scenario.isSetUp(index))
      try perform(step, isSetUp: isSetUp)
      if let failure = call.provider?.failure { throw failure }
      if eventCount != count { try watch(&self, isSetUp) }
    }
    try wait(until: scenario.duration)
    try call.requireLayout()
  }

  /// Carries out a step. `isSetUp` says that another follows before any time has passed, so that nothing but an
  /// `always` rule could ask about this one, and it need not be laid out.
  package mutating func perform(_ step: Step, isSetUp: Bool = false) throws(Problem) {
    let isSeen = !isSetUp || !rules.isEmpty
    if isSeen { catchUp() }
    lastLine = step.line ?? lastLine
    stepCount += 1

    let logCount = call.session.eventCount
    switch step.action {
    case .command(let command):
      try call.apply(command)
      guard step.isEvent else { return }
    case .resize(let size):
      call.resize(to: size)
      guard call.session.settings.screen == nil else { return }
    case .rule(let rule):
      let entry = RuleBook.Entry(rule: rule, origin: step.origin)
      if rule.isLasting, !isListed(rule) {
        if lastingRules.count < Self.mostStandings { lastingRules.append(entry) } else { unlistedRules.append(entry) }
      }
      return note(rules.add(entry, meter: meter, call: &call))
    }
    noteEvent(step, logCount: logCount, isSeen: isSeen)
  }

  /// Fires the next timer. If there is none up to `limit`, moves there and returns false.
  package mutating func fireNextTimer(upTo limit: Int) -> Bool {
    let timer = call.nextTimer.flatMap { $0 <= limit ? $0 : nil }
    let time = timer ?? limit
    guard timer != nil || time > call.now else { return false }

    catchUp()
    if time > call.now { note(rules.breaches(until: time, meter: meter, call: &call)) }
    let (count, logCount) = (call.changeCount, call.session.eventCount)
    call.advance(to: time)
    if call.changeCount != count { noteEvent(nil, logCount: logCount, isSeen: true) }
    return timer != nil
  }

  private func isListed(_ rule: Rule) -> Bool { lastingRules.prefix(Self.mostStandings).contains { $0.rule == rule } }

  private mutating func noteEvent(_ step: Step?, logCount: Int, isSeen: Bool) {
    eventCount += 1
    lastEvent = (step, logCount)
    isMeterBehind = isMeasured
    guard isSeen else { return }

    catchUp()
    if !rules.isEmpty { note(rules.breaches(meter: meter, call: &call)) }
  }

  private mutating func catchUp() {
    guard isMeterBehind else { return }

    isMeterBehind = false
    meter.observe(&call, isChosen: lastEvent?.step?.isChoice ?? false)
    guard narrator?.hasNews(in: &call) == true, case let cause = cause,
      let change = narrator?.look(at: &call, cause: cause),
      change.isReseating, call.now > 0
    else { return }
    seatLog = seatLog.suffix(Self.logLength - 1) + [change]
  }

  private mutating func note(_ findings: [RuleBook.Finding]) {
    for finding in findings {
      let rule = finding.entry.rule
      if rule.isLasting, !isListed(rule) { lastingRules.append(finding.entry) }
      breaches.append(
        Breach(
          rule: rule, origin: finding.entry.origin, time: finding.time, lastLine: lastLine,
          eventCount: eventCount, screen: call.session.screenText, layout: call.design.layout, got: finding.got,
          detail: Culprit(meter: meter).behind(finding.entry.rule.claim, in: &call)?.words,
          pageNotes: call.findings.notes))
    }
  }
}
