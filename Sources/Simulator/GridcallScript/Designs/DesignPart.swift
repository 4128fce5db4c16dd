import GridcallSimulation

/// One thing that a design says: a setting, a part of its target, a bar, a thing about a role, a `when` line or a rule.
package struct DesignPart: Equatable, Sendable {
  /// The kinds of part, in the order in which a tidy file has them.
  package enum Kind: CaseIterable, Sendable {
    case target, setting, bar, role, when, rule

    /// Whether one line may hold several.
    var sharesLines: Bool { self == .target || self == .setting || self == .role }
  }

  /// The step that says just this.
  package let step: Step
  /// The line that says just this.
  package let text: String
  /// Which kind it is.
  package let kind: Kind
  /// What tells it from the others: a setting's key, a bar's name, or else the whole line.
  package let key: String

  init(_ action: Step.Action, origin: Step.Origin) {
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
      case .role: (.role, setting.key)
      case .when: (.when, text)
      }
  }

  /// Two parts are the same if they say the same, wherever they came from.
  package static func == (first: DesignPart, second: DesignPart) -> Bool { first.text == second.text }

  /// The parts that count after some steps: the last of each key, in the order that the call gives them.
  ///
  /// A line that takes a bar down counts itself only `isOverBase`, where the bar may be the base's.
  package static func inForce(after steps: some Sequence<Step>, isOverBase: Bool = false) -> [DesignPart] {
    var places: [DesignPart?] = []
    var placeOfKey: [String: Int] = [:]
    for part in steps.filter(\.isDesign).flatMap(\.designParts) {
      // Of two `when` lines the later wins, so one that is said again moves to the end.
      if part.kind == .when || part.takesBarDown, let place = placeOfKey.removeValue(forKey: part.key) {
        places[place] = nil
      }
      if let place = placeOfKey[part.key] {
        places[place] = part
      } else if !part.takesBarDown || isOverBase {
        placeOfKey[part.key] = places.count
        places.append(part)
      }
    }
    return places.compactMap { $0 }
  }

  /// The setting, bar or `when`; nil for a rule.
  package var setting: SettingChange? { step.settings.first }

  /// Whether two parts read best as one line: those of the target, and those of one role.
  func sharesLine(with other: DesignPart) -> Bool {
    kind == other.kind && (kind == .target || (kind == .role && setting?.role == other.setting?.role))
  }

  /// Whether it is a line `bar NAME off`.
  package var takesBarDown: Bool { if case .bar(_, nil)? = setting?.form { true } else { false } }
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

extension SettingChange {
  /// Whether a design's text takes it when the user makes it. The custom layout comes with a flag, and a design that
  /// chose it would not open without that.
  package var belongsInDesignText: Bool { isOfDesign && self != .layout(.custom) }
}

extension [DesignPart] {
  /// The parts of one line as that line.
  package var text: String { count == 1 ? self[0].text : Command.set(compactMap(\.setting)).text }

  /// The steps that put the parts in force. The rules come once the settings are made.
  package var steps: [Step] { (filter { $0.kind != .rule } + filter { $0.kind == .rule }).map(\.step) }
}
