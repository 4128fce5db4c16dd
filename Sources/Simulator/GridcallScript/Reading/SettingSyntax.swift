import CallLayout
import CallSeating
import GridcallSimulation
import GridcallText

/// How a setting is written: as `--key VALUE` on the command line, and as `key=VALUE` in a scenario or at the prompt.
package struct SettingSyntax: Sendable {
  /// The setting's name.
  package let key: String
  /// What stands for the value in help.
  package let placeholder: String
  /// What the setting does.
  package let summary: String
  /// The words to offer for the value.
  package var choices: [String] = []
  /// Reads a value.
  package let parse: @Sendable (String) throws(Problem) -> SettingChange

  /// Every setting, in the order of help.
  package static let all: [SettingSyntax] = {
    let design = SettingTable.all.map(\.syntax)
    return [design[0], screen, safeArea, design[1], shapes, seed] + design.dropFirst(2)
  }()

  /// The simulated screen.
  package static let screen: SettingSyntax = SettingSyntax(
    key: SettingChange.screenKey, placeholder: "WxH|NAME",
    summary: "a size in points, or " + SettingChange.screens.map(\.valueText).joined(separator: ", "),
    choices: SettingChange.screens.map(\.valueText)
  ) { text throws(Problem) in
    guard !Values.isDefault(text) else { return .screen(nil) }
    guard !text.contains(",") else { throw Problem("one screen is wanted here, not a list") }
    // A name may have a number in it, but only after a hyphen or a space.
    guard !text.isEmpty, !text.prefix(while: { $0 != "-" && $0 != " " }).contains(where: \.isNumber), text.first != "-"
    else { return .screen(try Values.size(text, of: "a screen")) }

    let turned = Device.all.filter { $0.size.width < $0.size.height }.map {
      SettingChange.screen(of: $0, at: $0.size.transposed)
    }
    return try Values.choice(text, kind: "screen", among: (SettingChange.screens + turned).map { ($0.valueText, $0) })
  }

  /// The device's own insets.
  package static let safeArea: SettingSyntax = SettingSyntax(
    key: "safe-area", placeholder: "T,R,B,L",
    summary: "the device's insets: top, right, bottom, left (default: the screen's own)"
  ) { text throws(Problem) in
    let insets = Values.isDefault(text) ? nil : try Values.insets(text, of: "safe-area")
    return SettingChange(key: "safe-area", valueText: insets?.text ?? "default") { $0.chosenSafeArea = insets }
  }

  static let shapes: SettingSyntax = SettingSyntax(
    key: "shapes", placeholder: "LIST|mixed",
    summary: "camera shapes dealt out in turn, such as 16:9,9:16, or a seeded mix", choices: ["mixed"]
  ) { text throws(Problem) in
    guard !Values.isDefault(text) else { return .shapes(nil) }
    return .shapes(text.lowercased() == "mixed" ? .mixed : .inTurn(try Values.list(text).map(Values.shape)))
  }

  static let seed: SettingSyntax = SettingSyntax(
    key: "seed", placeholder: "N", summary: "varies names, shapes, faces and the automatic talk (default 1)"
  ) { text throws(Problem) in .seed(try Values.whole(text, of: "seed", in: 0...Int.max)) }
}

extension SettingChange {
  fileprivate static let screenKey: String = "screen"

  /// Chooses the screen, or with nil leaves it to the terminal.
  package static func screen(_ size: LayoutSize?) -> SettingChange {
    SettingChange(key: screenKey, valueText: size?.screenText ?? "default") {
      $0.screen = size
      $0.device = nil
    }
  }

  /// Chooses a device, at its own size or turned.
  package static func screen(of device: Device, at size: LayoutSize) -> SettingChange {
    SettingChange(key: screenKey, valueText: device.name(at: size) ?? size.text) {
      $0.screen = size
      $0.device = device
    }
  }

  /// The screens that a command takes when none is named: one of each size, from a phone to an ultrawide.
  package static let defaultScreens: [SettingChange] = Screens.named.map { .screen($0.size) }

  /// Every screen and every device that has a name.
  package static let screens: [SettingChange] = defaultScreens + Device.all.map { .screen(of: $0, at: $0.size) }

  /// Chooses the shapes of those who join without one.
  package static func shapes(_ deal: ShapeDeal?) -> SettingChange {
    let text =
      switch deal {
      case nil: "default"
      case .mixed: "mixed"
      case .inTurn(let shapes): shapes.map(\.text).joined(separator: ",")
      }
    return SettingChange(key: SettingSyntax.shapes.key, valueText: text) { $0.shapes = deal }
  }

  /// Chooses the seed.
  package static func seed(_ seed: Int) -> SettingChange {
    SettingChange(key: SettingSyntax.seed.key, valueText: String(seed)) { $0.seed = seed }
  }

  /// Chooses the layout.
  package static func layout(_ layout: Design.Layout) -> SettingChange { SettingTable.layout(layout) }
}
