import CallLayout

/// Shares a terminal out among the tiles, the panels and the bars, so that none covers another.
package struct Dock {
  /// A panel at the right.
  package enum Side: CaseIterable, Sendable {
    case design, rules, inspector
  }

  /// With fewer columns than this left for tiles, a panel takes them all.
  private static let leastTileColumns: Int = 12

  /// The terminal less its bars, in points. It is the screen, unless one is simulated.
  package let screenSize: LayoutSize
  /// The cells that the bars and the panels leave.
  package let tiles: CellRect

  let terminal: CellRect
  /// The cells of each open panel at the side.
  package let sides: [Side: CellRect]
  /// The cells of the log, if it is open.
  package let log: CellRect?
  let caption: CellRect
  let timeline: CellRect
  let status: CellRect
  let hints: CellRect

  /// Shares out a terminal. A very low one gives up its bars: the caption, the time line, the hints and the status.
  package init(
    columns: Int, rows: Int, isPlayback: Bool = false, captionRows: Int = 0, sides open: [Side] = [],
    showsLog: Bool = false
  ) {
    terminal = CellRect(width: max(1, columns), height: max(1, rows))
    var rest = terminal
    func take(_ count: Int, ifThereAre least: Int) -> CellRect {
      defer { rest.bottom -= rows >= least ? count : 0 }
      return CellRect(left: 0, top: rest.bottom - (rows >= least ? count : 0), right: rest.right, bottom: rest.bottom)
    }
    hints = take(1, ifThereAre: 5)
    status = take(1, ifThereAre: 2)
    timeline = take(isPlayback ? 1 : 0, ifThereAre: 8)
    // A playback keeps the room for its captions throughout, so that its screen never changes.
    let above = rest
    caption = take(captionRows, ifThereAre: 9 + captionRows)
    screenSize = Viewport(columns: rest.width, rows: (isPlayback ? rest : above).height).screen

    var width = open.isEmpty ? 0 : open == [.inspector] ? InspectorPanel.width : max(46, min(64, columns * 2 / 5))
    if rest.width - width < Self.leastTileColumns, width > 0 { width = rest.width }
    let column = CellRect(left: rest.right - width, top: 0, right: rest.right, bottom: rest.bottom)
    rest.right = column.left
    let edges = (0...open.count).map { column.height * $0 / max(1, open.count) }
    sides = Dictionary(
      zip(
        open,
        open.indices.map { CellRect(left: column.left, top: edges[$0], right: column.right, bottom: edges[$0 + 1]) })
    ) { $1 }

    log = showsLog ? take(min(rest.height, max(5, rest.height / 3 + 2)), ifThereAre: 0) : nil
    tiles = rest
  }

  /// How many of the log's entries show at once.
  package var logRows: Int { max(1, (log?.height ?? 0) - 2) }
}
