import CallLayout
import CallSeating
import GridcallSimulation
import GridcallText

/// A design's settings as text. What is written reads back as the same value.
extension SettingRow {
  /// How the setting is written.
  package var syntax: SettingSyntax {
    SettingSyntax(key: key, placeholder: placeholder, summary: summary, choices: choices) { text throws(Problem) in
      change(to: try value(in: text))
    }
  }

  /// The change that gives the setting a value.
  package func change(to value: SettingValue) -> SettingChange {
    SettingChange(key: key, valueText: text(of: value), form: .design(self, value)) { set(&$0.design, value) }
  }

  /// A value as it is typed.
  package func text(of value: SettingValue) -> String {
    switch (value, kind) {
    case (.unset, .scale), (.unset, .crop): "none"
    case (.unset, _): "default"
    case (.word(let index), _): words[index]
    case (.words(let indices), _): indices.isEmpty ? "none" : indices.map { words[$0] }.joined(separator: ",")
    case (.flag(let isOn), _): isOn ? "on" : "off"
    case (.size(let size), _): size.text
    case (.number(let share), .share), (.number(let share), .portion), (.number(let share), .crop):
      share.percentText(decimals: 6)
    case (.number(let seconds), .time): Int((seconds * 1000).rounded()).durationText
    case (.number(let number), _): number.exactText
    }
  }

  private var placeholder: String {
    switch kind {
    case .word: "NAME"
    case .words: "WHO,..."
    case .flag: "on|off"
    case .count, .scale: "N"
    case .length: "POINTS"
    case .share, .portion, .crop: "SHARE"
    case .time: "TIME"
    case .size: "WxH"
    }
  }

  private var choices: [String] {
    switch kind {
    case .words: words + ["none"]
    case .flag: ["on", "off"]
    case .crop: ["none", "0%", "25%", "44%", "60%"]
    case .scale: ["none", "1", "2", "3"]
    default: words.filter { $0 != Design.Layout.custom.name }
    }
  }

  private func value(in text: String) throws(Problem) -> SettingValue {
    guard !isOptional || !Values.isDefault(text) else { return .unset }

    switch kind {
    case .word: return .word(try Values.choice(text, kind: noun, among: Array(zip(words, words.indices))))
    case .words: return .words(try positions(in: text))
    case .flag: return .flag(try Values.onOrOff(text))
    case .count(let range): return .number(Double(try Values.whole(text, of: key, in: range)))
    case .length: return .number(try Values.length(text, of: key))
    case .share: return .number(try Values.share(text, of: key))
    case .portion:
      let share = try Values.share(text, of: key)
      guard share > 0 else { throw Problem("\(key) must be more than 0%") }
      return .number(share)
    case .crop: return try crop(in: text)
    case .time: return .number(Double(try Values.duration(text)) / 1000)
    case .size:
      // One number is a square.
      if let square = try? Values.size("\(text)x\(text)", of: key) { return .size(square) }
      return .size(try Values.size(text, of: key))
    case .scale: return try scale(in: text)
    }
  }

  private func positions(in text: String) throws(Problem) -> [Int] {
    let options: [(String, Int?)] = zip(words, words.indices).map { ($0, $1) } + [("none", nil)]
    let listed = try Values.list(text).map { word throws(Problem) in try Values.choice(word, kind: noun, among: options)
    }
    guard listed.count == 1 || !listed.contains(nil) else { throw Problem("none cannot be listed with others") }
    return words.indices.filter(listed.contains)
  }

  private func crop(in text: String) throws(Problem) -> SettingValue {
    guard text.lowercased() != "none" else { return .unset }
    guard let share = try? Values.share(text, of: key), share <= CropLimit.most else {
      throw Problem(
        "\(key) must be a share from 0% to \(CropLimit.most.percentText()), or none, not \(text.quotedForMessage)")
    }
    return .number(share)
  }

  private func scale(in text: String) throws(Problem) -> SettingValue {
    guard text.lowercased() != "none" else { return .unset }
    guard let scale = Values.decimal(text[...]) ?? Values.decimal(text[...], unit: "x"), (0.25...16).contains(scale)
    else {
      throw Problem("\(key) must be the pixels to a point, from 0.25 to 16, or none, not \(text.quotedForMessage)")
    }
    return .number(scale)
  }
}

extension TypedSettingRow {
  /// How the setting is written.
  package var syntax: SettingSyntax { row.syntax }

  /// The change that gives the setting a value.
  package func callAsFunction(_ value: Value) -> SettingChange { row.change(to: encode(value)) }
}
