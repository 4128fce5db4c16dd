import GridcallChecking
import GridcallJSON
import GridcallScript
import GridcallSimulation
import GridcallText

/// Layouts side by side on one call. The encoded properties are the JSON's fields.
package struct CompareReport: Encodable {
  private struct Entry: Encodable {
    let name: String
    let layout: String
    let screen: String
    let measures: Readings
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
  private let screenCount: Int
  private let hasScenario: Bool

  /// Creates the report of at least one layout, from its results screen by screen. With a scenario it covers the whole call as well as its end.
  package init(_ results: [(name: String, result: Summary)], screenCount: Int, hasScenario: Bool) {
    summaries = results.map(\.result)
    self.screenCount = screenCount
    self.hasScenario = hasScenario
    screen = JSON.Size(summaries[0].scene.screen)
    participants = summaries[0].scene.headcount
    layouts = results.map { name, summary in
      let totals = zip(Summary.totalled.map(\.rawValue), summary.totals)
      let worst = Measure.allCases.map {
        ($0.rawValue, Worst(value: summary[$0].value, time: Double(summary[$0].time) / 1000))
      }
      return Entry(
        name: name, layout: summary.scene.layout.name, screen: summary.scene.screenText, measures: summary.readings,
        hidesPeople: summary.hidesPeople,
        totals: hasScenario ? Dictionary(totals) { first, _ in first } : nil,
        worst: hasScenario ? Dictionary(worst) { first, _ in first } : nil)
    }
  }

  /// A row for each layout on each screen.
  package var csv: String {
    let whole =
      Summary.totalled.map { "total-\($0.rawValue)" }
      + Measure.allCases.flatMap { ["worst-\($0.rawValue)", "worst-\($0.rawValue)-time"] }
    let rows = zip(layouts, summaries).map { entry, summary in
      let numbers = summary.totals + summary.worst.flatMap { [$0.value, Double($0.time) / 1000] }
      return [.text(entry.name), .text(entry.screen)] + entry.measures.fields
        + (hasScenario ? numbers.map { Table.Field.number($0.text(decimals: 6)) } : [])
    }
    return Table(headings: ["layout", "screen"] + Readings.headings + (hasScenario ? whole : []), rows: rows).csv
  }

  /// For each screen, the numbers in columns and then a drawing of each layout.
  package func lines(isASCII: Bool) -> [String] {
    let count = layouts.count / screenCount
    let blocks = stride(from: 0, to: layouts.count, by: count).map { first in
      CompareTables(
        names: layouts[first..<first + count].map(\.name), summaries: Array(summaries[first..<first + count]),
        hasScenario: hasScenario
      ).lines(isASCII: isASCII)
    }
    return Array(blocks.joined(separator: [""]))
  }
}
