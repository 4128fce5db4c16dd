import GridcallCanvas
import GridcallChecking
import GridcallCurses
import GridcallLive
import GridcallProcess
import GridcallScript
import GridcallSimulation
import GridcallText

private enum RenderFormat: String, CaseIterable {
  case text, ansi, svg
}

extension Subcommand {
  static let render: Subcommand = Subcommand(
    name: "render", summary: "print one screen of the live view; no terminal needed",
    options: [
      .participants, .terminal, .format(RenderFormat.allCases.map(\.rawValue)), .scenario, .at, .page, .video, .media,
      .ascii,
      .smallBoxes, .wallDesigns,
    ] + Option.ownLayout,
    examples: ["gridcall render -n 5", "gridcall render -n 9 --layout gallery --video --format ansi"]
  ) { invocation in
    let format: RenderFormat = try invocation.format(default: .text)
    let size: (columns: Int, rows: Int) = try invocation.value(of: .terminal, terminalSize) ?? (80, 24)
    let setup = try CallSetup(forView: invocation)

    let screen = Dock(columns: size.columns, rows: size.rows).screenSize
    let scenario = try setup.scenarioSoFar(try setup.scenarioFile(), terminal: screen)
    var call = LiveCall(try setup.finished(scenario), stretchesSmallBoxes: invocation.has(.smallBoxes) ? false : nil)
    if !setup.panes.isEmpty { call.showWall(setup.panes) }
    call.resize(columns: size.columns, rows: size.rows)
    call.showsPictures = setup.showsPictures(in: call.timeline.scenario)
    // The first drawing finds out which clips are in view, and so must be decoded past their first frame.
    var canvas = setup.media.drawing { call.draw(media: $0) }
    if canvas.isMoving, call.timeline.now > 0 {
      try setup.media.finish()
      canvas = setup.media.drawing { call.draw(media: $0) }
    }
    if format == .text { canvas.reducePicturesToRamp() }
    if invocation.has(.ascii) { canvas.reduceToASCII() }

    if format == .ansi, !TerminalProfile.claimsTrueColor { canvas.reducePicturesToPalette() }

    switch format {
    case .text: try Console.print(lines: canvas.lines)
    case .ansi: try Console.print(lines: canvas.ansiLines)
    case .svg: try Console.print(canvas.svg)
    }
    return .fine
  }

  private static func terminalSize(_ text: String) throws(Problem) -> (columns: Int, rows: Int) {
    let sides = text.split(omittingEmptySubsequences: false) { "xX×".contains($0) }.map { Int($0) }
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
