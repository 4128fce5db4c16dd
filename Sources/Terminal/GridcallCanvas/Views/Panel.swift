/// A titled box of lines.
struct Panel {
  let title: String
  let lines: [Line]
  var isFocused: Bool = false

  /// The cells that the lines need, with the border and a margin.
  var size: (width: Int, height: Int) { (max(title.count + 2, lines.map(\.width).max() ?? 0) + 4, lines.count + 2) }

  func draw(in rect: CellRect, on canvas: inout Canvas) {
    let rect = rect.intersection(canvas.clip)
    guard rect.width >= 2, rect.height >= 2 else { return }

    canvas.fill(rect)
    canvas.stroke(rect, with: .light, isFocused ? Style(ink: .accent) : .plain)
    let body = rect.inset(columns: 2, rows: 1)
    canvas.write(Line(" \(title) ", .bold), in: body.row(rect.top))
    for (row, line) in zip(body.rows, lines) { canvas.write(line, in: body.row(row)) }
  }
}
