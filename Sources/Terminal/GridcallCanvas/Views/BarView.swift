import CallSeating
import GridcallText

/// Draws one of the app's own bars as a shaded band with its name.
struct BarView {
  let bar: Bar
  let rect: CellRect

  func draw(on canvas: inout Canvas) {
    guard !rect.isEmpty else { return }
    canvas.fill(rect, with: bar.isOverlay ? "▒" : "░", .dim)

    let name = DisplayText(bar.name)
    guard name.width <= rect.width || rect.height <= rect.width / 2 else {
      // In a narrow band at the side, the name runs downwards.
      let letters = name.glyphs.prefix(rect.height)
      let column = rect.centering(width: min(rect.width, 3), height: min(rect.height, letters.count + 2))
      canvas.fill(column)
      for (row, letter) in zip(column.centering(width: column.width, height: letters.count).rows, letters) {
        canvas.write(Line(DisplayText(glyphs: [letter])), in: column.row(row), aligned: .center)
      }
      return
    }

    let forms = [Line(" \(name) ") + Line(bar.isOverlay ? "(over) " : "", .dim), Line(" \(name) ")]
    canvas.write(
      forms.first { $0.width <= rect.width } ?? Line(name), in: rect.row(rect.top + (rect.height - 1) / 2),
      aligned: .center)
  }
}
