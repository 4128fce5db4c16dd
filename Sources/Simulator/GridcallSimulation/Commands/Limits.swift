/// The bounds on what a user may ask for. Each is refused at once, with a message that states it.
package enum Limits {
  /// People in one call, the publisher included.
  package static let participants: Int = 10_000
  /// Streams in one call, and so the most tiles and pages.
  package static let streams: Int = 2 * participants
  /// Streams that one person has beside their first camera.
  package static let furtherStreams: Int = 64
  /// A person's rank.
  package static let rank: ClosedRange<Int> = -1_000_000...1_000_000
  /// A screen's side in points. No other length may be longer.
  package static let screenSide: ClosedRange<Double> = 1...100_000
  /// A shape's longer side over its shorter one.
  package static let shapeRatio: Double = 20
  /// Characters in a name or an id.
  package static let nameLength: Int = 256
  /// Characters in a caption.
  package static let captionLength: Int = 1024
  /// Bars at one time, and roles and `when` lines in one call.
  package static let designLines: Int = 64
  /// Bytes in a scenario file.
  package static let scenarioBytes: Int = 16 * 1024 * 1024
  /// Rules in a scenario. Each has its place in a report, which this keeps within memory.
  package static let rules: Int = 100_000
  /// Simulated milliseconds in a scenario.
  package static let scenarioTime: Int = 24 * 3_600_000
}
