import GridcallCall
import GridcallScript
import GridcallSimulation

/// How a design fares over a whole call, and at its end.
package struct Summary {
  /// The measures that are added up over the call.
  package static let totalled: [Measure] = [.moved, .replaced, .travel, .jumps, .stageChanges]

  /// The call at its end.
  package let scene: Scene
  /// The measures at its end.
  package let readings: Readings
  /// What the design asks for at the end that could not be done.
  package let caveat: String?
  /// The sums over the call, its set-up aside, in the order of `totalled`.
  package let totals: [Double]
  /// Each measure's worst value and the first time that it had it, in the order of `Measure.allCases`.
  package let worst: [(value: Double, time: Int)]

  /// Whether at any moment someone had no tile on any page, which flatters every other number.
  package var hidesPeople: Bool { self[.hidden].value > 0 }

  /// A measure's worst value, and the first time that it had it.
  package subscript(measure: Measure) -> (value: Double, time: Int) {
    Measure.allCases.firstIndex(of: measure).map { worst[$0] } ?? (0, 0)
  }

  /// Plays a scenario on a call.
  package init(_ scenario: Scenario, on call: Call) throws {
    let scenario = scenario.withoutRules
    let setUp = scenario.steps.prefix { $0.time == 0 }.lastIndex(where: \.isEvent).map { $0 + 1 } ?? 0
    var worst: [(value: Double, time: Int)] = []
    var sums = (moved: 0.0, replaced: 0.0, travel: 0.0)
    func note(_ readings: Readings, at time: Int) {
      // The last join of the set-up moves tiles, but nobody sees that.
      let values = zip(Measure.allCases, readings.values).map { time == 0 && $0.basis == .change ? 0 : $1 }
      if worst.isEmpty { worst = values.map { ($0, time) } }
      for (index, measure) in Measure.allCases.enumerated() {
        let gain = (values[index] - worst[index].value) * (measure.isBetterHigh ? -1 : 1)
        // No face in view is not a small face.
        let isFaceless = measure == .face && (values[index] == 0 || worst[index].value == 0)
        if isFaceless ? values[index] > 0 : gain > 1e-9 { worst[index] = (values[index], time) }
      }
    }

    var run = Run(call, isMeasured: true)
    if setUp == 0 { note(run.readings(), at: 0) }
    try run.play(scenario) { run, _ in
      guard run.stepCount >= setUp else { return }
      let readings = run.readings()
      note(readings, at: run.call.now)
      guard run.call.now > 0 else { return }
      sums.moved += readings[.moved]
      sums.replaced += readings[.replaced]
      sums.travel += readings[.travel]
    }

    readings = run.readings()
    try run.call.requireLayout()
    // Of the end's readings, only those that follow the clock are new.
    let last = zip(Measure.allCases, zip(readings.values, worst)).map { $0.basis == .time ? $1.0 : $1.1.value }
    note(Readings(values: last, stage: []), at: run.call.now)
    scene = run.call.scene()
    caveat = run.call.caveat()
    totals = [
      sums.moved, sums.replaced, sums.travel, Double(run.meter.jumps.total), Double(run.meter.stageChanges.total),
    ]
    self.worst = worst
  }
}
