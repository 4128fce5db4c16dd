import CallChecking
import CallJSON
import CallSimulation
import CallText

/// Layouts side by side on one call. The names of the encoded properties are the JSON's, and may never change.
package struct CompareReport: Encodable {
  private struct Entry: Encodable {
    let layout: String
    let measures: Readings
  }

  private enum CodingKeys: CodingKey {
    case version, screen, participants, layouts
  }

  private let version: Int = JSON.version
  private let screen: JSON.Size
  private let participants: Int
  private let layouts: [Entry]
  private let scenes: [Scene]

  /// Creates the report of at least one layout.
  package init(_ results: [(scene: Scene, readings: Readings)]) {
    scenes = results.map(\.scene)
    screen = JSON.Size(scenes[0].screen)
    participants = scenes[0].headcount
    layouts = results.map { Entry(layout: $0.scene.layout.name, measures: $0.readings) }
  }

  /// A row for each layout.
  package var csv: String {
    Table(headings: ["layout"] + Readings.headings, rows: layouts.map { [.text($0.layout)] + $0.measures.fields }).csv
  }

  /// The numbers in columns, and then a drawing of each layout.
  package func lines(isASCII: Bool) -> [String] {
    let columns = layouts.map(\.measures.texts)
    let table = Table(
      headings: [""] + layouts.map(\.layout),
      rows: Readings.headings.enumerated().map { row, name in [.text(name)] + columns.map { .number($0[row]) } })
    let sketches = scenes.map { ($0.layout.name, Sketch($0, columns: 39, rows: 16, isASCII: isASCII)) }
    let moment = scenes[0].now > 0 ? ", at \(scenes[0].now.durationText)" : ""
    let title = "\(participants.counting("person", "people")) on \(scenes[0].screen.screenText)\(moment)"
    return [title, ""] + table.lines + Sketch.sideBySide(sketches, width: 80)
  }
}
