import CallText

/// What `sweep` measured.
struct SweepReport: Encodable {
  /// The names of the properties are the JSON's, and may never change.
  struct Row: Encodable {
    let screen: String
    let width: Double
    let height: Double
    let layout: String
    let participants: Int
    let measures: Readings
    /// The share by which the last person to join shrank the smallest picture.
    let drop: Double
    let cliff: Bool
    /// SVG for the contact sheet; nil for every other format.
    let drawing: String?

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

  var rows: [Row] { series.flatMap { $0.joined() } }

  var explanation: String {
    "The shorter side of the smallest picture, in points. A cliff is where one more person shrinks it by \(cliff.percentText(decimals: 2)) or more."
  }

  var table: [String] {
    let blocks: [String] = series.flatMap { layouts in
      let rows: [[Table.Field]] = layouts[0].indices.map { index in
        [.number(String(layouts[0][index].participants))]
          + layouts.map { rows in
            let mark: String = rows[index].cliff ? " v" + rows[index].drop.percentText() : ""
            return .number(
              rows[index].measures[.smallest].text(decimals: 0) + mark + Self.markRoom.dropFirst(mark.count))
          }
      }
      return ["", layouts[0][0].screenTitle]
        + Table(headings: ["people"] + layouts.map { $0[0].layout + Self.markRoom }, rows: rows).lines
    }
    let legend: String =
      "\(explanation) Here v marks \(rows.count(where: \.cliff).counting("cliff")), each with its drop."
    return DisplayText(legend).wrapped(to: 80).map(\.description) + blocks
  }

  var csv: String {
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

  func encode(to encoder: any Encoder) throws {
    var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(JSON.version, forKey: .version)
    try container.encode(cliff, forKey: .cliff)
    try container.encode(rows, forKey: .rows)
  }
}
