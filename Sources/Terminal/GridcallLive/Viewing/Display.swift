import CallLayout
import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallScript
import GridcallSimulation
import GridcallText

/// How the call is put on the terminal: the panels, the wall and the pictures. It changes no step of the call.
struct Display {
  /// A caption wraps onto at most this many rows.
  private static let mostCaptionRows: Int = 3

  var panels: Panels = Panels()
  var wall: Wall = Wall()
  var animator: Animator = Animator()
  /// The screen as it was when the user began to resize it, for as long as they go on.
  var resizedFrom: LayoutSize?
  /// The size of a cell, where the terminal draws true pixels.
  var cellPixels: CellPixels?

  private(set) var terminal: (columns: Int, rows: Int) = (1, 1)
  /// What took clicks in the last drawing.
  private(set) var targets: [(rect: CellRect, target: Target)] = []
  /// The rows that a playback's longest caption takes.
  private var playbackCaptionRows: Int?

  mutating func resize(columns: Int, rows: Int, playing scenario: Scenario?) {
    terminal = (max(1, columns), max(1, rows))
    playbackCaptionRows = scenario.map { scenario in
      scenario.steps.reduce(0) {
        if case .command(.say(let text)) = $1.action { max($0, captionRows(of: text)) } else { $0 }
      }
    }
  }

  func dock(for call: Call) -> Dock {
    Dock(
      columns: terminal.columns, rows: terminal.rows, isPlayback: playbackCaptionRows != nil,
      captionRows: playbackCaptionRows ?? captionRows(of: call.session.narration), sides: panels.stacked,
      showsLog: panels.showsLog)
  }

  /// Tells the viewer how much room the panels leave it.
  func fit(_ editor: inout Editor) {
    let dock = dock(for: editor.timeline.run.call)
    editor.navigator.viewer.area = dock.tiles
    editor.navigator.viewer.ownScreen = dock.screenSize
    editor.navigator.viewer.leastExtent = resizedFrom ?? .zero
    editor.navigator.viewer.cellPixels = animator.showsPictures ? cellPixels : nil
    editor.followsNewcomers = !wall.isUp
  }

  /// All of the screen but the prompt and the notice.
  mutating func screen(
    of actions: inout UserActions, pace: inout Pace, activity: Activity, media: @escaping MediaLookup
  )
    -> ScreenView
  {
    let dock = dock(for: actions.call)
    fit(&actions.editor)
    var view = actions.editor.navigator.viewer.view(of: &actions.editor.timeline.run.call)
    let selection = actions.editor.navigator.selection
    let page = actions.editor.timeline.run.call.seenPage().layout
    let selected = selection.flatMap(actions.call.stream).flatMap(page.tile(of:)).flatMap(actions.call.tile(for:))
    view.selection = wall.isUp && selection.flatMap(actions.call.stream) != nil ? selection : selected?.id
    actions.editor.navigator.selection = view.selection
    animator.apply(to: &view, media: media, at: pace.clock)

    let isWaiting = actions.editor.timeline.isWaiting
    let pictures = animator.showsPictures ? media : nil
    let panes =
      wall.isUp
      ? wall.view(
        of: actions.editor.timeline, in: dock.tiles, selection: view.selection, media: pictures,
        cellPixels: view.viewport.cellPixels) : nil
    let standings = isWaiting ? [] : wall.standings ?? actions.editor.timeline.run.standings()
    let showsRules = panels.sides.contains { $0 != .inspector }
    if showsRules { view.culprits = Set(standings.flatMap(\.culprits)) }
    if resizedFrom != nil { view.thresholds = Resizer(actions.call.session).thresholds }

    var status = Status(of: actions.call, viewer: actions.editor.navigator.viewer, activity: activity)
    // Panes with designs of their own each count their own broken rules.
    if !wall.isUp || wall.standings != nil {
      status.rules = RuleCounts(standings, unlisted: Tally(actions.editor.timeline.run.unlistedVerdicts))
    }
    status.isUnsaved = !actions.designs.unsavedEdits(of: actions.editor.timeline.design).isEmpty
    var screen = ScreenView(view, status: status, dock: dock)
    screen.wall = panes
    addPanels(to: &screen, of: &actions, selected: selected, standings: standings)
    screen.playback = pace.state(of: actions.editor.timeline)
    screen.narration = actions.call.session.narration
    guard !isWaiting else { return screen }

    let saysRules = !showsRules && !wall.isUp
    screen.alarm =
      actions.editor.timeline.run.programAlarm
      ?? (saysRules ? actions.editor.timeline.run.ruleAlarm(among: standings, isPlayback: pace.isPlayback) : nil)
    return screen
  }

  mutating func note(_ canvas: Canvas) {
    animator.hasMovingPictures = canvas.isMoving
    targets = canvas.targets
  }

  func target(column: Int, row: Int) -> (rect: CellRect, target: Target)? {
    targets.last { $0.rect.contains(column: column, row: row) }
  }

  private mutating func addPanels(
    to screen: inout ScreenView, of actions: inout UserActions, selected: Tile?, standings: [Standing]
  ) {
    for side in panels.sides where side != .inspector {
      let list = DesignList(side, of: &actions.editor.timeline, standings: standings, designs: actions.designs)
      let row = list.selectable(near: panels.rows[side] ?? list.firstRow, direction: 1)
      screen.lists[side] = list.panel(selecting: row, isFocused: panels.focus == side)
    }
    if panels.sides.contains(.inspector) {
      screen.inspector = Inspection(of: selected, in: &actions.editor.timeline.run)
    }
    if panels.showsLog {
      let events = actions.editor.timeline.run.logEntries
      panels.logScroll = max(0, min(panels.logScroll, events.count - screen.dock.logRows))
      screen.log = LogPanel(events: events, scroll: panels.logScroll)
    }
    screen.helpPage = panels.helpPage
  }

  private func captionRows(of text: String) -> Int {
    text.isEmpty ? 0 : min(Self.mostCaptionRows, DisplayText(text).wrapped(to: terminal.columns - 2).count)
  }
}
