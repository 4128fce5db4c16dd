import CallLayout
import CallSeating

extension SettingRow {
  /// The value one step up or down from the one that a design has. Words go round, and numbers stop at their limits.
  package func value(steps: Int, from design: Design) -> SettingValue {
    let present = value(design)
    func next(in cycle: [SettingValue]) -> SettingValue {
      cycle[((cycle.firstIndex(of: present) ?? 0) + steps + cycle.count) % cycle.count]
    }
    func moved(by step: Double, in range: ClosedRange<Double>) -> SettingValue {
      let start = if case .number(let number) = present { number } else { startingNumber(in: design) }
      let number = ((start + Double(steps) * step) * 1000).rounded() / 1000
      return .number(max(range.lowerBound, min(number, range.upperBound)))
    }

    switch kind {
    case .word: return next(in: words.indices.filter { words[$0] != Design.Layout.custom.name }.map(SettingValue.word))
    case .words: return next(in: (0...words.count).map { .words(Array(0..<$0)) })
    case .flag: return next(in: [.flag(false), .flag(true)])
    case .scale: return next(in: [.unset, .number(1), .number(2), .number(3)])
    case .count(let range):
      let (least, most) = (Double(range.lowerBound), Double(range.upperBound))
      return present == .number(least) && steps < 0 && least > 0 ? .unset : moved(by: 1, in: least...most)
    case .length: return moved(by: 2, in: 0...1000)
    case .share: return moved(by: 0.01, in: 0...1)
    case .portion: return moved(by: 0.02, in: 0.02...1)
    case .crop: return moved(by: 0.02, in: 0...CropLimit.most)
    case .time: return moved(by: 0.1, in: 0...60)
    case .size:
      guard case .size(let size) = present else { return steps > 0 ? .size(LayoutSize(width: 96, height: 96)) : .unset }
      let new = LayoutSize(width: size.width + 8 * Double(steps), height: size.height + 8 * Double(steps))
      return min(new.width, new.height) < 1 ? .unset : .size(new)
    }
  }

  /// The value as it is written, or the number that is in effect while the setting has none of its own.
  package func textInEffect(in design: Design) -> String {
    let written = text(of: value(design))
    guard value(design) == .unset else { return written }

    switch key {
    case SettingTable.columns.key, SettingTable.padding.key, SettingTable.speakerDelay.key,
      SettingTable.speakerHold.key, SettingTable.stageSpeakers.key:
      return text(of: .number(startingNumber(in: design)))
    case SettingTable.maximumCrop.key: return design.cropLimit.map { text(of: .number($0.share)) } ?? written
    default: return written == "default" ? "-" : written
    }
  }

  /// The number that is in effect while the setting has none of its own.
  private func startingNumber(in design: Design) -> Double {
    switch key {
    case SettingTable.columns.key: Double(design.columnOptions.columns)
    case SettingTable.padding.key: design.columnOptions.padding
    case SettingTable.maximumCrop.key: design.cropLimit?.share ?? 0.24
    case SettingTable.floatSize.key: 0.34
    case SettingTable.shareSize.key: 0.66
    case SettingTable.stageSpeakers.key: Double(design.stagedSpeakerCount)
    case SettingTable.pageSize.key: 8
    case SettingTable.speakerHold.key: design.speaker.kind == .floor ? 1 : 2
    default: design.speaker.kind == .floor ? 0.7 : 1
    }
  }
}
