import CallScript
import CallStage

private enum LayoutFormat: String, CaseIterable {
  case table, json, csv, svg
}

extension Subcommand {
  static let layout: Subcommand = Subcommand(
    name: "layout", summary: "print each tile's frame",
    options: [
      .participants, .format(LayoutFormat.allCases.map(\.rawValue)), .scenario, .at, .page, .media, .layoutCommand,
    ],
    examples: [
      "gridcall layout -n 5 --screen 375x667", "gridcall layout -n 13 --layout gallery --format svg > call.svg",
    ]
  ) { invocation in
    let format: LayoutFormat = try invocation.format(default: .table)
    let setup: CallSetup = try CallSetup(invocation)
    var timeline: Timeline = try setup.timeline(try setup.scenarioFile())
    let scene: Scene = try timeline.run.stage.checkedScene()

    switch format {
    case .table: try Console.print(lines: FramesReport(scene).table)
    case .json: try Console.print(try JSON.text(FramesReport(scene)))
    case .csv: try Console.print(FramesReport(scene).csv)
    case .svg: try Console.print(FramesDrawing(scene: scene).document)
    }
    return .fine
  }
}

extension Stage {
  /// The scene, unless a team's own layout has failed at any point so far: the frames would not be theirs.
  mutating func checkedScene() throws -> Scene {
    let scene: Scene = scene()
    if let failure = provider?.failure { throw failure }
    return scene
  }
}
