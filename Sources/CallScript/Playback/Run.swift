import CallStage
import CallText

/// A call in progress, with its measures and the rules that it is held to.
package struct Run {
  /// How many breaches keep their scene for a drawing.
  private static let mostScenes: Int = 50

  /// The call.
  package var stage: Stage
  /// The rules that have broken so far, in order.
  package private(set) var breaches: [Breach] = []

  private var meter: Meter = Meter()
  /// Whether the meter sees each event. That takes a layout each time, so it is done only when something needs it.
  private var measuresEveryEvent: Bool
  private var hasUnmeasuredEvent: Bool = true
  private var lastingRules: [(rule: Rule, line: Int?)] = []
  private var lastLine: Int = 0

  init(stage: Stage, measuresEveryEvent: Bool) {
    self.stage = stage
    self.measuresEveryEvent = measuresEveryEvent
  }

  /// The call as it is laid out now, and a meter that is up to date with it.
  package mutating func reading() -> (scene: Scene, meter: Meter) {
    let scene: Scene = stage.scene()
    if hasUnmeasuredEvent { meter.observe(scene) }
    hasUnmeasuredEvent = false
    return (scene, meter)
  }

  /// Performs a step that only sets the call up, without the layout that measuring it would take.
  mutating func performUnmeasured(_ command: Command) throws(Problem) {
    try stage.apply(command)
    hasUnmeasuredEvent = true
  }

  mutating func perform(_ step: Step) throws(Problem) {
    if measuresEveryEvent, hasUnmeasuredEvent { _ = reading() }
    lastLine = step.line ?? lastLine

    switch step.action {
    case .command(let command):
      try stage.apply(command)
      noteEvent()
    case .resize(let viewport):
      stage.show(in: viewport)
      noteEvent()
    case .rule(let rule):
      if check(rule, line: step.line), rule.isLasting {
        lastingRules.append((rule, step.line))
        measuresEveryEvent = true
      }
    }
  }

  /// Fires the next timer. If there is none up to `limit`, moves there and returns false.
  mutating func fireNextTimer(upTo limit: Int) -> Bool {
    let before: Int = stage.now
    let lastEvent: Int = stage.eventCount
    let hasFired: Bool = stage.fireNextTimer(upTo: limit)
    if stage.eventCount != lastEvent {
      noteEvent()
    } else if stage.now != before {
      checkLastingRules()
    }
    return hasFired
  }

  mutating func noteEvent() {
    hasUnmeasuredEvent = true
    if measuresEveryEvent { _ = reading() }
    checkLastingRules()
  }

  /// A rule that breaks is dropped: one report of it is all that helps.
  private mutating func checkLastingRules() {
    guard !lastingRules.isEmpty else { return }
    let rules: [(rule: Rule, line: Int?)] = lastingRules
    lastingRules = rules.filter { check($0.rule, line: $0.line) }
  }

  private mutating func check(_ rule: Rule, line: Int?) -> Bool {
    let (scene, meter): (Scene, Meter) = reading()
    guard let got = rule.breach(in: scene, meter: meter) else { return true }

    breaches.append(
      Breach(
        of: rule, line: line, lastLine: lastLine, got: got, in: scene, keepsScene: breaches.count < Self.mostScenes))
    return false
  }
}
