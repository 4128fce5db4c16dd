import CallLayout
import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation

/// Lets people join one by one, and measures as it goes.
package struct Sweep {
  /// The measures of one count.
  package struct Point {
    /// How many people there are.
    package let count: Int
    /// The screen.
    package let screen: LayoutSize
    /// Its name, or else its size as it is typed.
    package let screenText: String
    /// Every measure.
    package let readings: Readings
    /// The share by which the last person to join shrank the smallest face.
    package let drop: Double
    /// What the design asks for that could not be done.
    package let caveat: String?
    /// The call, if it is to be drawn.
    package let scene: Scene?
  }

  /// The counts of people, in rising order.
  private let counts: [Int]

  /// Creates a sweep.
  package init(counts: [Int]) { self.counts = counts }

  /// Gives what `keep` makes of each count, for a scenario that only makes settings.
  package func run<Row>(_ design: Scenario, on call: Call, draws: Bool, keep: (Point) -> Row) throws -> [Row] {
    var run = Run(call, isMeasured: true)
    for step in design.withoutRules.steps { try run.perform(step, isSetUp: true) }

    return try counts.map { keep(try point(count: $0, run: &run, draws: draws)) }
  }

  /// Measures one person short of the count too, so that a cliff is found wherever the counts begin or skip.
  private func point(count: Int, run: inout Run, draws: Bool) throws -> Point {
    var before = 0.0
    while case let missing = count - run.call.session.world.count, missing > 0 {
      if missing == 1 { before = run.call.seenPage().smallestFace?.side ?? 0 }
      let join = Command.join(Arrival(id: run.call.session.nextID).cast)
      try run.perform(Step(action: .command(join), origin: .outside, time: 0), isSetUp: missing > 1)
    }

    let readings = run.readings()
    try run.call.requireLayout()
    return Point(
      count: count, screen: run.call.session.screen, screenText: run.call.session.screenText, readings: readings,
      drop: before > 0 && readings[.face] > 0 ? max(0, 1 - readings[.face] / before) : 0, caveat: run.call.caveat(),
      scene: draws ? run.call.scene() : nil)
  }
}
