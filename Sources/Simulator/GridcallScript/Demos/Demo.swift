/// An ordinary scenario that is built into the program.
package struct Demo: Sendable {
  /// The word that chooses it.
  package let name: String
  /// The scenario.
  package let text: String

  /// The first is the default.
  package static let all: [Demo] = [.tour, .standup, .classroom, .badNetwork, .meeting, .design, .framing, .scrolling]
}
