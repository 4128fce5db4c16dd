import GridcallChecking
import GridcallScript
import GridcallSimulation
import GridcallText

/// The layouts on one screen, side by side for a person.
struct CompareTables {
  let names: [String]
  let summaries: [Summary]
  let hasScenario: Bool

  /// The numbers in columns, and then a drawing of each layout.
  func lines(isASCII: Bool) -> [String] {
    let scene = summaries[0].scene
    let moment = scene.now > 0 ? ", at \(scene.now.durationText)" : ""
    let title = "\(scene.headcount.counting("person", "people")) on \(scene.screenText)\(moment)"
    let end = table("", Measure.allCases.map(\.rawValue) + ["stage"], columns: summaries.map(\.readings.texts))
    let sketches = zip(names, summaries).map { ($0, Sketch($1.scene, columns: 39, rows: 16, isASCII: isASCII)) }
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
    zip(names, summaries).filter(\.1.hidesPeople).flatMap { name, summary in
      let (count, time) = summary[.hidden]
      let words =
        "! \(name) hides \(Int(count).counting("stream"))\(time > 0 ? " at \(time.clockText)" : ""), on no page and in "
        + "no count. Its other numbers are of those that are left, so they cannot be compared."
      return [""] + DisplayText(words).wrapped(to: 80).map(\.description)
    }
  }

  private func table(_ title: String, _ labels: [String], columns: [[String]]) -> [String] {
    Table(
      headings: [title] + zip(names, summaries).map { ($1.hidesPeople ? "! " : "") + $0 },
      rows: labels.enumerated().map { row, label in [.text(label)] + columns.map { .number($0[row]) } }
    ).lines
  }
}
