import CallLayout

/// A setting's value, whatever the language that it is written in.
package enum SettingValue: Equatable, Sendable {
  /// No value, where a setting may be left without one.
  case unset
  /// A position among the setting's words.
  case word(Int)
  /// Several such positions.
  case words([Int])
  case flag(Bool)
  /// Lengths are in points, times in seconds, and shares from 0 to 1.
  case number(Double)
  case size(LayoutSize)
}

/// All that is known of one setting of a design. Flags, scenario lines, help, `export` and the web package are made
/// from these.
package struct SettingRow: Sendable {
  /// What kind of value a setting takes.
  package enum Kind: Sendable {
    /// One of `words`.
    case word
    /// Any of `words`.
    case words
    case flag
    /// A whole number.
    case count(ClosedRange<Int>)
    case length
    case share
    /// A share that is more than nothing.
    case portion
    /// A share up to `CropLimit.most`.
    case crop
    case time
    case size
    /// Pixels to a point.
    case scale
  }

  /// The setting's name, as a flag and as a key.
  package let key: String
  /// The kind of its values.
  package let kind: Kind
  /// The words that it takes.
  package let words: [String]
  /// Whether it may be left without a value.
  package let isOptional: Bool
  /// Gives it a value. One of another kind changes nothing.
  package let set: @Sendable (inout Design, SettingValue) -> Void

  /// The property of `Design` that it sets.
  package let property: String
  /// What one of its words is called in a message.
  package let noun: String
  /// What a layout must be able to do for the setting to matter.
  package let needs: Abilities
  /// What it does, for help.
  package let summary: String
  /// Reads its value from a design.
  package let value: @Sendable (Design) -> SettingValue
}

/// A setting together with the type of its property.
package struct TypedSettingRow<Value: Sendable>: Sendable {
  /// The setting.
  package let row: SettingRow
  /// Turns a value of the property into one of the setting.
  package let encode: @Sendable (Value) -> SettingValue

  init(
    _ key: String, _ property: String, _ form: ValueForm<Value>, needs: Abilities = [], _ summary: String,
    get: @escaping @Sendable (Design) -> Value, set: @escaping @Sendable (inout Design, Value) -> Void
  ) {
    let change: @Sendable (inout Design, SettingValue) -> Void = { [decode = form.decode] design, value in
      if let decoded = decode(value) { set(&design, decoded) }
    }
    encode = form.encode
    row = SettingRow(
      key: key, kind: form.kind, words: form.words, isOptional: form.isOptional, set: change, property: property,
      noun: form.noun ?? key, needs: needs, summary: summary, value: { form.encode(get($0)) })
  }

  /// The setting's name.
  package var key: String { row.key }
}
