import CallSeating
import GridcallCanvas
import GridcallKeys
import GridcallScript
import GridcallSimulation
import GridcallText

/// Which panels are open, and where the user is in each.
struct Panels {
  /// The open panels at the side, in the order in which they were opened.
  private(set) var sides: [Dock.Side] = []
  var showsLog: Bool = false
  /// How many of the log's newest entries have been scrolled past.
  var logScroll: Int = 0
  /// The page of the help that is open, from 0.
  var helpPage: Int?
  /// The selected row of the design and of the rules, once the user has chosen one.
  var rows: [Dock.Side: Int] = [:]
  /// The list that has the arrows.
  var focus: Dock.Side?

  /// The open panels from top to bottom.
  var stacked: [Dock.Side] { Dock.Side.allCases.filter(sides.contains) }

  /// Opens or closes a panel. A list that is open but has lost the arrows gets them back.
  mutating func toggle(_ side: Dock.Side) {
    let closes = sides.contains(side) && (side == .inspector || focus == side)
    sides.removeAll { $0 == side }
    if !closes { sides.append(side) }
    if side != .inspector { focus = sides.last { $0 != .inspector } }
  }

  /// Closes the list that has the arrows, or else every panel, and returns whether any was open.
  mutating func close() -> Bool {
    if let focus {
      toggle(focus)
      return true
    }
    defer { (sides, showsLog, logScroll) = ([], false, 0) }
    return !sides.isEmpty || showsLog
  }

  /// Returns whether the help used a key up. Any key that does not turn its pages closes it.
  mutating func helpTakes(_ action: KeyAction?, pageCount: @autoclosure () -> Int) -> Bool {
    guard let page = helpPage else { return false }

    switch action {
    case .navigation(.page(let step))?, .navigation(.scroll(let step))?:
      helpPage = max(0, min(pageCount() - 1, page + step.signum()))
      return true
    default:
      helpPage = nil
      return action == nil || action == .view(.help) || action == .view(.close)
    }
  }

  /// Acts on a key in the list that has the arrows, and returns whether it was one of the list's.
  mutating func listTakes(_ key: Key, wall: Wall, actions: inout UserActions, prompt: inout Prompt) throws(Problem)
    -> Bool
  {
    let moves: [Key: Int] = [.up: -1, .down: 1, .pageUp: -10, .pageDown: 10, .home: -1000, .end: 1000]
    guard let side = focus, moves[key] != nil || [.left, .right, .enter, .delete, .backspace].contains(key) else {
      return false
    }

    let standings = wall.standings ?? actions.editor.timeline.run.standings()
    let list = DesignList(side, of: &actions.editor.timeline, standings: standings, designs: actions.designs)
    let selected = list.selectable(near: rows[side] ?? list.firstRow, direction: 1)
    let row = list.selectable(near: selected + (moves[key] ?? 0), direction: moves[key] ?? 1)
    rows[side] = row
    switch (key, list[row]) {
    case (.left, .setting(let setting, let winner)), (.right, .setting(let setting, let winner)):
      try actions.step(setting, by: key == .left ? -1 : 1, in: winner)
    case (.enter, .setting(let setting, let part?)):
      guard part.step.origin.base != nil, let when = part.setting?.when else {
        prompt.open(with: part.text, replacing: [part])
        break
      }
      prompt.open(with: "when \(when.conditionText) then set \(setting.key)=")
    case (.enter, .line(let parts)): prompt.open(with: parts.text, replacing: parts)
    case (.enter, .setting(let setting, nil)): prompt.open(with: "set \(setting.key)=")
    case (.enter, .addition(let start)): prompt.open(with: start)
    case (.delete, .line(let parts)), (.backspace, .line(let parts)): try actions.replace(parts, with: nil)
    case (.delete, .setting(let setting, _)), (.backspace, .setting(let setting, _)):
      guard let part = actions.editor.timeline.partsInForce.first(where: { $0.key == setting.key }) else { break }
      try actions.replace([part], with: nil)
    default: break
    }
    return true
  }
}
