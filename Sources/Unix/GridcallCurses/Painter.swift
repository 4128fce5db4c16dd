import CGridcallNcurses
import GridcallCanvas
import GridcallText

/// Copies a canvas into ncurses' window, touching only the cells that differ from the last one.
struct Painter {
  private var pairs: ColorPairs
  private var shown: Canvas?
  /// Neighbouring cells mostly share a style, which saves looking it up.
  private var last: (style: Style, pair: Int32) = (.plain, 0)

  var rationer: PictureRationer

  init(depth: TerminalProfile.Depth) {
    pairs = ColorPairs(depth: depth)
    rationer = PictureRationer(isDirect: depth == .direct)
  }

  /// Blanks the window, so that the next canvas is painted whole.
  mutating func forget() {
    curses_erase()
    shown = nil
    rationer.forget()
  }

  mutating func paint(_ canvas: consuming Canvas) {
    rationer.ration(&canvas)
    copy(canvas)
    guard pairs.hasOverflowed else { return }

    pairs.reset()
    last = (.plain, 0)
    shown = nil
    curses_erase()
    copy(canvas)
  }

  private mutating func copy(_ canvas: Canvas) {
    let (cells, columns): ([Cell], Int) = (canvas.cells, canvas.bounds.width)
    for run in canvas.changes(from: shown) where cells[run.lowerBound].glyph.width > 0 {
      put(cells[run.lowerBound], row: run.lowerBound / columns, column: run.lowerBound % columns, count: run.count)
    }
    shown = canvas
  }

  private mutating func put(_ cell: Cell, row: Int, column: Int, count: Int) {
    if cell.style != last.style {
      let style = cell.style
      let (ink, paper): (Int32, Int32) = (pairs.number(of: style.ink), pairs.number(of: style.paper))
      last = (style, pairs.pair(ink: ink, paper: paper))
    }

    var marks: SIMD4<UInt32> = .zero
    if cell.glyph.hasMarks {
      for (index, scalar) in cell.glyph.scalars.enumerated() { marks[index] = scalar.value }
    }
    curses_put(
      Int32(row), Int32(column), Int32(count), cell.glyph.base.value, marks[1], marks[2], marks[3],
      cell.style.weight == .bold, cell.style.weight == .dim,
      last.pair)
  }
}
