import CallLayout
import GridcallCall
import GridcallCanvas
import GridcallSimulation
import GridcallText

/// A small drawing of a scene in text, at the screen's true proportions.
struct Sketch {
  let lines: [String]
  let width: Int

  init(_ scene: Scene, columns: Int, rows: Int, isASCII: Bool) {
    // The height sets the scale, so that two columns are left over for the marks at the screen's sides.
    let columnsPerRow = scene.screen.width / scene.screen.height * Viewport.cell.height / Viewport.cell.width
    let height = max(1, min(rows, Int(Double(columns - 2) / columnsPerRow)))
    let viewport = Viewport(
      columns: min(columns, Int((Double(height) * columnsPerRow).rounded()) + 2), rows: height)
    var canvas = SceneView(scene, in: viewport).canvas
    if isASCII { canvas.reduceToASCII() }
    lines = canvas.lines
    width = canvas.bounds.width
  }

  init(lines: [String]) {
    self.lines = lines
    width = lines.map { DisplayText($0).width }.max() ?? 0
  }

  /// Titled sketches in rows that fit a width.
  static func sideBySide(_ sketches: [(title: String, sketch: Sketch)], width: Int) -> [String] {
    let column: Int = (sketches.map { max($0.sketch.width, DisplayText($0.title).width + 1) }.max() ?? 0) + 1
    let across = max(1, (width + 1) / column)
    return stride(from: 0, to: sketches.count, by: across).flatMap { first in
      let blocks = sketches[first...].prefix(across).map { [" \(DisplayText($0.title))"] + $0.sketch.lines }
      return [""]
        + (0..<(blocks.map(\.count).max() ?? 0)).map { row in
          blocks.map { block in
            let line = row < block.count ? block[row] : ""
            return line + String(repeating: " ", count: column - DisplayText(line).width)
          }.joined().withoutTrailingSpaces
        }
    }
  }
}
