import GridcallChecking
import GridcallJSON
import GridcallScript
import GridcallSimulation
import GridcallText

/// Layouts side by side on one call. The names of the encoded properties are the JSON's, and may never change.
package struct CompareReport: Encodable {
  private struct Entry: Encodable {
    let name: String
    let layout: String
    let measures: Readings
    /// Whether at any moment someone had no tile on any page, which flatters every other number.
    let hidesPeople: Bool
    let totals: [String: Double]?
    let worst: [String: Worst]?
  }

  private struct Worst: Encodable {
    let value: Double
    let time: Double
  }

  private enum CodingKeys: CodingKey {
    case version, screen, participants, layouts
  }

  private let version: Int = JSON.version
  private let screen: JSON.Size
  private let participants: Int
  private let layouts: [Entry]
  private let summaries: [Summary]
  private let hasScenario: Bool

  /// Creates the report of at least one layout. With a scenario it covers the whole call as well as its end.
  package init(_ results: [(name: String, result: Summary)], hasScenario: Bool) {
    summaries = results.map(\.result)
    self.hasScenario = hasScenario
    screen = JSON.Size(summaries[0].scene.screen)
    participants = summaries[0].scene.headcount
    layouts = results.map { name, summary in
      let totals = zip(Summary.totalled.map(\.rawValue), summary.totals)
      let worst = Measure.allCases.map {
        ($0.rawValue, Worst(value: summary[$0].value, time: Double(summary[$0].time) / 1000))
      }
      return Entry(
        name: name, layout: summary.scene.layout.name, measures: summary.readings,
        hidesPeople: summary[.hidden].value > 0,
        totals: hasScenario ? Dictionary(totals) { first, _ in first } : nil,
        worst: hasScenario ? Dictionary(worst) { first, _ in first } : nil)
    }
  }

  /// A row for each layout.
  package var csv: String {
    let whole =
      Summary.totalled.map { "total-\($0.rawValue)" }
      + Measure.allCases.flatMap { ["worst-\($0.rawValue)", "worst-\($0.rawValue)-time"] }
    let rows = zip(layouts, summaries).map { entry, summary in
      let numbers = summary.totals + summary.worst.flatMap { [$0.value, Double($0.time) / 1000] }
      return [.text(entry.name)] + entry.measures.firstFields + entry.measures.laterFields
        + (hasScenario ? numbers.map { Table.Field.number($0.text(decimals: 6)) } : [])
    }
    let headings = ["layout"] + Readings.firstHeadings + Readings.laterHeadings + (hasScenario ? whole : [])
    // The other columns keep the places that they had before there was a `cut`.
    let cut = headings.indices.filter { headings[$0].contains(Measure.cut.rawValue) }
    let order = headings.indices.filter { !cut.contains($0) } + cut
    return Table(headings: order.map { headings[$0] }, rows: rows.map { row in order.map { row[$0] } }).csv
  }

  /// The numbers in columns, and then a drawing of each layout.
  package func lines(isASCII: Bool) -> [String] {
    let scene = summaries[0].scene
    let moment = scene.now > 0 ? ", at \(scene.now.durationText)" : ""
    let title = "\(participants.counting("person", "people")) on \(scene.screenText)\(moment)"
    let end = table("", Measure.allCases.map(\.rawValue) + ["stage"], columns: layouts.map(\.measures.texts))
    let sketches = zip(layouts, summaries).map { ($0.name, Sketch($1.scene, columns: 39, rows: 16, isASCII: isASCII)) }
    return [title, ""] + end + (hasScenario && scene.now > 0 ? wholeCall : []) + warnings
      + Sketch.sideBySide(sketches, width: 80)
  }

  private var wholeCall: [String] {
    let totals = summaries.map { zip(Summary.totalled, $0.totals).map { $0.text($1) } }
    let worst = summaries.map { summary in
      Measure.allCases.map { measure in
        let (value, time) = summary[measure]
        return measure.text(value) + (time > 0 ? " at \(time.clockText)" : "")
      }
    }
    return [""] + table("whole call", Summary.totalled.map(\.rawValue), columns: totals) + [""]
      + table("worst moment", Measure.allCases.map(\.rawValue), columns: worst)
  }

  private var warnings: [String] {
    zip(layouts, summaries).filter(\.0.hidesPeople).flatMap { entry, summary in
      let (count, time) = summary[.hidden]
      let words =
        "! \(entry.name) hides \(Int(count).counting("stream"))\(time > 0 ? " at \(time.clockText)" : ""), on no page and in "
        + "no count. Its other numbers are of those that are left, so they cannot be compared."
      return [""] + DisplayText(words).wrapped(to: 80).map(\.description)
    }
  }

  private func table(_ title: String, _ names: [String], columns: [[String]]) -> [String] {
    Table(
      headings: [title] + layouts.map { ($0.hidesPeople ? "! " : "") + $0.name },
      rows: names.enumerated().map { row, name in [.text(name)] + columns.map { .number($0[row]) } }
    ).lines
  }
}
