import GridcallChecking
import GridcallJSON
import GridcallSimulation
import GridcallText

/// What `sweep` measured.
package struct SweepReport: Encodable {
  /// The properties are the JSON's fields.
  package struct Row: Encodable {
    let screen: String
    let width: Double
    let height: Double
    let layout: String
    let participants: Int
    let measures: Readings
    /// The share by which the last person to join shrank the smallest face.
    let drop: Double
    let cliff: Bool
    /// Whether someone has no tile on any page, which flatters the other numbers.
    let hidesPeople: Bool
    /// SVG for the contact sheet; nil for every other format.
    let drawing: String?

    /// Creates the row of a point. A drop of `cliff` or more is flagged; with nil, none is.
    package init(_ point: Sweep.Point, layout: String, cliff: Double?, drawing: String?) {
      screen = point.screenText
      width = point.screen.width
      height = point.screen.height
      self.layout = layout
      participants = point.count
      measures = point.readings
      hidesPeople = point.readings[.hidden] > 0
      drop = point.drop
      self.cliff = drop > 1e-9 && drop >= (cliff ?? .infinity) - 1e-9
      self.drawing = drawing
    }

    var mark: String { hidesPeople ? " !" + measures[.hidden].text() : cliff ? " v" + drop.percentText() : "" }

    var faceText: String { measures[.face] > 0 ? measures[.face].text(decimals: 0) : "-" }
    var screenTitle: String { screen.first?.isNumber == true ? screen : "\(screen) \(width.text())x\(height.text())" }
  }

  private enum CodingKeys: CodingKey {
    case version, cliff, rows
  }

  /// The room that the table keeps after each number, for a cliff's mark.
  private static let markRoom: String = "     "

  /// The least drop that counts as a cliff.
  let cliff: Double
  /// The rows by screen, then by layout, then by count. No level is empty.
  let series: [[[Row]]]

  /// Creates the report.
  package init(cliff: Double, series: [[[Row]]]) {
    self.cliff = cliff
    self.series = series
  }

  var rows: [Row] { series.flatMap { $0.joined() } }

  var explanation: String {
    "The measure face: the shorter side of the smallest camera picture as it is drawn, in points. A cliff is where one more person shrinks it by \(cliff.percentText(decimals: 2)) or more."
  }

  /// A table for each screen.
  package var table: [String] {
    let blocks: [String] = series.flatMap { layouts in
      let rows: [[Table.Field]] = layouts[0].indices.map { index in
        [.number(String(layouts[0][index].participants))]
          + layouts.map { rows in
            let mark = rows[index].mark
            return .number(
              rows[index].faceText + mark + Self.markRoom.dropFirst(mark.count))
          }
      }
      return ["", layouts[0][0].screenTitle]
        + Table(headings: ["people"] + layouts.map { $0[0].layout + Self.markRoom }, rows: rows).lines
    }
    let legend =
      "\(explanation) Here v marks \(rows.count(where: \.cliff).counting("cliff")), each with its drop."
      + (rows.contains(where: \.hidesPeople)
        ? " !N marks a layout that hides N people, and so cannot be compared." : "")
    return DisplayText(legend).wrapped(to: 80).map(\.description) + blocks
  }

  /// A row for each combination.
  package var csv: String {
    Table(
      headings: ["screen", "width", "height", "layout", "participants"] + Readings.headings + ["drop", "cliff"],
      rows: rows.map { row in
        [
          .text(row.screen), .number(row.width.text()), .number(row.height.text()), .text(row.layout),
          .number(String(row.participants)),
        ]
          + row.measures.fields + [.number(row.drop.text(decimals: 6)), .text(String(row.cliff))]

      }
    ).csv
  }

  package func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(JSON.version, forKey: .version)
    try container.encode(cliff, forKey: .cliff)
    try container.encode(rows, forKey: .rows)
  }
}
