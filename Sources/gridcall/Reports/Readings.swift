import CallStage
import CallText

/// Every measure of one scene. In JSON and CSV each goes under the name that rules use for it.
struct Readings: Encodable {
  private struct Name: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  static let headings: [String] = Measure.allCases.map(\.rawValue) + ["stage"]

  private let values: [Double]
  /// The ids of the tiles that hold the stage.
  let stage: [String]

  init(_ scene: Scene, meter: Meter) {
    values = Measure.allCases.map { meter.value(of: $0, in: scene) }
    stage = scene.featured
  }

  subscript(measure: Measure) -> Double { Measure.allCases.firstIndex(of: measure).map { values[$0] } ?? 0 }

  /// The values for a person, in the order of `headings`.
  var texts: [String] {
    zip(Measure.allCases, values).map { $0.text($1) } + [
      stage.count > 1 ? "\(stage[0]) +\(stage.count - 1)" : stage.first ?? "none"
    ]
  }

  /// The values for a spreadsheet, in the order of `headings`.
  var fields: [Table.Field] { values.map { .number($0.text(decimals: 6)) } + [.text(stage.joined(separator: " "))] }

  func encode(to encoder: any Encoder) throws {
    var container: KeyedEncodingContainer<Name> = encoder.container(keyedBy: Name.self)
    for (measure, value) in zip(Measure.allCases, values) {
      try container.encode(value, forKey: Name(stringValue: measure.rawValue))
    }
    try container.encode(stage, forKey: Name(stringValue: "stage"))
  }
}
