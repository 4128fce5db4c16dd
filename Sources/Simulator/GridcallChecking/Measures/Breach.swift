import CallSeating
import GridcallScript

/// The first moment at which a rule did not hold.
package struct Breach: Equatable, Sendable {
  /// The rule.
  package let rule: Rule
  /// Where the rule was stated.
  package let origin: Step.Origin
  /// When it broke, in milliseconds.
  package let time: Int
  /// The last line that had run by then, which tells apart moments that share a time.
  package let lastLine: Int
  /// How many events there had been by then.
  package let eventCount: Int
  /// The screen at the time, by its name or its size.
  package let screen: String
  /// The layout at the time.
  package let layout: Design.Layout
  /// What was found instead.
  package let got: String
  /// The tile and the amount behind it, where there is one.
  package let detail: String?
  /// What a real page gave cause to say at the time.
  package let pageNotes: [String]

  /// What was wanted and what was found, in words.
  package var summary: String { "wanted \(rule.wanted), got \(got)" + (detail.map { " (\($0))" } ?? "") }
}
