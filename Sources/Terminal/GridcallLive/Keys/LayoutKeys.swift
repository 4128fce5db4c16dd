import CallLayout
import CallSeating
import GridcallCanvas
import GridcallKeys
import GridcallScript
import GridcallSimulation

extension KeyAction.Layout {
  /// The points by which one key press changes spacing: half a column, and so a whole one between two tiles.
  private static let spacingStep: Double = 4

  /// Whether the status bar does not show the change, so that it needs saying.
  var needsAnnouncing: Bool {
    switch self {
    case .choose, .rotate, .nextScreen, .resize: false
    case .selfView, .fit, .columns, .spacing, .inset, .order: true
    }
  }

  /// The change of settings; nil when the layout in force has no such option.
  func command(in session: Session, layout: Design.Layout) -> Command? {
    // Turned back, the terminal's own screen follows the terminal again.
    if self == .rotate, session.screen.transposed != session.terminal { return .rotate }
    return setting(in: session.settings, layout: layout).map { .set([$0]) }
  }

  private func setting(in settings: CallSettings, layout: Design.Layout) -> SettingChange? {
    let design = settings.design
    let columns = design.columnOptions
    func moved(_ length: Double, by steps: Int) -> Double { max(0, length + Double(steps) * Self.spacingStep) }

    switch self {
    case .choose(let index): return .layout(Design.Layout.allCases[index])
    case .rotate: return .screen(nil)
    case .resize: return nil
    case .nextScreen where !settings.target.screens.isEmpty: return Self.nextTargetScreen(after: settings)
    case .nextScreen: return .screen(Self.next(after: settings.screen, in: [nil] + Screens.named.map(\.size), or: 1))
    case .selfView: return SettingTable.selfView(Self.next(after: design.selfView, in: [.tile, .float, .hide]))
    case .fit where design.cropLimit != nil:
      return SettingTable.maximumCrop(
        Self.next(after: design.cropLimit?.share, in: [0, 0.25, CropLimit.square.share, 0.6]))
    case .fit: return SettingTable.fit(Self.next(after: design.fit, in: [.fill, .fit, .auto]))
    case .spacing(let steps) where layout.can(.leaveGaps): return SettingTable.gap(moved(design.gap, by: 2 * steps))
    case .order where layout.can(.formRows): return SettingTable.flow(design.flow == .rows ? .auto : .rows)
    case .columns where !layout.can(.scroll), .spacing where !layout.can(.scroll),
      .inset where !layout.can(.keepMargin),
      .order where !layout.can(.scroll):
      return nil
    case .columns(let step):
      return SettingTable.columns(max(1, min(ColumnOptions.mostColumns, columns.columns + step)))
    case .spacing(let steps): return SettingTable.padding(moved(columns.padding, by: steps))
    case .inset(let steps): return SettingTable.inset(moved(columns.inset, by: 2 * steps))
    case .order: return SettingTable.placement(columns.placement == .inTurn ? .shortest : .inTurn)
    }
  }

  /// The target's screens take turns with the terminal's own.
  private static func nextTargetScreen(after settings: CallSettings) -> SettingChange {
    let cycle = settings.target.screens + [.screen(nil)]
    let present = cycle.lastIndex { screen in
      var changed = settings
      screen.apply(&changed)
      return changed.screen == settings.screen
    }
    return cycle[present.map { ($0 + 1) % cycle.count } ?? 0]
  }

  private static func next<Value: Equatable>(after value: Value, in cycle: [Value], or fallback: Int = 0) -> Value {
    cycle[cycle.firstIndex(of: value).map { ($0 + 1) % cycle.count } ?? fallback]
  }
}
