import GridcallCanvas
import GridcallChecking
import GridcallJSON
import GridcallProcess
import GridcallReports
import GridcallScript
import GridcallSimulation

private enum LayoutFormat: String, CaseIterable {
  case table, json, csv, svg
}

extension Subcommand {
  static let layout: Subcommand = Subcommand(
    name: "layout", summary: "print each tile's frame",
    options: [
      .participants, .format(LayoutFormat.allCases.map(\.rawValue)), .scenario, .at, .page, .media, .design,
    ] + Option.ownLayout,
    examples: [
      "gridcall layout -n 5 --screen 375x667", "gridcall layout -n 13 --layout gallery --format svg > call.svg",
    ]
  ) { invocation in
    let format: LayoutFormat = try invocation.format(default: .table)
    let setup = try CallSetup(invocation)
    var timeline = try setup.finished(try setup.scenarioSoFar(try setup.scenarioFile()).withoutRules)
    let scene = timeline.run.call.scene()
    if let page = try invocation.value(of: .page, Values.page), page > scene.pageCount {
      Console.note(["there is no page \(page), so this is page \(scene.page) of \(scene.pageCount)"])
    }

    switch format {
    case .table: try Console.print(lines: FramesReport(scene).table)
    case .json: try Console.print(try JSON.text(FramesReport(scene)))
    case .csv: try Console.print(FramesReport(scene).csv)
    case .svg: try Console.print(ScreenDrawing(scene).document)
    }
    return .fine
  }
}
