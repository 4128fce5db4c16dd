import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// Takes a call's changes as they happen, so that nobody need keep them all.
package protocol TraceReader {
  /// Takes the call after any event, whether or not the screen has changed. It comes before that change.
  mutating func notice(_ call: inout Call) throws

  /// Takes a change of the screen, with the call just after it. The first is the state at time 0, once set up.
  mutating func take(_ change: SeatChange, in call: inout Call) throws

}

/// Plays a whole call, and tells a reader each change of its screen with its cause.
package struct Trace {
  /// The rules that broke.
  package let breaches: [Breach]
  /// What the design first asked for that could not be done.
  package let caveat: String?

  /// Plays a scenario on a call. `progress` is told after each event how many steps have run.
  package init(
    _ scenario: Scenario, on call: Call, by names: Naming = .ids, to reader: inout some TraceReader,
    progress: (Int) -> Void = { _ in }
  )
    throws
  {
    var opening = Run(call, isMeasured: false)
    try opening.play(scenario.ending(at: 0).withoutRules)
    var (narrator, names) = (Narrator(), names)
    var caveat: String?
    func look(at call: inout Call, cause: String) throws {
      caveat = caveat ?? call.caveat().map { "at \(call.now.durationText), \($0)" }
      if let change = narrator.look(at: &call, cause: cause, by: names) { try reader.take(change, in: &call) }
    }
    names.learn(opening.call.session.people.all)
    try reader.notice(&opening.call)
    try look(at: &opening.call, cause: "the call is set up")

    var logCount = opening.call.session.eventCount
    var run = Run(call, isMeasured: scenario.looksBack)
    try run.play(scenario) { run, _ in
      progress(run.stepCount)
      guard run.call.now > 0 else { return }

      let session = run.call.session
      names.learn(session.log.suffix(session.eventCount - logCount).compactMap { session.world[$0.id] })
      try reader.notice(&run.call)
      if narrator.hasNews(in: &run.call) { try look(at: &run.call, cause: run.cause(by: names)) }
      logCount = session.eventCount
    }
    self.caveat = caveat
    breaches = run.breaches
  }
}
