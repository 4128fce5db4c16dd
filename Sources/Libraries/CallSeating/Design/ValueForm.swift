import CallLayout

/// How the values of a property stand for those of a setting.
struct ValueForm<Value: Sendable>: Sendable {
  let kind: SettingRow.Kind
  var words: [String] = []
  var noun: String?
  var isOptional: Bool = false
  let encode: @Sendable (Value) -> SettingValue
  let decode: @Sendable (SettingValue) -> Value?

  /// The same form for a property that may be nil.
  var optional: ValueForm<Value?> {
    ValueForm<Value?>(
      kind: kind, isOptional: true, encode: { $0.map(encode) ?? .unset },
      decode: { $0 == .unset ? .some(nil) : decode($0).map(Optional.some) })
  }
}

extension ValueForm where Value: Equatable {
  static func word(_ options: [(String, Value)], noun: String? = nil) -> ValueForm {
    ValueForm(
      kind: .word, words: options.map { $0.0 }, noun: noun,
      encode: { value in .word(options.firstIndex { $0.1 == value } ?? 0) },
      decode: { if case .word(let index) = $0, options.indices.contains(index) { options[index].1 } else { nil } })
  }
}

extension ValueForm<Design.Bring> {
  static func words(_ options: [(String, Value)], noun: String) -> ValueForm {
    ValueForm(
      kind: .words, words: options.map { $0.0 }, noun: noun,
      encode: { value in .words(options.indices.filter { value.contains(options[$0].1) }) },
      decode: {
        guard case .words(let indices) = $0 else { return nil }
        return options.indices.filter(indices.contains).reduce([]) { $0.union(options[$1].1) }
      })
  }
}

extension ValueForm<Bool> {
  static var flag: ValueForm {
    ValueForm(kind: .flag, encode: { .flag($0) }, decode: { if case .flag(let flag) = $0 { flag } else { nil } })
  }
}

extension ValueForm<Double> {
  static func number(_ kind: SettingRow.Kind) -> ValueForm {
    ValueForm(kind: kind, encode: { .number($0) }, decode: { if case .number(let number) = $0 { number } else { nil } })
  }
}

extension ValueForm<Int> {
  static func count(in range: ClosedRange<Int>) -> ValueForm {
    ValueForm(
      kind: .count(range), encode: { .number(Double($0)) },
      decode: { if case .number(let number) = $0 { number.asCount } else { nil } })
  }
}

extension ValueForm<LayoutSize> {
  static var size: ValueForm {
    ValueForm(kind: .size, encode: { .size($0) }, decode: { if case .size(let size) = $0 { size } else { nil } })
  }
}
