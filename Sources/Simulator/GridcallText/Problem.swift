/// A refusal, worded for the user: the cause and, where there is one, a way on.
package struct Problem: Error, Equatable, Sendable {
  /// The words, without a capital or a full stop, so that a place can go before them.
  package let message: String

  /// Creates a problem.
  package init(_ message: String) { self.message = message }

  /// A word that is not among the valid ones: names the nearest, or else lists them if they are few.
  package static func unknown(_ kind: String, _ word: String, among valid: [String]) -> Problem {
    let cause = "no \(kind) \(word.quotedForMessage)"
    if let nearest = word.nearest(among: valid) { return Problem("\(cause); did you mean \"\(nearest)\"?") }
    guard (1...24).contains(valid.count) else { return Problem(cause) }
    return Problem("\(cause); choose from \(valid.joined(separator: ", "))")
  }
}

extension String {
  /// The text in quotes, made safe and cut short, for repeating what a user wrote.
  package var quotedForMessage: String { "\"\(DisplayText(String(unicodeScalars.prefix(400))).truncated(to: 60))\"" }
}
