import CallSeating
import GridcallCall
import GridcallSimulation
import GridcallText

/// A test in the `when` of a rule. It may ask all that a setting's `when` may, and more.
package struct RuleCondition: Hashable, Sendable {
  /// What is tested.
  package enum Quantity: Hashable, Sendable {
    case ofDesign(Design.Quantity)
    /// The page in view, counted from 1. No setting may depend on it, since settings decide what the pages are.
    case page
    /// How often the viewer has turned the page on a screen of the present size.
    case turns
    /// How many cameras may not be cropped.
    case wholes
    /// How many streams have a subject. No seat may depend on it.
    case subjects
    /// How many tiles hold the stage. No setting may depend on it, since settings decide that.
    case staged

    /// Each quantity with its name.
    package static let named: [(String, Quantity)] =
      Design.Quantity.named.map { ($0, .ofDesign($1)) } + [
        ("page", .page), ("turns", .turns), ("wholes", .wholes), ("subjects", .subjects), ("staged", .staged),
      ]

    /// The word for it.
    package var name: String {
      if case .ofDesign(let quantity) = self { quantity.name } else { Self.named.first { $0.1 == self }?.0 ?? "" }
    }

    /// Its value at this moment of a call.
    package func value(in call: Call) -> Double {
      switch self {
      case .ofDesign(let quantity): call.situation[quantity]
      case .page: Double(call.page)
      case .turns: Double(call.session.turnsOnScreen)
      case .wholes: Double(call.roster.wholeCameras.count)
      case .subjects: Double(call.roster.subjects.count)
      case .staged: Double(call.stageStreams.count)
      }
    }
  }

  /// What is tested.
  package let quantity: Quantity
  /// How it is tested.
  package let comparison: Design.Condition.Comparison
  /// What it is compared with.
  package let value: Double

  /// Creates a condition.
  package init(_ quantity: Quantity, _ comparison: Design.Condition.Comparison, _ value: Double) {
    self.quantity = quantity
    self.comparison = comparison
    self.value = value
  }

  /// The condition as it is typed.
  package var text: String { "\(quantity.name) \(comparison.sign) \(value.exactText)" }

  /// Whether it holds at this moment of a call.
  package func holds(in call: Call) -> Bool { comparison.holds(quantity.value(in: call), value) }
}

extension [RuleCondition] {
  /// The conditions as they are typed.
  package var text: String { map(\.text).joined(separator: " and ") }
}
