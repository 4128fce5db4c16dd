import GridcallSimulation

/// One thing that a design says: a setting, a part of its target, a bar, a `when` line or a rule.
package struct DesignPart: Equatable, Sendable {
  /// The kinds of part, in the order in which a tidy file has them.
  package enum Kind: CaseIterable, Sendable {
    case target, setting, bar, when, rule

    /// Whether one line may hold several.
    var sharesLines: Bool { self == .target || self == .setting }
  }

  /// The step that says just this.
  package let step: Step
  /// The line that says just this.
  package let text: String
  /// Which kind it is.
  package let kind: Kind
  /// What tells it from the others: a setting's key, a bar's name, or else the whole line.
  package let key: String

  fileprivate init(_ action: Step.Action, origin: Step.Origin) {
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

  /// Two parts are the same if they say the same, wherever they came from.
  package static func == (first: DesignPart, second: DesignPart) -> Bool { first.text == second.text }

  /// The parts that count after some steps: the last of each key, in the order that the call gives them.
  package static func inForce(after steps: some Sequence<Step>) -> [DesignPart] {
    var places: [DesignPart?] = []
    var placeOfKey: [String: Int] = [:]
    for part in steps.filter(\.isDesign).flatMap(\.designParts) {
      // Of two `when` lines the later wins, so one that is said again moves to the end.
      if part.kind == .when || part.takesBarDown, let place = placeOfKey.removeValue(forKey: part.key) {
        places[place] = nil
      }
      if let place = placeOfKey[part.key] {
        places[place] = part
      } else if !part.takesBarDown {
        placeOfKey[part.key] = places.count
        places.append(part)
      }
    }
    return places.compactMap { $0 }
  }

  /// The setting, bar or `when`; nil for a rule.
  package var setting: SettingChange? { step.settings.first }

  var takesBarDown: Bool { if case .bar(_, nil)? = setting?.form { true } else { false } }
}

extension Step {
  /// What the step says of the design. A rule about someone else belongs to its call, and not to a design.
  package var designParts: [DesignPart] {
    guard let rule else {
      return settings.filter(\.isOfDesign).map { DesignPart(.command(.set([$0])), origin: origin) }
    }
    let isAboutSomeoneElse = rule.person != nil && rule.person != Participant.publisherID
    return rule.isLasting && !isAboutSomeoneElse ? [DesignPart(action, origin: origin)] : []
  }

  /// The step without those of its design parts that pass a test; nil if nothing is left.
  package func removingDesign(where isRemoved: (DesignPart) -> Bool = { _ in true }) -> Step? {
    let removed = designParts.filter(isRemoved)
    guard !removed.isEmpty else { return self }
    let rest = settings.filter { setting in !removed.contains { $0.setting == setting } }
    return rest.isEmpty ? nil : Step(action: .command(.set(rest)), origin: origin, time: time)
  }
}

extension Statement {
  /// What the line says of the design.
  package var designParts: [DesignPart] { action.map { Step(action: $0, origin: .outside, time: 0).designParts } ?? [] }
}

extension [DesignPart] {
  /// The steps that put the parts in force. The rules come once the settings are made.
  package var steps: [Step] { (filter { $0.kind != .rule } + filter { $0.kind == .rule }).map(\.step) }
}
