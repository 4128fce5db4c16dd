import GridcallKeys
import GridcallText

/// A docked list with a selected row, and words about that row below it. The design and the rules are shown in one.
package struct ListPanel {
  /// One line of the list.
  package struct Row {
    /// What stands before a row.
    package enum Mark {
      case none, heading, inForce, notInForce, holds, breaks
    }

    /// The sign before it.
    package let mark: Mark
    let label: String
    let value: String
    let source: String

    /// Creates a row. A label without a value may run on to a second line.
    package init(_ mark: Mark, _ label: String, value: String = "", source: String = "") {
      self.mark = mark
      self.label = label
      self.value = value
      self.source = source
    }
  }

  private static let sourceWidth: Int = 8

  let title: String
  let rows: [Row]
  let selection: Int
  /// Whether the arrows are its.
  let isFocused: Bool
  /// What the selected row means.
  let meaning: String
  /// The keys that act on the selected row.
  let keys: [(key: Key, label: String, text: String)]

  /// Creates a panel.
  package init(
    title: String, rows: [Row], selection: Int, isFocused: Bool, meaning: String,
    keys: [(key: Key, label: String, text: String)]
  ) {
    self.title = title
    self.rows = rows
    self.selection = selection
    self.isFocused = isFocused
    self.meaning = meaning
    self.keys = keys
  }

  func draw(in rect: CellRect, as side: Dock.Side, on canvas: inout Canvas) {
    guard rect.width >= 6, rect.height >= 3 else { return }

    Panel(title: title, lines: [], isFocused: isFocused).draw(in: rect, on: &canvas)
    canvas.targets.append((rect, .panel(side)))
    var body = rect.inset(columns: 2, rows: 1)
    let meaningRows = body.height >= 16 ? 3 : body.height >= 8 ? 2 : 0
    if meaningRows > 0 {
      body.bottom -= meaningRows + 1
      canvas.fill(body.row(body.bottom), with: "─", .dim)
      for (row, line) in zip((body.bottom + 1)..., DisplayText(meaning).wrapped(to: body.width).prefix(meaningRows)) {
        canvas.write(Line(line), in: body.row(row))
      }
    }
    drawRows(in: body, as: side, on: &canvas)
    if isFocused { HintBar.draw(keys, in: body.row(rect.bottom - 1), isPadded: true, on: &canvas) }
  }

  private func drawRows(in body: CellRect, as side: Dock.Side, on canvas: inout Canvas) {
    let lines = rows.indices.flatMap { index in
      self.lines(of: index, width: body.width).map { (index: index, line: $0) }
    }
    let selected = lines.firstIndex { $0.index == selection } ?? 0
    let first = max(0, min(selected - body.height / 2, lines.count - body.height))
    for (row, entry) in zip(body.rows, lines.dropFirst(first)) {
      canvas.write(entry.line, in: body.row(row))
      canvas.targets.append((body.row(row).inset(columns: -1, rows: 0), .row(entry.index, of: side)))
      guard entry.index == selection else { continue }
      canvas.put(
        "▸", Style(ink: isFocused ? .accent : .plain, weight: isFocused ? .bold : .dim), column: body.left - 1, row: row
      )
    }
    if first > 0 { canvas.put("↑", .plain, column: body.right + 1, row: body.top) }
    if first + body.height < lines.count { canvas.put("↓", .plain, column: body.right + 1, row: body.bottom - 1) }
  }

  private func lines(of index: Int, width: Int) -> [Line] {
    let row = rows[index]
    let isActive = index == selection && isFocused
    let style = isActive ? Style(ink: .accent, weight: .bold) : row.mark == .notInForce ? .dim : .plain
    let mark: Line =
      switch row.mark {
      case .none, .heading: Line()
      case .inForce: Line("● ", Style(ink: .good))
      case .notInForce: Line("○ ", .dim)
      case .holds: Line("✓ ", Style(ink: .good))
      case .breaks: Line("✗ ", Style(ink: .bad, weight: .bold))
      }
    guard row.mark != .heading else { return [Line(row.label, .bold)] }

    if row.mark == .none, !row.value.isEmpty {
      let room = max(0, width - Self.sourceWidth)
      let setting =
        Line(row.label, style).padded(to: 18)
        + Line(row.value, isActive ? style : row.source == "default" ? .dim : .bold)
      return [setting.truncated(to: room).padded(to: width - row.source.count) + Line(row.source, .dim)]
    }
    let tail =
      row.value.isEmpty
      ? Line(row.source, .dim) : Line(row.value, row.mark == .breaks ? Style(ink: .bad, weight: .bold) : .bold)
    let room = max(1, width - mark.width - max(Self.sourceWidth, tail.width + 1))
    return DisplayText(row.label).wrapped(to: room).prefix(4).enumerated().map { number, text in
      number == 0
        ? (mark + Line(text, style)).padded(to: width - tail.width) + tail
        : Line().padded(to: mark.width) + Line(text, style)
    }
  }
}
