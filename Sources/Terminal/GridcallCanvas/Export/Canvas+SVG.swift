import GridcallText

extension Canvas {
  /// The canvas as a picture of a dark terminal.
  package var svg: String {
    var drawing = TerminalDrawing()
    for row in bounds.rows {
      for run in runs(inRow: row) { drawing.add(run, row: row) }
    }
    return drawing.document(columns: bounds.width, rows: bounds.height)
  }
}

/// Backgrounds, half blocks and borders are drawn as shapes, since no font is sure to make them meet.
private struct TerminalDrawing {
  private static let cell: (width: Int, height: Int) = (8, 16)
  private static let margin: Int = 8
  private static let ink: RGB = 0xD8DCE3
  private static let dimInk: RGB = 0x8B919C
  private static let paper: RGB = 0x15171C

  /// Each border glyph's path from its cell's top left corner, and its thickness.
  private static let strokes: [Glyph: (path: String, thickness: Int)] = {
    let borders: [(Border, Int)] = [(.light, 1), (.heavy, 2), (.double, 3)]
    let entries: [(Glyph, (String, Int))] = borders.flatMap { border, thickness in
      [
        (border.horizontal, "m0 8h8"), (border.vertical, "m4 0v16"), (border.left.top, "m4 16v-8h4"),
        (border.left.bottom, "m4 0v8h4"), (border.right.top, "m0 8h4v8"), (border.right.bottom, "m0 8h4v-8"),
      ].map { ($0, ($1, thickness)) }
    }
    return Dictionary(entries) { first, _ in first }
  }()

  /// Path data, by the attributes that paint it.
  private var backgrounds: [String: String] = [:]
  private var shapes: [String: String] = [:]
  private var texts: [String] = []

  mutating func add(_ run: Canvas.Stretch, row: Int) {
    let ink: String = (run.style.ink.rgb ?? (run.style.weight == .dim ? Self.dimInk : Self.ink)).hex
    let top = row * Self.cell.height
    var left = run.column * Self.cell.width
    if let paper = run.style.paper.rgb {
      let width = run.text.width * Self.cell.width
      backgrounds["fill=\"\(paper.hex)\"", default: ""] += "M\(left) \(top)h\(width)v16h-\(width)z"
    }

    var word: [Glyph] = []
    for glyph in run.glyphs + [" "] {
      let stroke: (path: String, thickness: Int)? = Self.strokes[glyph]
      let isText = stroke == nil && glyph != " " && glyph != Cell.halfBlock
      if isText {
        word.append(glyph)
      } else {
        addText(&word, endingAt: left, top: top, ink: ink, weight: run.style.weight)
      }
      if let stroke {
        // Some renderers drop a crisp line that lies between two pixels, so lines are put on whole ones instead.
        let shift = stroke.thickness % 2 == 1 ? " transform=\"translate(.5 .5)\"" : ""
        shapes["fill=\"none\" stroke=\"\(ink)\" stroke-width=\"\(stroke.thickness)\"\(shift)", default: ""] +=
          "M\(left) \(top)\(stroke.path)"
      } else if glyph == Cell.halfBlock {
        shapes["fill=\"\(ink)\"", default: ""] += "M\(left) \(top + 8)h8v8h-8z"
      }
      left += Int(glyph.width) * Self.cell.width
    }
  }

  private mutating func addText(_ word: inout [Glyph], endingAt right: Int, top: Int, ink: String, weight: Style.Weight)
  {
    guard !word.isEmpty else { return }

    let text = DisplayText(glyphs: word)
    let width = text.width * Self.cell.width
    texts.append(
      "<text x=\"\(right - width)\" y=\"\(top + 12)\" textLength=\"\(width)\" fill=\"\(ink)\""
        + (weight == .bold ? " font-weight=\"bold\">" : ">") + text.description.markupEscaped + "</text>")
    word = []
  }

  func document(columns: Int, rows: Int) -> String {
    let width = columns * Self.cell.width + 2 * Self.margin
    let height = rows * Self.cell.height + 2 * Self.margin
    func paths(_ table: [String: String]) -> [String] {
      table.sorted { $0.key < $1.key }.map {
        "<path \($0)\($0.contains("stroke") ? "" : " shape-rendering=\"crispEdges\"") d=\"\($1)\"/>"
      }
    }

    let head: [String] = [
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"\(width)\" height=\"\(height)\" viewBox=\"0 0 \(width) \(height)\">",
      "<rect width=\"\(width)\" height=\"\(height)\" rx=\"6\" fill=\"\(Self.paper.hex)\"/>",
      "<g transform=\"translate(\(Self.margin) \(Self.margin))\" font-size=\"13.3\" "
        + "font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">",
    ]
    return (head + paths(backgrounds) + paths(shapes) + texts + ["</g>", "</svg>", ""]).joined(separator: "\n")
  }
}
