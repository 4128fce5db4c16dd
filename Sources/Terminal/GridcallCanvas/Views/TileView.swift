import CallLayout
import CallSeating
import GridcallCall
import GridcallSimulation
import GridcallText

/// Draws one tile as a closed box. As it shrinks it sheds the badge, the size, the initials and last of all the name.
struct TileView {
  /// In a smaller box a face is a few blobs.
  static let leastPicture: (columns: Int, rows: Int) = (8, 5)

  /// The boxes that lie over this one. Part of a size would read as another size, so one that they touch is left out.
  var covers: [CellRect] = []

  private let tile: Tile
  /// Whether the box is too small for its picture, and shows the person's colour instead.
  private let isSwatch: Bool
  private let rect: CellRect
  private let captionRows: Int
  private let isSelected: Bool
  private let isCulprit: Bool
  private let pictures: PictureView?
  private let content: PictureView.Content?
  private let states: [TileState]
  private let label: DisplayText
  private let initials: Line
  private let size: Line

  init(_ box: TileBox, isSelected: Bool, isCulprit: Bool, isConnected: Bool, pictures: PictureView?) {
    tile = box.tile
    rect = box.rect
    self.isSelected = isSelected
    self.isCulprit = isCulprit
    self.pictures = pictures
    captionRows = box.captionRows
    label = box.tile.label
    initials = Line(
      box.tile.streamLabel.map { DisplayText($0) } ?? label.initials, Style(ink: box.tile.ink, weight: .bold))
    size = Line(box.tile.frame.size.label, .dim)
    let content = pictures?.content(of: box.tile)
    isSwatch =
      content?.isDrawable == true
      && (rect.width < Self.leastPicture.columns || rect.height - min(1, captionRows) < Self.leastPicture.rows)
    self.content = isSwatch ? nil : content
    states = TileState.states(of: box.tile, isConnected: isConnected, media: content?.media)
  }

  /// Whether the tile will look different in the next frame of video.
  var isMoving: Bool { content?.isMoving ?? false }

  private var hasPicture: Bool { content?.isDrawable ?? false }

  func draw(on canvas: inout Canvas) {
    guard rect.width >= 2, rect.height >= 2 else {
      return canvas.fill(rect, with: isSelected ? "═" : "█", Style(ink: tile.ink))
    }

    var inside = rect.inset(columns: 1, rows: 1)
    drawBorder(on: &canvas)
    let subject = SubjectView(of: tile.placed, in: rect)
    subject?.markCuts(on: &canvas)
    if !hasPicture { subject?.shade(on: &canvas) }
    guard !tile.isCount else {
      let words = Line(label, .bold) + Line(inside.width >= label.width + 7 ? " more" : "", .dim)
      return canvas.write(words, in: inside.row(rect.top + (rect.height - 1) / 2), aligned: .center)
    }
    guard inside.height > 0 else {
      return canvas.write(
        name(width: inside.width, style: Style(ink: tile.ink, weight: .bold), isBrief: true), in: inside.row(rect.top))
    }

    if isSwatch { return drawSwatch(in: inside.intersection(canvas.clip), on: &canvas) }

    let margin = rect.width >= 14 ? 1 : 0
    let footRows = drawCaption(in: inside.inset(columns: margin, rows: 0), on: &canvas)
    inside.bottom -= footRows
    if let content, hasPicture {
      var outer = rect
      if footRows > 0 { outer.bottom = inside.bottom }
      pictures?.draw(content, of: tile, in: inside, outer: outer, on: &canvas)
      return drawInBorder(showsName: footRows == 0, on: &canvas)
    }

    // The words keep to the part that is in view, so a tall tile that is scrolled still says whose it is.
    let body = inside.inset(columns: margin, rows: 0).intersection(canvas.clip)
    if body.height == 1 { drawSingleRow(in: body, on: &canvas) }
    if body.height > 1 { drawBody(in: body, on: &canvas) }
  }

  private func drawBorder(on canvas: inout Canvas) {
    guard !isCulprit else {
      return canvas.stroke(rect, with: isSelected ? .double : .dashed, Style(ink: .bad, weight: .bold))
    }

    let isSpeaking = tile.firstCameraOwner?.isSpeaking == true
    let style: Style = isSpeaking ? Style(ink: .good) : isSelected ? .bold : tile.role == .float ? .plain : .dim
    canvas.stroke(rect, with: isSelected ? .double : isSpeaking ? .heavy : .light, style)
  }

  /// The fullest form of the name that fits, or else the shortest.
  private func name(width: Int, style: Style = .bold, isBrief: Bool = false) -> Line {
    let isOwn = tile.firstCameraOwner?.isPublisher == true
    let mark = isOwn ? Line(width < 5 ? "★" : "★ ", Style(ink: tile.ink)) : Line()
    let full = mark + Line(label, style)
    if let role = tile.firstCameraOwner?.role.map({
      Line(" · ", .dim) + Line(DisplayText($0.text), Style(ink: tile.ink))
    }) {
      // The role is what a design is about, so a surname makes way for it.
      let short = mark + Line(DisplayText(glyphs: label.glyphs.prefix { $0 != " " }), style)
      if let fitting = [full + role, short + role].first(where: { $0.width <= width }) { return fitting }
    }
    if isOwn, !isBrief, full.width + 10 <= width { return full + Line(" publisher", .dim) }

    guard full.width > width, tile.furtherStream == nil else { return full }

    let firstName = mark + Line(DisplayText(glyphs: label.glyphs.prefix { $0 != " " }), style)
    return firstName.width < 2 ? full : firstName
  }

  private func drawSingleRow(in row: CellRect, on canvas: inout Canvas) {
    let states = TileState.line(states, width: row.width - name(width: row.width / 2).width - 1)
    let room = row.width - (states.width > 0 ? states.width + 1 : 0)
    var name: Line = name(width: room, style: Style(ink: tile.ink, weight: .bold), isBrief: row.width < 36)
    if room < 4, name.width > room { name = initials }
    let detail =
      states.width > 0 ? states : name.width + 2 + size.width <= row.width && showsSize(in: row) ? size : Line()
    canvas.write(name, in: CellRect(left: row.left, top: row.top, width: room, height: 1))
    canvas.write(detail, in: row, aligned: .right)

    let middle = row.centering(width: initials.width, height: 1)
    if middle.left > row.left + name.width + 1, middle.right < row.right - detail.width - 1 {
      canvas.write(initials, in: middle)
    }
  }

  /// Writes a waterfall's caption at the foot of the tile, and returns the rows taken. Below a picture, the name
  /// goes there too if there is room.
  private func drawCaption(in body: CellRect, on canvas: inout Canvas) -> Int {
    guard tile.placed.captionHeight > 0, body.height > 2 else { return 0 }

    let rows = min(body.height - 2, max(1, captionRows - 1))
    var lines = DisplayText(tile.caption).wrapped(to: body.width).map { Line($0) }
    if lines.count > rows {
      lines = lines.prefix(rows - 1) + [Line(joining: Array(lines[(rows - 1)...]), with: Line(" "))]
    }
    if hasPicture, lines.count < rows { lines.insert(name(width: body.width), at: 0) }

    for (offset, line) in lines.enumerated() { canvas.write(line, in: body.row(body.bottom - lines.count + offset)) }
    return lines.count
  }

  /// The name on the first row, the initials in the middle, and the states and the size on the last row.
  private func drawBody(in body: CellRect, on canvas: inout Canvas) {
    canvas.write(name(width: body.width), in: body)

    let foot = body.row(body.bottom - 1)
    let states = TileState.line(states, width: foot.width)
    let middle = body.row(body.top + max(1, (body.height - 1) / 2)).centering(
      width: min(initials.width, body.width), height: 1)
    let sharesFoot = middle.top == foot.top

    canvas.write(states, in: foot)
    let showsInitials = !sharesFoot || states.width == 0 || foot.left + states.width < middle.left
    if showsInitials { drawInitials(in: middle, room: body, on: &canvas) }
    let taken: Int = max(foot.left + states.width, sharesFoot && showsInitials ? middle.right : .min)
    guard taken + (taken > foot.left ? 2 : 0) + size.width <= foot.right, showsSize(in: foot) else { return }
    canvas.write(size, in: foot, aligned: .right)
  }

  private func showsSize(in row: CellRect) -> Bool {
    let end = CellRect(left: row.right - size.width - 1, top: row.top, width: size.width + 1, height: 1)
    return covers.allSatisfy { $0.intersection(end).isEmpty }
  }

  private func drawInitials(in middle: CellRect, room: CellRect, on canvas: inout Canvas) {
    let badge = middle.inset(columns: -3, rows: -1)
    let hasRoom = badge.top > room.top && badge.bottom < room.bottom && badge.width <= room.width
    // Among plain boxes, having no badge is what makes a camera that is off stand out.
    guard hasRoom, pictures != nil || (tile.isCameraOn && !tile.isStopped) else {
      return canvas.write(initials, in: middle)
    }

    canvas.fill(badge, Style(paper: tile.ink))
    canvas.write(initials.restyled { _ in Style(ink: .white, paper: tile.ink, weight: .bold) }, in: middle)
  }

  private func drawSwatch(in area: CellRect, on canvas: inout Canvas) {
    guard !area.isEmpty else { return }

    var name = name(width: area.width, isBrief: true)
    if name.width > area.width, area.width < 5 { name = initials }
    let states = TileState.line(states, width: area.height > 1 ? area.width : area.width - name.width - 1)
    let lines =
      area.height > 1 && states.width > 0 ? [name, states] : [Line(joining: [name, states], with: Line(" "))]
    canvas.fill(area, Style(paper: tile.ink))
    for (row, line) in zip(area.centering(width: area.width, height: lines.count).rows, lines) {
      let legible = line.restyled { Style(ink: .white, paper: tile.ink, weight: $0.weight == .bold ? .bold : .regular) }
      canvas.write(legible, in: area.row(row), aligned: .center)
    }
  }

  /// Over a picture, the name goes in the top border and the states in the bottom one, so that nothing hides a face.
  private func drawInBorder(showsName: Bool, on canvas: inout Canvas) {
    let border = rect.intersection(canvas.clip).inset(columns: 1, rows: 0)
    guard !border.isEmpty else { return }

    let space = Line(border.width >= 14 ? " " : "")
    let room = border.width - 2 * space.width
    if showsName {
      let name = name(width: room, style: Style(ink: tile.ink, weight: .bold), isBrief: true)
      canvas.write(space + name.truncated(to: room) + space, in: border.row(border.top))
    }
    let states = TileState.line(states, width: room)
    let detail = states.width == 0 && room >= 24 && showsSize(in: border.row(border.bottom - 1)) ? size : states
    if detail.width > 0 { canvas.write(space + detail + space, in: border.row(border.bottom - 1), aligned: .right) }
  }
}
