import GridcallCall
import GridcallScript
import GridcallSimulation

/// How an `always` rule stands at one moment.
package struct Standing {
  /// The rule.
  package let rule: Rule
  /// Whether its conditions hold, if it has any.
  package let isInForce: Bool
  /// Whether it holds, as one that is not in force does.
  package private(set) var holds: Bool = true
  /// What was found.
  package private(set) var got: String = ""
  /// The tile and the amount behind that, while it does not hold. People are called as their tiles call them.
  package private(set) var detail: String?
  /// The ids of the tiles that break it.
  package private(set) var culprits: [String] = []
  /// When it first broke, in milliseconds. `check` would fail the call for that, even if it holds again.
  package let brokeAt: Int?

  /// Why it has not applied at any moment so far; nil once it has.
  package private(set) var untestedReason: String?
  /// Nil while it is not in force.
  private var outcome: Outcome?

  /// The meter is nil while the rule's conditions do not hold.
  init(of rule: Rule, by meter: Meter?, brokeAt: Int?, untestedReason: String?, in call: inout Call) {
    self.rule = rule
    self.brokeAt = brokeAt
    self.untestedReason = untestedReason
    isInForce = meter != nil
    guard let meter else { return }

    var judge = Judge(meter: meter, time: call.now)
    let outcome = judge.outcome(of: rule.claim, in: &call)
    self.outcome = outcome
    holds = outcome.holds
    got = holds ? outcome.got.briefText(for: rule.claim) : outcome.got.text(for: rule.claim)
    guard !holds, let blame = Culprit(meter: meter, usesNames: true).behind(rule.claim, in: &call) else { return }
    detail = blame.words
    culprits = blame.streams.map(call.id(of:))
  }

  /// Of the ways in which one rule stands on several screens, the worst, with that screen's name.
  package static func worst(of standings: [(screen: String, standing: Standing)]) -> Standing? {
    let worst = standings.min { own, other in
      guard let outcome = own.standing.outcome else { return false }
      return other.standing.outcome.map { outcome.isWorse(than: $0, for: own.standing.rule.claim) } ?? true
    }
    guard let screen = worst?.screen, var standing = worst?.standing else { return nil }

    if standings.contains(where: { $0.standing.untestedReason == nil }) { standing.untestedReason = nil }
    if !standing.holds || standings.contains(where: { $0.standing.isInForce && $0.standing.got != standing.got }) {
      standing.got += " on " + screen
    }
    return standing
  }
}
