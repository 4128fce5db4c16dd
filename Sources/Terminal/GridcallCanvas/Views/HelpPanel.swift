import GridcallKeys
import GridcallText

/// The key table in as many columns as fit, in pages where it must be.
package struct HelpPanel {
  private static let labelWidth: Int = 10
  private static let columnWidth: Int = 38

  private let area: CellRect
  private let pages: [[Line]]

  /// Lays the help out in a terminal of the given size.
  package init(columns: Int, rows: Int, includesPlayback: Bool) {
    area = CellRect(width: columns, height: rows)
    let across = max(1, min(3, (columns - 4) / Self.columnWidth))
    let groups: [[Line]] = KeyTable.groups.dropLast(includesPlayback ? 0 : 1).map { group in
      [Line(group.title, Style(ink: .palette(32), weight: .bold))]
        + group.bindings.flatMap { binding in
          DisplayText(binding.summary).wrapped(to: Self.columnWidth - Self.labelWidth - 1).enumerated().map {
            Line($0 == 0 ? binding.label : "", .bold).padded(to: Self.labelWidth) + Line($1)
          }
        }
    }
    let notes = [Line()] + TileState.legend.map { Line($0, .dim) }
    let stacks = Self.stack(groups + [notes], across: across, height: max(1, rows - 2))

    pages = stride(from: 0, to: stacks.count, by: across).map { first in
      let shown = stacks[first...].prefix(across)
      return (0..<(shown.map(\.count).max() ?? 0)).map { row in
        shown.enumerated().reduce(Line()) { line, stack in
          line.padded(to: stack.offset * Self.columnWidth) + (row < stack.element.count ? stack.element[row] : Line())
        }
      }
    }
  }

  /// How many pages the help takes.
  package var pageCount: Int { pages.count }

  func draw(page: Int, on canvas: inout Canvas) {
    let page = min(page, pageCount - 1)
    let title = pageCount > 1 ? "Keys \(page + 1)/\(pageCount) · PgDn turns · Esc closes" : "Keys · Esc closes"
    let panel = Panel(title: title, lines: pages[page])
    // Slivers of tiles at the panel's sides would only be clutter.
    let width = panel.size.width + 8 > area.width ? area.width : panel.size.width
    panel.draw(in: area.centering(width: width, height: panel.size.height), on: &canvas)
  }

  /// The lowest columns that show everything at once; failing that, columns of the full height.
  private static func stack(_ groups: [[Line]], across: Int, height: Int) -> [[Line]] {
    for limit in 1...height {
      var stacks: [[Line]] = [[]]
      for group in groups {
        let top = stacks.removeLast()
        stacks +=
          top.isEmpty ? [group] : top.count + 1 + group.count <= limit ? [top + [Line()] + group] : [top, group]
      }
      if stacks.count <= across, stacks.allSatisfy({ $0.count <= limit }) { return stacks }
    }
    let lines = groups.flatMap { $0 }
    return stride(from: 0, to: lines.count, by: height).map { Array(lines[$0...].prefix(height)) }
  }
}
