import GridcallSimulation

/// One thing that a design says: a setting, a part of its target, a bar, a `when` line or a rule.
package struct DesignItem: Equatable, Sendable {
  /// The kinds of item, in the order in which a tidy file has them.
  package enum Kind: CaseIterable, Sendable {
    case target, setting, bar, when, rule

    /// Whether it matters which of two such items comes first.
    var isOrdered: Bool { self == .bar || self == .when }
  }

  /// The step that says just this.
  package let step: Step
  /// The line of a scenario that says it.
  package let text: String
  /// Which kind it is.
  package let kind: Kind
  /// What tells it from the others: a setting's key, a bar's name, or else the whole line.
  package let key: String

  private init(_ action: Step.Action, origin: Step.Origin) {
    step = Step(action: action, origin: origin, time: 0)
    text = step.text ?? ""
    guard let setting = step.settings.first else {
      (kind, key) = (.rule, text)
      return
    }
    (kind, key) =
      switch setting.form {
      case .target: (.target, setting.key)
      case .design, .call: (.setting, setting.key)
      case .bar: (.bar, setting.key)
      case .when: (.when, text)
      }
  }

  /// Two items are the same if they say the same, wherever they came from.
  package static func == (first: DesignItem, second: DesignItem) -> Bool { first.text == second.text }

  /// The items in a step. A rule about someone else belongs to its call, and not to a design.
  package static func all(in step: Step) -> [DesignItem] {
    guard let rule = step.rule else {
      return step.settings.filter(\.isOfDesign).map { DesignItem(.command(.set([$0])), origin: step.origin) }
    }
    let isAboutSomeoneElse = rule.person != nil && rule.person != Participant.publisherID
    return rule.isLasting && !isAboutSomeoneElse ? [DesignItem(step.action, origin: step.origin)] : []
  }

  /// The setting, bar or `when`; nil for a rule.
  package var setting: Setting? { step.settings.first }

  var takesBarDown: Bool { if case .bar(_, nil)? = setting?.form { true } else { false } }

  /// What is left of the item once flags have overruled some keys; nil if nothing is.
  package func without(_ keys: Set<String>) -> DesignItem? {
    keys.isEmpty ? self : Self.all(in: step.without(keys)).first
  }
}

extension Step {
  /// The step without what it says of the design; nil if nothing is left.
  package var withoutDesign: Step? {
    guard isDesign, !DesignItem.all(in: self).isEmpty else { return self }

    let rest = settings.filter { !$0.isOfDesign }
    return rest.isEmpty ? nil : Step(action: .command(.set(rest)), origin: origin, time: time)
  }
}
