import CallLayout
import CallStage
import CallText

/// Draws one tile as a closed box. As it shrinks it sheds the badge, the size, the initials and last of all the name.
struct TileView {
  let box: TileBox
  let isSelected: Bool
  let isConnected: Bool

  private var tile: Tile { box.tile }

  func draw(on canvas: inout Canvas) {
    let rect: CellRect = box.rect
    guard rect.width >= 2, rect.height >= 2 else {
      return canvas.fill(rect, with: isSelected ? "═" : "█", Style(ink: tile.ink))
    }

    canvas.fill(rect.inset(columns: 1, rows: 1))
    drawBorder(on: &canvas)

    var body: CellRect = rect.inset(columns: rect.width >= 14 ? 2 : 1, rows: 1)
    guard body.height > 1 else {
      return drawSingleRow(in: body.height == 1 ? body : rect.inset(columns: 1, rows: 0).row(rect.top), on: &canvas)
    }

    if tile.captionHeight > 0, body.height > 2 {
      body.bottom -= drawCaption(in: body, on: &canvas)
    } else {
      canvas.write(name(width: body.width), in: body)
      body.top += 1
    }
    drawBody(in: body, on: &canvas)
  }

  private func drawBorder(on canvas: inout Canvas) {
    let isSpeaking: Bool = tile.person.isSpeaking && !tile.seat.isShare
    let style: Style = isSpeaking ? Style(ink: .good) : isSelected ? .bold : tile.role == .float ? .plain : .dim
    canvas.stroke(box.rect, with: isSelected ? .double : isSpeaking ? .heavy : .light, style)
  }

  private var states: [TileState] { TileState.states(of: tile, isConnected: isConnected) }

  private var size: Line { Line(tile.frame.size.label, .dim) }

  private var initials: Line { Line(tile.seat.isShare ? "screen" : tile.initials, Style(ink: tile.ink, weight: .bold)) }

  /// The fullest form of the name that fits.
  private func name(width: Int, style: Style = .bold) -> Line {
    let isOwn: Bool = tile.person.isPublisher && !tile.seat.isShare
    let mark: Line = isOwn ? Line("★ ", Style(ink: tile.ink)) : Line()
    let full: Line = mark + Line(tile.label, style)
    let firstName: Line = mark + Line(String(tile.label.prefix { $0 != " " }), style)
    let forms: [Line] =
      (isOwn ? [full + Line(" publisher", .dim)] : []) + [full]
      + (tile.seat.isShare || firstName.width < 2 ? [] : [firstName])
    return forms.first { $0.width <= width } ?? (width < 5 && !tile.seat.isShare ? initials : full)
  }

  private func drawSingleRow(in row: CellRect, on canvas: inout Canvas) {
    let style: Style = Style(ink: tile.ink, weight: .bold)
    let states: Line = TileState.line(states, width: row.width - name(width: row.width / 2).width - 1)
    let name: Line = name(width: row.width - (states.width > 0 ? states.width + 1 : 0), style: style)
    let detail: Line = states.width > 0 ? states : name.width + 2 + size.width <= row.width ? size : Line()
    canvas.write(
      name,
      in: CellRect(
        left: row.left, top: row.top, width: row.width - (detail.width > 0 ? detail.width + 1 : 0), height: 1))
    canvas.write(detail, in: row, aligned: .right)

    let middle: CellRect = row.centering(width: initials.width, height: 1)
    if middle.left > row.left + name.width + 1, middle.right < row.right - detail.width - 1 {
      canvas.write(initials, in: middle)
    }
  }

  /// Writes the name and the caption at the foot of a waterfall tile, and returns the rows taken.
  private func drawCaption(in body: CellRect, on canvas: inout Canvas) -> Int {
    let share: Double = tile.captionHeight / max(tile.frame.height, tile.captionHeight)
    let rows: Int = min(body.height - 1, max(1, Projection.edge(share * Double(box.rect.height)) - 1))
    let caption: DisplayText = DisplayText(tile.seat.caption)
    var lines: [Line] = caption.wrapped(to: body.width).map { Line($0) }
    if lines.count > max(1, rows - 1) {
      let kept: Int = max(1, rows - 1)
      lines = lines.prefix(kept - 1) + [Line(joining: Array(lines[(kept - 1)...]), with: Line(" "))]
    }
    if lines.count < rows { lines.insert(name(width: body.width), at: 0) }

    for (offset, line) in lines.enumerated() { canvas.write(line, in: body.row(body.bottom - lines.count + offset)) }
    return lines.count
  }

  /// Draws the initials in the middle of the tile, and the states and the size on the last row.
  private func drawBody(in body: CellRect, on canvas: inout Canvas) {
    let foot: CellRect = body.row(body.bottom - 1)
    let states: Line = TileState.line(states, width: foot.width)
    let middleRow: Int = max(body.top, min(box.rect.top + (box.rect.height - 1) / 2, body.bottom - 2))
    let middle: CellRect = body.row(middleRow).centering(width: min(initials.width, body.width), height: 1)
    let sharesFoot: Bool = middleRow == foot.top

    canvas.write(states, in: foot)
    let showsInitials: Bool = !sharesFoot || states.width == 0 || foot.left + states.width < middle.left
    if showsInitials { drawInitials(in: middle, room: body, on: &canvas) }
    let taken: Int = max(foot.left + states.width, sharesFoot && showsInitials ? middle.right : .min)
    if taken + (taken > foot.left ? 2 : 0) + size.width <= foot.right { canvas.write(size, in: foot, aligned: .right) }
  }

  private func drawInitials(in middle: CellRect, room: CellRect, on canvas: inout Canvas) {
    let badge: CellRect = middle.inset(columns: -3, rows: -1)
    let hasRoom: Bool = badge.top >= room.top && badge.bottom < room.bottom && badge.width <= room.width
    // A camera that is off has no badge, which makes it stand out from across the room.
    guard hasRoom, tile.seat.isShare || tile.person.isCameraOn else { return canvas.write(initials, in: middle) }

    canvas.fill(badge, Style(paper: tile.ink))
    canvas.write(initials.restyled { _ in Style(ink: .white, paper: tile.ink, weight: .bold) }, in: middle)
  }
}
