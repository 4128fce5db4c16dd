import CallSeating

/// One change to `CallSettings`. A `bar` line, a `when` line and each part of a `target` or `role` line is one too.
package struct SettingChange: Equatable, Sendable {
  /// What kind of line makes the change.
  package enum Form: Sendable {
    /// One of the call's own, such as its screen.
    case call
    case design(SettingRow, SettingValue)
    /// With nil, the bar of that name goes.
    case bar(name: String, Bar?)
    /// With nil, the design only has a role of that name.
    case role(RoleName, RoleOption?)
    case when(When)
    /// The screens or the head counts of a `target` line.
    case target
  }

  /// The setting's name, as a flag and as a key. That of a bar, a role or a `when` is the start of its line.
  package let key: String
  /// The value as it is typed.
  package let valueText: String
  /// What kind of line makes the change.
  package let form: Form
  /// Makes the change.
  package let apply: @Sendable (inout CallSettings) -> Void

  /// Creates a change, which the key and the text must describe in full.
  package init(
    key: String, valueText: String, form: Form = .call, apply: @escaping @Sendable (inout CallSettings) -> Void
  ) {
    self.key = key
    self.valueText = valueText
    self.form = form
    self.apply = apply
  }

  /// The `when` that it states.
  package var when: When? { if case .when(let when) = form { when } else { nil } }

  /// The role that it is about.
  package var role: RoleName? { if case .role(let name, _) = form { name } else { nil } }

  /// The word before its equals sign, in a line that has several.
  package var word: String { role == nil ? key : String(key.split(separator: " ").last ?? "") }

  /// Whether it is part of a design, rather than of the call or its screen.
  package var isOfDesign: Bool { if case .call = form { false } else { true } }

  /// Whether it is a part of a `target` line.
  package var isTarget: Bool { if case .target = form { true } else { false } }

  /// Whether it puts a bar up or takes one down.
  package var isBar: Bool { if case .bar = form { true } else { false } }

  package static func == (first: SettingChange, second: SettingChange) -> Bool {
    first.key == second.key && first.valueText == second.valueText
  }
}
