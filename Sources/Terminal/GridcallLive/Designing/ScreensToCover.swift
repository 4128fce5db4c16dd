import CallLayout
import GridcallChecking
import GridcallPlayback
import GridcallScript
import GridcallSimulation

/// The screens that `F` searches and that `W` shows, at one moment of a call.
struct ScreensToCover {
  /// Two screens whose sides differ by less than this share are of one kind, such as two phones.
  private static let likeness: Double = 0.25

  private let timeline: Timeline
  /// The screen that was chosen, and where; nil for the terminal's own.
  private let chosen: (setting: SettingChange, origin: Step.Origin)?

  init(of timeline: Timeline) {
    self.timeline = timeline
    chosen = timeline.callSettings.first { $0.setting.key == SettingSyntax.screen.key && $0.setting != .screen(nil) }
  }

  private var target: [SettingChange] { timeline.run.call.session.settings.target.screens }

  /// The user's own screen with the target's, or else with a phone both ways, a tablet and a laptop.
  var wallScreens: [SettingChange] {
    guard target.isEmpty else { return (chosen.map { target.contains($0.setting) ? [] : [$0.setting] } ?? []) + target }

    var screens = Array(SettingChange.defaultScreens.prefix(4))
    guard let own = chosen?.setting else { return screens }
    guard let place = screens.firstIndex(where: { Self.areAlike($0, own) }) else { return [own] + screens }

    // The user's own screen takes the place of its kind. The first two are one phone, upright and turned.
    screens[place] = own
    if place < 2 { screens[1 - place] = own.turnedScreen }
    return screens
  }

  /// The options with which `explore` searches what is set here. `wall` has the wall's screens while it is up, and
  /// `isWallNamed` says that a flag chose them.
  func searchOptions(wall: [SettingChange], isWallNamed: Bool) -> [String] {
    let screens = searchScreens(wall: wall, isWallNamed: isWallNamed)
    let others = timeline.callSettings.map(\.setting).filter { $0.key != SettingSyntax.screen.key }
    return (screens.isEmpty ? [] : ["--screen=" + screens.joined(separator: ",")])
      + others.map { "--\($0.key)=\($0.valueText)" }
  }

  /// As for `explore`, a flag or the design's own `screen` wins over the target. Empty leaves the choice to `explore`.
  private func searchScreens(wall: [SettingChange], isWallNamed: Bool) -> [String] {
    if isWallNamed, !wall.isEmpty { return wall.map(\.valueText) }

    let own = chosen == nil ? [] : [timeline.run.call.session.screenText]
    guard !target.isEmpty else { return wall.isEmpty ? own : wall.map(\.valueText) }

    // What the user types is later than any flag.
    let isTargetTyped = timeline.partsInForce.contains { $0.key == TargetReader.screensKey && $0.step.origin.isEdit }
    let winsOverTarget = chosen?.origin.isInDesign == true || (chosen?.origin == .outside && !isTargetTyped)
    return winsOverTarget ? own : []
  }

  private static func areAlike(_ first: SettingChange, _ second: SettingChange) -> Bool {
    guard let one = first.screenSize, let other = second.screenSize else { return false }
    return abs(one.width / other.width - 1) < likeness && abs(one.height / other.height - 1) < likeness
  }
}

extension SettingChange {
  private var applied: CallSettings {
    var settings = CallSettings()
    apply(&settings)
    return settings
  }

  fileprivate var screenSize: LayoutSize? { applied.screen }

  /// The same screen or device, turned by a quarter.
  fileprivate var turnedScreen: SettingChange {
    guard let size = screenSize?.transposed else { return self }
    return applied.device.map { .screen(of: $0, at: size) } ?? .screen(size)
  }
}
