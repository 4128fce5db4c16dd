import CallSeating
import GridcallKeys
import GridcallSimulation
import GridcallText

/// Writes beside a simulated screen what cannot be seen on it: its other pages, and why its tiles show no faces.
struct Margins {
  /// A note in fewer columns than this would be a word to a line.
  private static let narrowestNote: Int = 20
  private static let widestNote: Int = 30

  let view: SceneView

  private var window: CellRect { view.projection.window }
  /// The cells on either side of the screen, clear of the dotted lines at its edges.
  private var left: CellRect { CellRect(left: 1, top: 0, right: window.left - 2, bottom: view.area.bottom) }
  private var right: CellRect {
    CellRect(left: window.right + 2, top: 0, right: view.area.right - 1, bottom: view.area.bottom)
  }

  /// Whether there is room for the note on faces. Otherwise the status bar has it.
  var hasRoomForNote: Bool { left.width >= Self.narrowestNote && left.height >= 12 }

  func drawPages(on canvas: inout Canvas) {
    let (page, count) = (view.scene.page, view.scene.pageCount)
    guard view.viewport.isSimulated, count > 1 else { return }

    let style = Style(ink: .warning, weight: .bold)
    let next = Line(page < count ? "page \(page + 1) ▸" : "", style)
    let previous = Line(page > 1 ? "◂ page \(page - 1)" : "", style)
    let middle = window.top + window.height / 2
    // A screen that fills the width has them below it. Without a row there, the status bar says the page.
    let foot = window.row(window.bottom).intersection(view.area)
    let fitsBeside = min(left.width, right.width) >= max(next.width, previous.width)
    let places: [(Line, CellRect, Line.Alignment, Key)] = [
      (previous, fitsBeside ? left.row(middle) : foot, fitsBeside ? .right : .left, .pageUp),
      (next, fitsBeside ? right.row(middle) : foot, fitsBeside ? .left : .right, .pageDown),
    ]
    for (line, row, alignment, key) in places where line.width > 0 && line.width <= row.width {
      let start = row.left + alignment.offset(spare: row.width - line.width)
      let cells = CellRect(left: start, top: row.top, width: line.width, height: 1)
      canvas.write(line, in: cells)
      canvas.targets.append((cells, .key(key)))
    }
  }

  func drawNote(facesNeed size: String, on canvas: inout Canvas) {
    let words = "Too small for faces. They need a terminal of \(size), or one with sixel or kitty graphics."
    let lines = DisplayText(words).wrapped(to: min(left.width, Self.widestNote))
    for (row, line) in zip(left.rows.dropFirst(), lines) { canvas.write(Line(line, .dim), in: left.row(row)) }
  }
}
