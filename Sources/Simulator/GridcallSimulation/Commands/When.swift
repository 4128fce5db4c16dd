import CallLayout
import CallSeating
import GridcallText

/// Settings that are in force just while some conditions hold.
package struct When: Sendable {
  /// All of them must hold.
  package let conditions: [Design.Condition]
  /// What is then in force.
  package let settings: [SettingChange]

  /// Creates a `when`.
  package init(_ conditions: [Design.Condition], then settings: [SettingChange]) {
    self.conditions = conditions
    self.settings = settings
  }

  /// The conditions as they are typed.
  package var conditionText: String { conditions.text }

  /// Whether it counts a role's holders, or says how they are shown.
  package var namesRole: Bool {
    settings.contains { $0.role != nil } || conditions.contains { if case .role = $0.quantity { true } else { false } }
  }

  /// A design with the settings made, whether or not the conditions hold.
  package func applied(to design: Design) -> Design {
    var result = design
    apply(to: &result)
    return result
  }

  func apply(to design: inout Design) {
    for setting in settings {
      switch setting.form {
      case .design(let row, let value): row.set(&design, value)
      case .bar(_, let bar?): design.setBar(bar)
      case .bar(let name, nil): design.removeBar(named: name)
      case .role(let name, let option): design.setRole(name, option)
      case .call, .when, .target: break
      }
    }
  }

  /// A call on a screen in which the conditions on the call hold, if any does.
  func example(on screen: LayoutSize) -> Situation {
    var situation = Situation(screen: screen)
    for condition in conditions where condition.quantity != .width && condition.quantity != .height {
      guard !condition.holds(for: situation), condition.value >= situation[condition.quantity] else { continue }
      situation[condition.quantity] = condition.value + (condition.comparison == .greater ? 1 : 0)
    }
    return situation
  }
}

extension [Design.Condition] {
  /// The conditions as they are typed.
  package var text: String { map(\.text).joined(separator: " and ") }
}

extension Design.Quantity {
  /// The word for it in a condition.
  package var name: String {
    if case .role(let name) = self { "/" + name.text } else { Self.named.first { $0.1 == self }?.0 ?? "" }
  }
}

extension Design.Condition {
  /// The condition as it is typed.
  package var text: String { "\(quantity.name) \(comparison.sign) \(value.exactText)" }
}
