import GridcallSimulation
import GridcallText

/// Words for the user that outrank the key hints.
package struct Notice: Equatable, Sendable {
  /// The words.
  package let text: String
  /// Whether something went wrong.
  package let isError: Bool
  /// Whether it comes unasked, and so must leave the key hints in view.
  package let isAside: Bool

  /// Creates a notice.
  package init(_ text: String, isError: Bool = false, isAside: Bool = false) {
    self.isAside = isAside
    self.text = text
    self.isError = isError
  }
}

/// The whole terminal: the tiles, the panels beside them, the bars below, and the help on top.
package struct ScreenView {
  /// A notice wraps onto at most this many rows.
  package static let noticeRows: Int = 4

  /// The tiles.
  package let view: SceneView
  /// What the status bar says.
  package let status: Status
  /// Where everything goes.
  package let dock: Dock
  /// The screens that are shown in place of the tiles, when the wall is up.
  package var wall: WallView?
  /// The design and the rules, where they are open.
  package var lists: [Dock.Side: ListPanel] = [:]
  /// The measures, when the inspector is open.
  package var inspector: Inspection?
  /// The latest events, when the log is open.
  package var log: LogPanel?
  /// The page of the help that is open, from 0.
  package var helpPage: Int?
  /// What has been typed at the prompt, parted at the cursor, when it is open.
  package var prompt: (before: String, after: String)?
  /// An answer to the last key.
  package var notice: Notice?
  /// A lasting fault, such as a broken rule.
  package var alarm: String?
  /// Where playback stands, if a scenario is playing.
  package var playback: PlaybackState?
  /// The scenario's caption for this moment.
  package var narration: String = ""

  /// Creates a screen with nothing open.
  package init(_ view: SceneView, status: Status, dock: Dock) {
    self.view = view
    self.status = status
    self.dock = dock
  }

  /// Draws everything.
  package var canvas: Canvas {
    let rows = dock.terminal.height
    var canvas = Canvas(columns: dock.terminal.width, rows: rows)
    let margins = Margins(view: view)
    let sizeForFaces = wall == nil ? terminalSizeForFaces : nil
    canvas.clipped(to: dock.tiles) { canvas in
      if let wall { return wall.draw(on: &canvas) }
      view.draw(on: &canvas)
      if let sizeForFaces, margins.hasRoomForNote { margins.drawNote(facesNeed: sizeForFaces, on: &canvas) }
      if view.scene.tiles.isEmpty, view.scene.emptyCount == 0, view.projection.scroll == 0 {
        explainEmptiness(on: &canvas)
      }
    }
    if let log, let rect = dock.log { log.draw(in: rect, on: &canvas) }
    if let inspector, let rect = dock.sides[.inspector] {
      InspectorPanel(inspection: inspector).draw(in: rect, on: &canvas)
    }
    for (side, rect) in dock.sides { lists[side]?.draw(in: rect, as: side, on: &canvas) }
    drawNarration(on: &canvas)

    let margin = canvas.bounds.width >= 20 ? 1 : 0
    let bars = canvas.bounds.inset(columns: margin, rows: 0)
    if let playback {
      TimeBar(playback: playback, now: view.scene.now).draw(
        in: dock.timeline.inset(columns: margin, rows: 0), on: &canvas)
    }
    StatusBar(
      view: view, status: status, isWall: wall != nil, sizeForFaces: margins.hasRoomForNote ? nil : sizeForFaces
    ).draw(
      in: dock.status.inset(columns: margin, rows: 0), on: &canvas)
    HintBar(view: view, status: status, playback: playback).draw(
      in: dock.hints.inset(columns: margin, rows: 0), on: &canvas)

    let foot = CellRect(left: bars.left, top: 0, right: dock.tiles.right - margin, bottom: dock.tiles.bottom)
    if let alarm { draw(Notice(alarm, isError: true), in: foot, on: &canvas) }
    if let notice {
      let above = CellRect(left: bars.left, top: 0, right: bars.right, bottom: prompt == nil ? rows : rows - 1)
      draw(notice, in: notice.isAside ? foot : above, on: &canvas)
    }
    if let prompt { drawPrompt(before: prompt.before, after: prompt.after, in: bars.row(rows - 1), on: &canvas) }
    if let helpPage {
      HelpPanel(columns: canvas.bounds.width, rows: rows, includesPlayback: playback != nil).draw(
        page: helpPage, on: &canvas)
      canvas.targets = []
    }
    return canvas
  }

  /// The whole terminal that faces would need, with the bars and the panels that are open now.
  private var terminalSizeForFaces: String? {
    view.sizeForFaces.map {
      "\($0.columns + dock.terminal.width - view.viewport.columns)×\($0.rows + dock.terminal.height - view.viewport.rows)"
    }
  }

  private func explainEmptiness(on canvas: inout Canvas) {
    let cause = view.scene.isConnected ? "Nobody else is here" : "You are out of the session"
    let cure = view.scene.isConnected ? "a adds someone" : "x connects again"
    let words =
      status.isSelfHidden
      ? ["\(cause), and your own view is hidden.", "\(cure); o shows you."] : ["The layout shows no tile."]
    let lines = words.flatMap { DisplayText($0).wrapped(to: view.area.width) }
    let block = view.area.centering(width: view.area.width, height: lines.count)
    for (row, line) in zip(block.rows, lines) {
      canvas.write(Line(" ") + Line(line, .dim) + Line(" "), in: block.row(row), aligned: .center)
    }
  }

  private func drawNarration(on canvas: inout Canvas) {
    let style = Style(ink: .white, paper: .palette(25), weight: .bold)
    for (row, line) in zip(dock.caption.rows, DisplayText(narration).wrapped(to: dock.caption.width - 2)) {
      canvas.write(Line(" \(line) ", style), in: dock.caption.row(row), aligned: .center)
    }
  }

  /// Writes a notice at the foot of an area. What it covers there takes no clicks.
  private func draw(_ notice: Notice, in area: CellRect, on canvas: inout Canvas) {
    guard !area.isEmpty else { return }

    let text = DisplayText((notice.isError ? "✗ " : "") + notice.text)
    let lines = text.wrapped(to: area.width).prefix(max(1, min(Self.noticeRows, area.height - 1)))
    for (row, line) in zip((area.bottom - lines.count)..., lines) {
      canvas.fill(area.row(row).inset(columns: -area.left, rows: 0))
      canvas.write(Line(line, notice.isError ? Style(ink: .bad, weight: .bold) : .plain), in: area.row(row))
      canvas.targets.removeAll { $0.rect.top == row && $0.rect.height == 1 && $0.rect.left < area.right }
    }
  }

  /// A long line scrolls, so that the cursor stays in view.
  private func drawPrompt(before: String, after: String, in row: CellRect, on canvas: inout Canvas) {
    var head = DisplayText(":" + before).glyphs.suffix(row.width)
    while !head.isEmpty, DisplayText(glyphs: head).width >= row.width { head.removeFirst() }

    let typed = Line(DisplayText(glyphs: head))
    canvas.fill(canvas.bounds.row(row.top))
    canvas.targets = []
    canvas.write(typed + Line(after), in: row)
    canvas.cursor = CellRect(left: row.left + typed.width, top: row.top, width: 1, height: 1)
  }
}
