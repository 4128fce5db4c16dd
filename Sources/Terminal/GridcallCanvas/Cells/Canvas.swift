import CallLayout
import GridcallKeys
import GridcallText

/// One position on the screen.
package struct Cell: Equatable, Sendable {
  /// What is shown. The cell that a wide glyph spills into holds one of width 0.
  package var glyph: Glyph
  /// How it is shown.
  package var style: Style

  /// A cell with nothing in it.
  static let blank: Cell = Cell(glyph: " ", style: .plain)

  /// A cell in which the layers show. It holds an unseen dot, so that ncurses writes over the pixels when it changes.
  package static let layered: Cell = Cell(glyph: ".", style: Style(ink: .screen, paper: .screen))
}

/// A grid of styled cells. Everything that gridcall shows is drawn on one, whether or not there is a terminal.
package struct Canvas: Sendable {
  /// The most columns or rows drawn, which bounds a canvas's memory.
  package static let longestSide: Int = 1000

  /// The whole grid.
  package let bounds: CellRect
  /// The cells, row by row.
  package internal(set) var cells: [Cell]
  /// Where the text cursor goes, when there is one.
  package var cursor: CellRect?

  /// Whether any cell is part of a picture.
  package internal(set) var hasPictures: Bool = false
  /// Whether a picture on it will have changed by the next frame of video.
  package internal(set) var isMoving: Bool = false

  /// What shows in true pixels, from the back to the front, in the cells that are `Cell.layered`.
  package internal(set) var layers: [Layer] = []
  /// The size of a cell, if there are layers.
  package internal(set) var cellPixels: CellPixels?

  /// What a click lands on, from the back to the front.
  package internal(set) var targets: [(rect: CellRect, target: Target)] = []

  /// Drawing outside this is dropped.
  var clip: CellRect

  /// Creates a blank canvas.
  package init(columns: Int, rows: Int) {
    bounds = CellRect(width: columns, height: rows)
    clip = bounds
    cells = Array(repeating: .blank, count: bounds.width * bounds.height)
  }

  /// The cells of one row.
  package func cells(inRow row: Int) -> ArraySlice<Cell> { cells[row * bounds.width..<(row + 1) * bounds.width] }

  /// Puts a glyph in a cell. A wide glyph that it half covers is blanked, so that no row ever changes its width.
  mutating func put(_ glyph: Glyph, _ style: Style, column: Int, row: Int) {
    guard clip.contains(column: column, row: row) else { return }
    guard glyph.width < 2 || column + 1 < clip.right else { return put(" ", style, column: column, row: row) }

    let index = row * bounds.width + column
    if cells[index].glyph.width == 0 { cells[index - 1].glyph = " " }
    let last = index + Int(glyph.width) - 1
    if cells[last].glyph.width == 2 { cells[last + 1].glyph = " " }

    cells[index] = Cell(glyph: glyph, style: style)
    if last > index { cells[last] = Cell(glyph: Glyph(" ", width: 0), style: style) }
  }

  mutating func fill(_ area: CellRect, with glyph: Glyph = " ", _ style: Style = .plain) {
    let area = area.intersection(clip)
    guard !area.isEmpty else { return }

    for row in area.rows {
      // Only the ends of a row can cut a wide glyph in two.
      put(glyph, style, column: area.left, row: row)
      put(glyph, style, column: area.right - 1, row: row)
      let start = row * bounds.width
      cells.withUnsafeMutableBufferPointer {
        $0[start + area.left..<start + area.right].update(repeating: Cell(glyph: glyph, style: style))
      }
    }
  }

  /// Writes a line on the first row of an area, cut to its width.
  mutating func write(_ line: Line, in area: CellRect, aligned alignment: Line.Alignment = .left) {
    guard !area.isEmpty else { return }

    let line = line.truncated(to: area.width)
    var column = area.left + alignment.offset(spare: area.width - line.width)
    for span in line.spans {
      for glyph in span.text.glyphs {
        put(glyph, span.style, column: column, row: area.top)
        column += Int(glyph.width)
      }
    }
  }

  mutating func stroke(_ box: CellRect, with border: Border, _ style: Style) {
    fill(box.row(box.top), with: border.horizontal, style)
    fill(box.row(box.bottom - 1), with: border.horizontal, style)
    for (column, corners) in [(box.left, border.left), (box.right - 1, border.right)] {
      for row in box.intersection(clip).rows { put(border.vertical, style, column: column, row: row) }
      put(corners.top, style, column: column, row: box.top)
      put(corners.bottom, style, column: column, row: box.bottom - 1)
    }
  }

  /// Copies another canvas onto this one, with its top left corner at that of an area.
  mutating func paste(_ other: Canvas, in area: CellRect) {
    let shown = area.intersection(bounds)
    for row in shown.rows where row - area.top < other.bounds.height {
      let source = other.cells(inRow: row - area.top).dropFirst(shown.left - area.left).prefix(shown.width)
      let start = row * bounds.width + shown.left
      cells.replaceSubrange(start..<start + source.count, with: source)
    }
    hasPictures = hasPictures || other.hasPictures
    isMoving = isMoving || other.isMoving
    guard let corner = other.cellPixels?.pixels(of: area) else { return }

    cellPixels = other.cellPixels
    layers += other.layers.map { $0.moved(x: Double(corner.left), y: Double(corner.top)) }
  }

  /// Lays a layer over what is there, and hides the text that it touches.
  mutating func add(_ layer: Layer) {
    guard let cellPixels else { return }

    var layer = layer
    layer.shape.clip = layer.shape.clip.intersection(LayoutRect(cellPixels.pixels(of: clip)))
    layers.append(layer)
    fill(cellPixels.cells(touching: layer.shape.bounds), with: Cell.layered.glyph, Cell.layered.style)
  }

  mutating func clipped(to area: CellRect, _ draw: (inout Canvas) -> Void) {
    let outer = clip
    clip = clip.intersection(area)
    draw(&self)
    clip = outer
  }
}

/// Something on the screen that takes clicks.
package enum Target: Equatable, Sendable {
  /// A hint, which does what its key does.
  case key(Key)
  /// A row of a docked list.
  case row(Int, of: Dock.Side)
  /// The rest of a panel at the side.
  case panel(Dock.Side)
  case log
  /// The time line, whose first and last columns are the start and the end.
  case time
  /// A tile of the wall.
  case tile(String)
}

/// The glyphs of a box. They differ in shape, so that they tell states apart without colour.
struct Border {
  let horizontal: Glyph
  let vertical: Glyph
  let left: (top: Glyph, bottom: Glyph)
  let right: (top: Glyph, bottom: Glyph)

  static let light: Border = Border(horizontal: "─", vertical: "│", left: ("┌", "└"), right: ("┐", "┘"))
  static let heavy: Border = Border(horizontal: "━", vertical: "┃", left: ("┏", "┗"), right: ("┓", "┛"))
  static let dashed: Border = Border(horizontal: "╍", vertical: "╏", left: ("┏", "┗"), right: ("┓", "┛"))
  static let double: Border = Border(horizontal: "═", vertical: "║", left: ("╔", "╚"), right: ("╗", "╝"))
}
