/// One change to `Settings`. `SettingRow` makes them.
package struct Setting: Equatable, Sendable {
  /// The setting's name, as a flag and as a key.
  package let key: String
  /// The value as it is typed.
  package let valueText: String
  /// Makes the change.
  package let apply: @Sendable (inout Settings) -> Void

  /// Creates a change, which the key and the text must describe in full.
  package init(key: String, valueText: String, apply: @escaping @Sendable (inout Settings) -> Void) {
    self.key = key
    self.valueText = valueText
    self.apply = apply
  }

  package static func == (first: Setting, second: Setting) -> Bool {
    first.key == second.key && first.valueText == second.valueText
  }
}
