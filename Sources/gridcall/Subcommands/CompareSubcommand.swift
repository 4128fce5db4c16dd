import CallScript
import CallStage
import CallText

private enum CompareFormat: String, CaseIterable {
  case table, json, csv
}

/// The names of the properties are the JSON's, and may never change.
private struct CompareReport: Encodable {
  struct Entry: Encodable {
    let layout: String
    let measures: Readings
  }

  let version: Int = JSON.version
  let screen: JSON.Size
  let participants: Int
  let layouts: [Entry]

  var table: Table {
    let columns: [[String]] = layouts.map(\.measures.texts)
    return Table(
      headings: [""] + layouts.map(\.layout),
      rows: Readings.headings.enumerated().map { row, name in [.text(name)] + columns.map { .number($0[row]) } })
  }

  var csv: String {
    Table(headings: ["layout"] + Readings.headings, rows: layouts.map { [.text($0.layout)] + $0.measures.fields }).csv
  }
}

extension Subcommand {
  static let compare: Subcommand = Subcommand(
    name: "compare", summary: "put the layouts side by side on one call",
    options: [
      .participants, .format(CompareFormat.allCases.map(\.rawValue)), .scenario, .at, .media, .ascii, .layoutCommand,
    ],
    settings: Option.settings(listing: ["layout"]),
    examples: [
      "gridcall compare -n 9 --screen tablet --shapes mixed", "gridcall compare --scenario standup.call --format csv",
    ]
  ) { invocation in
    let format: CompareFormat = try invocation.format(default: .table)
    let setup: CallSetup = try CallSetup(invocation, except: ["layout"])
    let file: ScenarioFile = try setup.scenarioFile()

    let results: [(scene: Scene, readings: Readings)] = try setup.layoutsToCompare().map { layout in
      var timeline: Timeline = try setup.adding([layout]).timeline(file, isMeasured: true, holdsLayout: true)
      let scene: Scene = try timeline.run.stage.checkedScene()
      return (scene, Readings(scene, meter: timeline.run.reading().meter))
    }
    let first: Scene = results[0].scene
    let report: CompareReport = CompareReport(
      screen: JSON.Size(first.screen), participants: first.stage.session.participants.count,
      layouts: results.map { CompareReport.Entry(layout: $0.scene.settings.layout.rawValue, measures: $0.readings) })

    switch format {
    case .json: try Console.print(try JSON.text(report))
    case .csv: try Console.print(report.csv)
    case .table:
      let sketches: [(String, Sketch)] = results.map {
        ($0.scene.settings.layout.rawValue, Sketch($0.scene, columns: 39, rows: 16, isASCII: invocation.has(.ascii)))
      }
      let moment: String = first.stage.now > 0 ? ", at \(first.stage.now.durationText)" : ""
      let title: String = "\(report.participants.counting("person", "people")) on \(first.screen.screenText)\(moment)"
      try Console.print(lines: [title, ""] + report.table.lines + Sketch.sideBySide(sketches, width: 80))
    }
    return .fine
  }
}
