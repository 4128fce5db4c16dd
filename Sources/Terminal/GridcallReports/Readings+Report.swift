import GridcallChecking
import GridcallScript
import GridcallText

/// In JSON and CSV each measure goes under the name that rules use for it.
extension Readings: Encodable {
  private struct Name: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  static let headings: [String] = Measure.allCases.map(\.rawValue) + ["stage"]

  /// The values for a person, with the stage last.
  var texts: [String] {
    let holders = stage.count > 1 ? "\(stage[0]) +\(stage.count - 1)" : stage.first ?? Rule.nobody
    return zip(Measure.allCases, values).map { $0.text($1) } + [holders]
  }

  var fields: [Table.Field] { values.map { .number($0.text(decimals: 6)) } + [.text(stage.joined(separator: " "))] }

  package func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: Name.self)
    for (measure, value) in zip(Measure.allCases, values) {
      try container.encode(value, forKey: Name(stringValue: measure.rawValue))
    }
    try container.encode(stage, forKey: Name(stringValue: "stage"))
  }
}
