import GridcallCall
import GridcallScript
import GridcallText

/// What became of one rule on all the calls of a review: the generated ones, and the scenarios.
package struct RuleOutcome {
  /// The rule.
  package let rule: Rule
  /// Whether a `use` has brought it.
  package let isInherited: Bool
  /// The worst that became of it.
  package private(set) var verdict: Verdict
  /// If it broke, what led to that in words.
  package private(set) var story: [String] = []
  /// And the screen on which it did.
  package private(set) var scene: Scene?

  /// Each rule of a design, and after them each rule of a scenario's own that broke.
  package static func all(of design: DesignFile, exploration: Exploration?, checks: [(name: String, check: Check)])
    -> [RuleOutcome]
  {
    let steps = design.steps.filter { $0.rule != nil }
    var outcomes = zip(steps, exploration?.verdicts ?? []).compactMap { step, verdict in
      let find = exploration?.finds.first { $0.breach.origin == step.origin }
      return step.rule.map {
        RuleOutcome(
          rule: $0, isInherited: step.origin.base != nil, verdict: verdict, story: find?.story ?? [], scene: find?.scene
        )
      }
    }
    for (name, check) in checks {
      for result in check.results {
        let known = outcomes.firstIndex { $0.rule == result.rule }
        if result.verdict == .held, let known, outcomes[known].verdict.breach == nil { outcomes[known].verdict = .held }
        guard let breach = result.verdict.breach, known.flatMap({ outcomes[$0].verdict.breach }) == nil else {
          continue
        }
        let broken = RuleOutcome(
          rule: result.rule, isInherited: result.origin.base != nil, verdict: result.verdict,
          story: ["the scenario \(name) was played up to \(breach.time.clockText)"], scene: result.event?.after)
        if let known { outcomes[known] = broken } else { outcomes.append(broken) }
      }
    }
    return outcomes
  }
}
