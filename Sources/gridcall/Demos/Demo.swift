/// An ordinary scenario that is built into the program.
struct Demo {
  let name: String
  let text: String

  /// The first is the default.
  static let all: [Demo] = [.tour, .standup, .classroom, .badNetwork]

  static let printing: Option = Option(name: "print", summary: "print the scenario instead of playing it")
}
