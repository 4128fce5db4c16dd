import GridcallScript

/// Every measure of one moment.
package struct Readings: Equatable, Sendable {
  /// The values, in the order of `Measure.allCases`.
  package let values: [Double]
  /// The ids of the tiles that hold the stage.
  package let stage: [String]

  /// The value of one measure.
  package subscript(measure: Measure) -> Double { Measure.allCases.firstIndex(of: measure).map { values[$0] } ?? 0 }
}
