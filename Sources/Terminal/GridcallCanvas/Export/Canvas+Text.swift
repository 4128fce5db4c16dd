import GridcallText

extension Canvas {
  /// The rows as plain text, without their trailing spaces.
  package var lines: [String] {
    bounds.rows.map { row in
      var glyphs = cells(inRow: row).map(\.glyph).filter { $0.width > 0 }
      while glyphs.last == " " { glyphs.removeLast() }
      return DisplayText(glyphs: glyphs).description
    }
  }

  /// The rows with the escape sequences that style them. Each row ends in the terminal's own look.
  package var ansiLines: [String] {
    bounds.rows.map { row in
      let runs = runs(inRow: row)
      return runs.map { "\u{1B}[\($0.style.ansiParameters)m\($0.text)" }.joined() + "\u{1B}[0m"
    }
  }

  /// Neighbouring cells of one style.
  struct Stretch {
    let column: Int
    let style: Style
    var glyphs: [Glyph]

    var text: DisplayText { DisplayText(glyphs: glyphs) }
  }

  func runs(inRow row: Int) -> [Stretch] {
    var runs: [Stretch] = []
    for (column, cell) in cells(inRow: row).enumerated() where cell.glyph.width > 0 {
      if runs.last?.style != cell.style { runs.append(Stretch(column: column, style: cell.style, glyphs: [])) }
      runs[runs.count - 1].glyphs.append(cell.glyph)
    }
    return runs
  }
}

extension Style {
  fileprivate var ansiParameters: String {
    func parameters(_ ink: Ink, layer: Int) -> String {
      switch ink {
      case .plain: ""
      case .palette(let index): ";\(layer);5;\(index)"
      case .rgb(let color): ";\(layer);2;\(color.red);\(color.green);\(color.blue)"
      }
    }
    return (weight == .bold ? "0;1" : weight == .dim ? "0;2" : "0") + parameters(ink, layer: 38)
      + parameters(paper, layer: 48)
  }
}
