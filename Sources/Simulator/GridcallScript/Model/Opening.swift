import CallLayout
import GridcallSimulation

/// What the command line and the terminal add to the head of a scenario.
package struct Opening: Sendable {
  /// The settings given as options.
  package var settings: [SettingChange]
  /// The design that was named.
  package var design: DesignFile?
  /// The people who join before the scenario's own.
  package var people: [Arrival]
  /// The size in points of the terminal that shows the call, if one does.
  package var terminal: LayoutSize?

  /// Creates an opening.
  package init(
    settings: [SettingChange] = [], design: DesignFile? = nil, people: [Arrival] = [], terminal: LayoutSize? = nil
  ) {
    self.settings = settings
    self.design = design
    self.people = people
    self.terminal = terminal
  }

  /// The scenario with this opening.
  ///
  /// An option wins over the design, and both over the scenario's head: the first time that it names a setting, if
  /// that is before any time has passed. The design's rules and then the people come once the settings are made, and those people are cast in its roles
  /// unless the scenario gives roles itself. A
  /// scenario with rules never follows the terminal, so that its rules mean the same wherever it runs.
  package func applied(to scenario: Scenario) -> Scenario {
    let flagged = Set(settings.map(\.key))
    let designSteps = (design?.steps ?? []).map { $0.without(flagged) }

    var result = scenario
    let named = flagged.union(
      designSteps.flatMap(\.settings).flatMap { $0.when?.settings.filter(\.isBar) ?? [$0] }.map(\.key))
    var overruled = named
    for (index, step) in scenario.steps.prefix(while: { $0.time == 0 }).enumerated() where !named.isEmpty {
      guard !step.settings.isEmpty else { continue }
      result.steps[index] = step.without(step.settings[0].when == nil ? overruled : named)
      overruled.subtract(step.settings.map(\.key))
    }

    func step(_ action: Step.Action) -> Step { Step(action: action, origin: .outside, time: 0) }
    let headLength = result.steps.prefix { $0.isDesign && $0.rule == nil && $0.time == 0 }.count
    let arrivals = people.isEmpty || scenario.assignsRoles ? people : people.map(\.cast)
    let additions = designSteps.filter { $0.rule == nil } + designSteps.filter { $0.rule != nil }
    result.steps.insert(contentsOf: additions + arrivals.map { step(.command(.join($0))) }, at: headLength)
    if !settings.isEmpty { result.steps.insert(step(.command(.set(settings))), at: 0) }
    if let terminal, result.ruleCount == 0 { result.steps.insert(step(.resize(terminal)), at: 0) }
    return result
  }
}
