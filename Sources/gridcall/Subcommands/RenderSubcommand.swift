import CallCanvas
import CallLive
import CallScript
import CallStage
import CallText

private enum RenderFormat: String, CaseIterable {
  case text, ansi, svg
}

extension Subcommand {
  static let render: Subcommand = Subcommand(
    name: "render", summary: "print one screen of the live view; no terminal needed",
    options: [
      .participants, .terminal, .format(RenderFormat.allCases.map(\.rawValue)), .scenario, .at, .page, .video, .media,
      .ascii,
      .smallBoxes, .layoutCommand,
    ],
    examples: ["gridcall render -n 5", "gridcall render -n 9 --layout gallery --video --format ansi"]
  ) { invocation in
    let format: RenderFormat = try invocation.format(default: .text)
    let size: (columns: Int, rows: Int) = try invocation.value(of: .terminal, terminalSize) ?? (80, 24)
    let viewport: Viewport = ScreenView.viewport(
      columns: size.columns, rows: size.rows, pagesSmallBoxes: !invocation.has(.smallBoxes))
    let setup: CallSetup = try CallSetup(invocation)

    var call: LiveCall = LiveCall(timeline: try setup.timeline(try setup.scenarioFile(), viewport: viewport))
    call.resize(columns: size.columns, rows: size.rows)
    _ = try call.timeline.run.stage.checkedScene()
    var canvas: Canvas = call.draw()
    if invocation.has(.ascii) { canvas.reduceToASCII() }

    switch format {
    case .text: try Console.print(lines: canvas.lines)
    case .ansi: try Console.print(lines: canvas.ansiLines)
    case .svg: try Console.print(canvas.svg)
    }
    return .fine
  }

  private static func terminalSize(_ text: String) throws(Problem) -> (columns: Int, rows: Int) {
    let sides: [Int?] = text.split(omittingEmptySubsequences: false) { "xX×".contains($0) }.map { Int($0) }
    let range: ClosedRange<Int> = 1...Canvas.longestSide
    guard sides.count == 2, let columns = sides[0], let rows = sides[1], range.contains(columns), range.contains(rows)
    else {
      throw Problem(
        "a terminal must be COLSxROWS with each from 1 to \(range.upperBound.groupedText), not \(text.quotedForMessage)"
      )
    }
    return (columns, rows)
  }
}
