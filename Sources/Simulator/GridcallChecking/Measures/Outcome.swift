import CallSeating
import GridcallScript

/// How a claim stands at one moment.
struct Outcome {
  enum Got {
    case number(Double)
    case words(String)

    /// A number gets enough decimals to tell it from the one that is wanted.
    func text(for claim: Rule.Claim) -> String {
      switch (self, claim) {
      case (.words(let words), _): words
      case (.number(let got), .measure(let measure, _, let wanted)),
        (.number(let got), .tile(_, let measure, _, let wanted)):
        measure.text(got, unlike: wanted)
      case (.number, _): ""
      }
    }

    /// A number is rounded for reading at a glance.
    func briefText(for claim: Rule.Claim) -> String {
      switch (self, claim) {
      case (.number(let got), .measure(let measure, _, _)), (.number(let got), .tile(_, let measure, _, _)):
        measure.text(got)
      default: text(for: claim)
      }
    }
  }

  let holds: Bool
  let got: Got
  /// The stream that it is about, if the claim names one.
  var stream: StreamKey?

  func isWorse(than other: Outcome, for claim: Rule.Claim) -> Bool {
    guard holds == other.holds else { return !holds }
    guard case .number(let own) = got, case .number(let others) = other.got else { return false }
    switch claim {
    case .tile(_, let measure, _, _), .measure(let measure, _, _):
      return measure.isBetterHigh ? own < others : own > others
    default: return false
    }
  }
}
