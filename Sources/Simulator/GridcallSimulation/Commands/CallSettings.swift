import CallLayout
import CallSeating
import GridcallText

/// All that a scenario can set: the design, the screen, and what the pretend people are like.
package struct CallSettings: Sendable {
  /// How the call is shown.
  package var design: Design = Design()
  /// The simulated screen; nil for the terminal's own size, or `Screens.headless` without one.
  package var screen: LayoutSize?
  /// The device whose screen that is, if one was named.
  package var device: Device?
  /// The safe area that was asked for, which wins over the device's own.
  package var chosenSafeArea: LayoutInsets?
  /// The source of names, shapes, looks and the automatic conversation.
  package var seed: Int = 1
  /// The shapes of people who join without one; nil when none were asked for.
  package var shapes: ShapeDeal?

  /// The screens and head counts that the design is for.
  package var target: DesignTarget = DesignTarget()

  /// The design's `when` lines, in order.
  package private(set) var whens: [When] = []

  /// Every role that the design names, in a `when` line too, in order.
  package private(set) var roles: [CastRole] = []
  private var whenNeedsProgram: Bool = false

  /// Creates the defaults.
  package init() {}

  /// What the user holds.
  package var hardware: Hardware {
    if let browser = device?.browser { return .device(browser) }
    let names = [screen, screen.map { LayoutSize(width: $0.height, height: $0.width) }].compactMap { $0?.screenName }
    return names.contains("phone") || names.contains("tablet") ? .touch : .mouse
  }

  /// The device's own insets.
  package var safeArea: LayoutInsets { chosenSafeArea ?? screen.flatMap { device?.safeArea(at: $0) } ?? .zero }

  /// The name of the screen that was chosen, if it has one.
  package var screenName: String? { screen.flatMap { device?.name(at: $0) ?? $0.screenName } }

  /// The screen's name, or else its size as it is typed, where there is no terminal to follow.
  package var screenText: String { screenName ?? (screen ?? Screens.headless).screenText }

  /// Adds a `when` to the design.
  package mutating func add(_ when: When) {
    whens.append(when)
    for name in when.settings.compactMap(\.role) { addRole(name) }
    whenNeedsProgram = whenNeedsProgram || when.applied(to: Design()).layout == .custom
    design.when(when.conditions) { when.apply(to: &$0) }
  }

  /// Adds a role to the design, or changes one thing about it.
  package mutating func setRole(_ name: RoleName, _ option: RoleOption?) {
    design.setRole(name, option)
    addRole(name)
    if case .count(let count) = option, let index = roles.firstIndex(where: { $0.name == name }) {
      roles[index].count = count
    }
  }

  private mutating func addRole(_ name: RoleName) {
    if !roles.contains(where: { $0.name == name }) { roles.append(CastRole(name: name)) }
  }

  /// The `when` lines that hold.
  package func whens(holdingFor situation: Situation) -> [When] {
    zip(whens, design.variantsHolding(for: situation)).filter(\.1).map(\.0)
  }

  /// Why the safe area or the bars, with those of any `when`, leave no room on a screen; nil when they do leave some.
  package func lackOfRoom(on screen: LayoutSize) -> Problem? {
    guard LayoutRect(size: screen).inset(by: safeArea).size.area > 0 else {
      return Problem("the safe area \(safeArea.text) leaves no room for tiles on a \(screen.text) screen")
    }
    for design in designs(on: screen) where !design.bars.isEmpty {
      guard Surface(design, on: screen, safeArea: safeArea).area.size.area == 0 else { continue }
      let bars = design.bars.filter { !$0.isOverlay }.map { "\($0.name) (\($0.thickness.text()))" }
      let subject = bars.count == 1 ? "the bar \(bars.listed) leaves" : "the bars \(bars.listed) leave"
      return Problem("\(subject) no room for tiles on a \(screen.text) screen")
    }
    return nil
  }

  /// The design as it is in a call of one, and as each `when` would make it.
  private func designs(on screen: LayoutSize) -> [Design] {
    var examples = [Situation(screen: screen)]
    for example in whens.map({ $0.example(on: screen) }) where !examples.contains(example) { examples.append(example) }
    return examples.map(design.inForce(for:))
  }

  /// Refuses spacing that leaves no room for a tile on a screen.
  func validate(on screen: LayoutSize) throws(Problem) {
    for design in designs(on: screen) { try Self.validate(design, on: screen) }
  }

  /// Whether the custom layout is chosen, now or by a `when`.
  package var needsProgram: Bool {
    design.layout == .custom || whenNeedsProgram
  }

  private static func validate(_ design: Design, on screen: LayoutSize) throws(Problem) {
    if design.layout.can(.leaveGaps), design.gap >= min(screen.width, screen.height) {
      throw Problem("gap \(design.gap.text()) leaves no room for tiles on a \(screen.text) screen")
    }
    if design.layout.can(.keepMargin), !design.layout.can(.scroll), 2 * design.inset >= min(screen.width, screen.height)
    {
      throw Problem("inset \(design.inset.text()) leaves no room for tiles on a \(screen.text) screen")
    }
    let columns = design.columnOptions
    guard design.layout.can(.scroll), columns.tileWidth(in: screen) <= 0 else { return }

    let width = columns.columnWidth(in: screen)
    guard width > 0 else {
      throw Problem("inset \(design.inset.text()) leaves no room for columns on a \(screen.text) screen")
    }
    throw Problem(
      "padding \(columns.padding.text()) on each side fills a column \(width.text()) wide on a \(screen.text) "
        + "screen; use less padding or fewer columns")
  }

  /// Whether the user chose any spacing, which can then be at fault when tiles have no room.
  var hasOwnSpacing: Bool { design.gap > 0 || design.columns != nil || design.padding != nil || design.inset > 0 }
}
