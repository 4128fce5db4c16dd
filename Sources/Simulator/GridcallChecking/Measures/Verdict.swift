import GridcallText

/// What became of a rule.
package enum Verdict: Equatable, Sendable {
  /// It applied at some moment, and never broke.
  case held
  case broken(Breach)
  /// It never applied, for this reason.
  case untested(String)

  /// How it broke, if it did.
  package var breach: Breach? { if case .broken(let breach) = self { breach } else { nil } }
  /// Why it was not tested, if it was not.
  package var untestedReason: String? { if case .untested(let reason) = self { reason } else { nil } }
}

/// How many rules have each verdict.
package struct Tally: Equatable, Sendable {
  /// How many held.
  package private(set) var held: Int = 0
  /// How many broke.
  package private(set) var broken: Int = 0
  /// How many never applied.
  package private(set) var untested: Int = 0

  /// Counts verdicts.
  package init(_ verdicts: some Sequence<Verdict>) {
    for verdict in verdicts {
      switch verdict {
      case .held: held += 1
      case .broken: broken += 1
      case .untested: untested += 1
      }
    }
  }

  /// Whether any rule applied. Only then does a pass mean anything.
  package var hasTested: Bool { held + broken > 0 }
  /// Whether something was tested, and nothing broke.
  package var isPass: Bool { held > 0 && broken == 0 }

  /// The counts that are not 0, in words: `17 rules held, 1 broken, 2 not tested`.
  package var text: String {
    let counts = [(held, "held"), (broken, "broken"), (untested, "not tested")].filter { $0.0 > 0 }
    let parts = counts.enumerated().map { "\($0 == 0 ? $1.0.counting("rule") : String($1.0)) \($1.1)" }
    return parts.isEmpty ? "no rules" : parts.joined(separator: ", ")
  }
}
