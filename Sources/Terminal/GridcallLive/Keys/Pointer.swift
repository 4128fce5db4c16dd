import CallLayout
import GridcallCanvas
import GridcallChecking
import GridcallKeys
import GridcallScript
import GridcallSimulation
import GridcallText

/// Turns clicks, drags and the wheel into what they mean where they land.
struct Pointer {
  private enum Drag {
    case time(CellRect)
    case edge(EdgeDrag)
  }

  private var hold: Drag?
  /// What the pointer was over when the wheel was last turned.
  private var under: Target?

  /// Acts on a key if it is the pointer's, and returns the key that is left to act on: any other, or a hint's own.
  mutating func take(_ key: Key, actions: inout UserActions, display: inout Display) throws(Problem) -> Key? {
    switch (key, under) {
    case (.click(let column, let row), _):
      return try click(column: column, row: row, actions: &actions, display: &display)
    case (.drag(let column, let row), _): try drag(column: column, row: row, actions: &actions, display: &display)
    case (.pointer(let column, let row), _): under = display.target(column: column, row: row)?.target
    case (.wheelUp, .log?), (.wheelDown, .log?): display.panels.logScroll += key == .wheelUp ? 3 : -3
    case (.wheelUp, .row(_, let side)?), (.wheelDown, .row(_, let side)?):
      display.panels.focus = side
      return key == .wheelUp ? .up : .down
    default: return key
    }
    return nil
  }

  private mutating func click(column: Int, row: Int, actions: inout UserActions, display: inout Display) throws(Problem)
    -> Key?
  {
    hold = nil
    let hit = display.target(column: column, row: row)
    switch hit?.target {
    case .key(let key)?: return key
    case .row(let index, let side)?: (display.panels.focus, display.panels.rows[side]) = (side, index)
    case .panel(let side)?: display.panels.focus = side == .inspector ? nil : side
    case .log?: break
    case .tile(let id)?: actions.editor.navigator.selection = id
    case .time?:
      hold = hit.map { .time($0.rect) }
      try drag(column: column, row: row, actions: &actions, display: &display)
    case nil where display.wall.isUp: actions.editor.navigator.selection = nil
    case nil:
      let view = actions.editor.navigator.viewer.view(of: &actions.editor.timeline.run.call)
      hold = EdgeDrag(column: column, row: row, in: view).map(Drag.edge)
      guard hold == nil else { break }
      display.panels.focus = nil
      actions.editor.navigator.selectTile(column: column, row: row, in: &actions.editor.timeline.run.call)
    }
    return nil
  }

  private mutating func drag(column: Int, row: Int, actions: inout UserActions, display: inout Display) throws(Problem)
  {
    switch hold {
    case .time(let track)?:
      let duration = actions.editor.timeline.scenario.duration
      actions.editor.timeline.seek(to: max(0, min(duration, duration * (column - track.left) / (track.width - 1))))
    case .edge(var edge)?:
      // Bars that leave no room undo the whole drag, which is then over.
      hold = nil
      try actions.resize(to: edge.size(column: column, row: row), continuesEdit: edge.hasMoved, on: &display)
      edge.hasMoved = true
      hold = .edge(edge)
    case nil: break
    }
  }
}

extension UserActions {
  /// Gives the simulated screen a size, with the design's thresholds marked.
  mutating func resize(to size: LayoutSize, continuesEdit: Bool = false, on display: inout Display) throws(Problem) {
    display.resizedFrom = display.resizedFrom ?? call.session.screen
    try perform(.set([.screen(size)]), continuesEdit: continuesEdit)
    notice = Notice(Resizer(call.session).words(for: size))
  }
}
