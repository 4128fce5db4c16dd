import CallLayout
import CallSeating
import GridcallCall
import GridcallSimulation
import GridcallText

/// Draws one tile in true pixels. Its words go in cells that lie wholly inside it, and give way to the face.
struct PixelTile {
  private static let paper: Ink = .palette(235)
  private static let labelPaper: Ink = .palette(234)
  /// The rows that a tile needs for its name, and for the marks of its states, to keep off the face.
  private static let rowsForName: Double = 6
  private static let rowsForMarks: Double = 2.5
  private static let columnsForName: Int = 6
  /// The line between tiles that touch. It is lighter than a letterbox and darker than a picture.
  private static let edge: RGB = 0x585858

  let tile: Tile
  let shape: Shape
  /// The frame less the caption.
  let pictureArea: LayoutRect
  /// The whole picture, and the part of it that is not cropped away.
  let picture: (frame: LayoutRect, visible: LayoutRect)
  /// Whether the layout leaves no gap between it and its neighbours.
  let touchesNeighbours: Bool
  let isSelected: Bool
  let isCulprit: Bool
  let isConnected: Bool
  let pictures: PictureView
  let cellPixels: CellPixels

  private var lineWidth: Double { max(2, (Double(cellPixels.height) / 8).rounded()) }

  func draw(on canvas: inout Canvas) {
    let content = pictures.content(of: tile)
    let shown = content?.isDrawable == true && !picture.visible.size.area.isZero ? content : nil
    let room = cells(inside: pictureArea, on: canvas)
    let badge = shown == nil ? badge(in: room) : nil

    var body = Layer(shape: shape, color: Self.paper.rgb ?? 0x000000, figures: badge?.disc.map { [$0] } ?? [])
    if let shown {
      body.figures = pictures.fineFigures(shown, of: tile, in: picture.frame).map { figure in
        var cropped = figure
        cropped.shape.clip = figure.shape.clip.intersection(picture.visible)
        return cropped
      }
      body.isFaded = shown.isFrozen
      canvas.isMoving = canvas.isMoving || (shown.isMoving && !room.isEmpty)
    }
    canvas.add(body)
    for outline in outlines { canvas.add(outline) }

    if let badge { canvas.write(badge.words, in: badge.place) }
    if !tile.isCount, badge?.place.bottom ?? .min < room.bottom {
      let states = TileState.states(of: tile, isConnected: isConnected, media: content?.media)
      // A name lies on its picture, and not on the bars of a letterbox, unless the picture is too small to hold it.
      let onPicture = cells(inside: picture.visible, on: canvas)
      let fitsPicture = shown != nil && onPicture.width >= Self.columnsForName && onPicture.height >= 2
      drawLabel(in: fitsPicture ? onPicture : room, states: states, hasFace: shown != nil, on: &canvas)
    }
    drawCaption(on: &canvas)
  }

  private func cells(inside area: LayoutRect, on canvas: Canvas) -> CellRect {
    cellPixels.cells(inside: area.grown(by: -lineWidth).intersection(shape.clip)).intersection(canvas.clip)
  }

  /// There are always two, even if of no width, so that the layers of other tiles keep their places in the list.
  private var outlines: [Layer] {
    let state: RGB? = isCulprit ? 0xFF5F5F : tile.firstCameraOwner?.isSpeaking == true ? 0x00D75F : nil
    let (outer, inner): (RGB?, RGB?) = isSelected ? (0xFFFFFF, state ?? 0x000000) : (state, nil)
    // A float needs an edge to stand out from the tile below it, and tiles that touch from each other.
    let plainWidth: Double = tile.role == .float || touchesNeighbours ? 1 : 0

    var first = shape
    first.lineWidth = outer == nil ? plainWidth : lineWidth
    var second = first.hole ?? shape
    second.clip = shape.clip
    second.lineWidth = inner == nil ? 0 : state == nil ? 1 : lineWidth
    return [Layer(shape: first, color: outer ?? Self.edge), Layer(shape: second, color: inner ?? 0x000000)]
  }

  /// What stands in for a picture: initials on a disc of the person's colour, or the count of a "+N".
  private func badge(in room: CellRect) -> (words: Line, place: CellRect, disc: Figure?)? {
    let text = tile.isCount ? tile.label : tile.streamLabel.map { DisplayText($0) } ?? tile.label.initials
    guard !room.isEmpty, text.width <= room.width else { return nil }

    let place = room.centering(width: text.width, height: 1)
    let words = LayoutRect(cellPixels.pixels(of: place))
    let least = (words.width * words.width + words.height * words.height).squareRoot() + 4
    let side = max(least, min(0.42 * min(pictureArea.width, pictureArea.height), 6 * words.height))
    let disc = words.centering(LayoutSize(width: side, height: side))
    guard !tile.isCount, pictureArea.contains(disc) else {
      return (Line(text, Style(ink: .white, paper: Self.paper, weight: .bold)), place, nil)
    }
    return (
      Line(text, Style(ink: .white, paper: tile.ink, weight: .bold)), place,
      tile.ink.rgb.map { Figure(Shape(ovalIn: disc), .color($0)) }
    )
  }

  private func drawLabel(in room: CellRect, states: [TileState], hasFace: Bool, on canvas: inout Canvas) {
    let rows = pictureArea.height / Double(cellPixels.height)
    guard !room.isEmpty, rows >= Self.rowsForMarks else { return }

    let states = states.filter { !$0.isDrawnInPixels }
    let showsName = rows >= Self.rowsForName || !hasFace || isSelected
    let space = Line(room.width >= 9 ? " " : "")
    let width = room.width - 2 * space.width
    let marks = TileState.line(states, width: 0)
    let name = showsName ? name(width: width - marks.width - min(1, marks.width)) : Line()
    let detail = TileState.line(states, width: name.width == 0 ? 0 : min(width / 2, width - name.width - 1))
    let label = Line(joining: [name, detail], with: Line(" "))
    guard label.width > 0 else { return }

    let legible = (space + label + space).restyled {
      Style(
        ink: $0.ink == .plain ? .white : $0.ink, paper: Self.labelPaper, weight: $0.weight == .bold ? .bold : .regular)
    }
    canvas.write(legible, in: room.row(room.bottom - 1))
  }

  private func name(width: Int) -> Line {
    let mark = Line(tile.firstCameraOwner?.isPublisher == true ? "★ " : "")
    let forms = [tile.label, DisplayText(glyphs: tile.label.glyphs.prefix { $0 != " " })].map { mark + Line($0) }
    return forms.first { $0.width <= width } ?? (width < 3 ? Line() : forms[0].truncated(to: width))
  }

  private func drawCaption(on canvas: inout Canvas) {
    guard tile.placed.captionHeight > 0 else { return }

    var strip = shape.frame
    (strip.y, strip.height) = (pictureArea.maxY - lineWidth, max(0, shape.frame.maxY - pictureArea.maxY + lineWidth))
    let room = cells(inside: strip, on: canvas)
    guard !room.isEmpty else { return }

    var lines = DisplayText(tile.caption).wrapped(to: room.width).map { Line($0) }
    if lines.count > room.height {
      lines = lines.prefix(room.height - 1) + [Line(joining: Array(lines[(room.height - 1)...]), with: Line(" "))]
    }
    for (row, line) in zip(room.rows, lines) {
      canvas.write(line.restyled { _ in Style(ink: .palette(252), paper: Self.paper) }, in: room.row(row))
    }
  }
}
