import CallCanvas
import CallLayout
import CallScript
import CallStage

extension LiveCall {
  /// The points by which one key press changes spacing: half a column, and so a whole one between two tiles.
  private static let spacingStep: Double = 4

  /// Turns a key into a change of settings.
  mutating func changeLayout(_ action: KeyAction) {
    let settings: Settings = stage.settings
    switch action {
    case .layout(let index):
      if LayoutKind.allCases[index] == .custom { stage.provider?.restart() }
      perform(.set([.layout(LayoutKind.allCases[index])]))
    // Turned back, the terminal's own stage follows the terminal again.
    case .rotate: perform(stage.screen.transposed == viewport.size ? .set([.screen(nil)]) : .rotate)
    case .nextScreen:
      perform(.set([.screen(Self.next(after: settings.screen, in: [nil] + Screens.named.map(\.size), or: 1))]))
    case .selfView: announce(.selfView(Self.next(after: settings.selfView, in: SelfView.allCases)))
    case .fit: announce(.fit(Self.next(after: settings.fit, in: [.fill, .fit, .auto])))
    default:
      guard let setting = Self.option(for: action, in: settings) else {
        notice = Notice("that key sets an option that \(settings.layout.rawValue) does not have")
        return
      }
      announce(setting)
    }
  }

  /// The change that a key makes to the layout's own options, if the layout has that option.
  private static func option(for action: KeyAction, in settings: Settings) -> Setting? {
    let columns: ColumnOptions = settings.columnOptions
    func moved(_ length: Double, by steps: Int) -> Double { max(0, length + Double(steps) * spacingStep) }

    switch (action, settings.layout) {
    case (.spacing(let steps), .gallery): return .gap(moved(settings.gap, by: 2 * steps))
    case (.order, .gallery): return .flow(settings.flow == .rows ? .auto : .rows)
    case (_, let layout) where !layout.scrolls: return nil
    case (.columns(let step), _): return .columns(max(1, min(Limits.columns, columns.columns + step)))
    case (.spacing(let steps), _): return .padding(moved(columns.padding, by: steps))
    case (.inset(let steps), _): return .inset(moved(columns.inset, by: 2 * steps))
    default: return .placement(columns.placement == .inTurn ? .shortest : .inTurn)
    }
  }

  /// Makes a change that the status bar does not show, and says what it was.
  private mutating func announce(_ setting: Setting) {
    if perform(.set([setting])) { notice = Notice("\(setting.key) \(setting.valueText)") }
  }

  private static func next<Value: Equatable>(after value: Value, in cycle: [Value], or fallback: Int = 0) -> Value {
    cycle[cycle.firstIndex(of: value).map { ($0 + 1) % cycle.count } ?? fallback]
  }
}
