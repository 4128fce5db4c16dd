import CallCanvas
import CallScript
import CallStage

extension LiveCall {
  /// How far `[` and `]` go, in milliseconds.
  private static let seekStep: Int = 5000

  /// Acts on one key or click.
  package mutating func handle(_ key: Key) {
    notice = nil
    if isPrompting { return handleAtPrompt(key) }

    let action: KeyAction? = KeyTable.action(for: key)
    if helpPage != nil, handleInHelp(action) { return }
    if case .click(let column, let row) = key { return selectTile(column: column, row: row) }
    if let action { perform(action) }
  }

  private mutating func perform(_ action: KeyAction) {
    switch action {
    case .join, .leave, .speak, .level, .mute, .camera, .share, .turn, .network, .fail, .pin, .auto:
      actOnPerson(action)
    case .layout, .nextScreen, .rotate, .selfView, .fit, .columns, .spacing, .inset, .order:
      changeLayout(action)
    case .pause, .step, .seek, .speed, .restart:
      controlPlayback(action)
    case .select(let direction): select(toward: direction)
    case .selectNext(let step): selectInSeatOrder(step: step)
    case .page(let step): move(pages: step, rows: { step * max(1, $0.window.height - 2) })
    case .scroll(let rows): move(pages: rows.signum(), rows: { _ in rows })
    case .jump(let toEnd):
      move(pages: (toEnd ? 2 : -2) * Limits.participants, rows: { toEnd ? $0.scrollRange : -$0.scroll })
    case .pictures: showsPictures.toggle()
    case .smallBoxes:
      show(pagingSmallBoxes: !viewport.pagesSmallBoxes)
      notice = Notice(
        viewport.pagesSmallBoxes
          ? "paging when boxes get too small to read" : "showing the true layout, however small the boxes")
    case .inspector:
      showsInspector.toggle()
      if showsInspector, selection == nil { selectInSeatOrder(step: 1) }
    case .log: showsLog.toggle()
    case .help: helpPage = 0
    case .prompt: isPrompting = true
    case .undo:
      newcomer = nil
      notice = timeline.undo() ? Notice("undone") : Notice("nothing to undo")
    case .close:
      if showsInspector || showsLog { (showsInspector, showsLog) = (false, false) } else { selection = nil }
    case .quit: requests.append(.quit)
    }
  }

  /// Returns whether the help used the key up. Any other key closes it and then does its own job.
  private mutating func handleInHelp(_ action: KeyAction?) -> Bool {
    let pageCount: Int = HelpPanel(columns: terminal.columns, rows: terminal.rows, includesPlayback: player != nil)
      .pageCount
    switch action {
    case .page(let step)?, .scroll(let step)?:
      helpPage = helpPage.map { max(0, min(pageCount - 1, $0 + step.signum())) }
      return true
    default:
      helpPage = nil
      return action == nil || action == .help || action == .close
    }
  }

  private mutating func controlPlayback(_ action: KeyAction) {
    guard var player else { return }

    let duration: Int = timeline.scenario.duration
    switch action {
    case .pause:
      if player.isPaused, timeline.hasEnded {
        timeline.seek(to: 0)
      }
      player.isPaused.toggle()
    case .step(let forward):
      player.isPaused = true
      timeline.step(forward: forward)
      notice = timeline.lastStepText.map { Notice($0) }
    case .seek(let forward): timeline.seek(to: max(0, min(duration, timeline.now + (forward ? 1 : -1) * Self.seekStep)))
    case .speed(let up): player.changeSpeed(up: up)
    default: timeline.seek(to: 0)
    }
    (self.player, newcomer) = (player, nil)
  }
}
