import CallLayout
import CallSimulation

/// What the command line and the terminal add to the head of a scenario.
package struct Opening: Sendable {
  /// The settings given as options.
  package var settings: [Setting]
  /// The people who join before the scenario's own.
  package var people: [Arrival]
  /// The size in points of the terminal that shows the call, if one does.
  package var terminal: LayoutSize?

  /// Creates an opening.
  package init(settings: [Setting] = [], people: [Arrival] = [], terminal: LayoutSize? = nil) {
    self.settings = settings
    self.people = people
    self.terminal = terminal
  }

  /// The scenario with this opening.
  ///
  /// A setting from here takes the place of the scenario's own at its head: the first time that the scenario names it,
  /// if that is before any time has passed. The people join once the opening settings are made. A scenario with rules
  /// never follows the terminal, so that its rules mean the same wherever it runs.
  package func applied(to scenario: Scenario) -> Scenario {
    var result = scenario
    var overruled = Set(settings.map(\.key))
    for (index, step) in scenario.steps.prefix(while: { $0.time == 0 }).enumerated() where !overruled.isEmpty {
      guard case .command(.set(let changes)) = step.action else { continue }
      result.steps[index].action = .command(.set(changes.filter { !overruled.contains($0.key) }))
      overruled.subtract(changes.map(\.key))
    }

    func step(_ action: Step.Action) -> Step { Step(action: action, origin: .outside, time: 0) }
    let headLength = result.steps.prefix { if case .command(.set) = $0.action { $0.time == 0 } else { false } }.count
    result.steps.insert(contentsOf: people.map { step(.command(.join($0))) }, at: headLength)
    if !settings.isEmpty { result.steps.insert(step(.command(.set(settings))), at: 0) }
    if let terminal, scenario.ruleCount == 0 { result.steps.insert(step(.resize(terminal)), at: 0) }
    return result
  }
}
