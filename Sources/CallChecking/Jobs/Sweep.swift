import CallLayout
import CallScript
import CallSeating
import CallSimulation

/// Lets people join one by one, on each screen and with each layout, and measures as it goes.
package struct Sweep {
  /// The measures of one count, on one screen with one layout.
  package struct Point {
    /// How many people there are.
    package let count: Int
    /// The screen.
    package let screen: LayoutSize
    /// The layout.
    package let layout: Design.Layout
    /// Every measure.
    package let readings: Readings
    /// The share by which the last person to join shrank the smallest picture.
    package let drop: Double
    /// What the design asks for that could not be done.
    package let caveat: String?
    /// The call, if it is to be drawn.
    package let scene: Scene?
  }

  private let counts: [Int]
  private let settings: [Setting]
  private let screens: [Setting]
  private let layouts: [Setting]

  /// Creates a sweep. The counts are in rising order.
  package init(counts: [Int], settings: [Setting], screens: [Setting], layouts: [Setting]) {
    self.counts = counts
    self.settings = settings
    self.screens = screens
    self.layouts = layouts
  }

  /// How many points there are.
  package var pointCount: Int { counts.count * screens.count * layouts.count }
  /// How many tiles there are in all, at the most.
  package var tileCount: Int { counts.reduce(0, +) * screens.count * layouts.count }

  /// Gives what `keep` makes of each point: by screen, then by layout, then by count.
  package func run<Row>(on call: Call, draws: Bool, keep: (Point) -> Row) throws -> [[[Row]]] {
    try screens.map { screen in
      try layouts.map { layout in
        var run = Run(call, isMeasured: true)
        try run.perform(Step(action: .command(.set(settings + [screen, layout])), origin: .outside, time: 0))
        return try counts.map { keep(try point(count: $0, run: &run, draws: draws)) }
      }
    }
  }

  /// Measures one person short of the count too, so that a cliff is found wherever the counts begin or skip.
  private func point(count: Int, run: inout Run, draws: Bool) throws -> Point {
    var before = 0.0
    while case let missing = count - run.call.session.world.count, missing > 0 {
      if missing == 1 { before = run.call.screenful().smallestPicture }
      let join = Command.join(Arrival(id: run.call.session.nextID))
      try run.perform(Step(action: .command(join), origin: .outside, time: 0), isSetUp: missing > 1)
    }

    let readings = run.readings()
    try run.call.requireLayout()
    return Point(
      count: count, screen: run.call.session.screen, layout: run.call.design.layout, readings: readings,
      drop: before > 0 ? max(0, 1 - readings[.smallest] / before) : 0, caveat: run.call.screenful().caveat,
      scene: draws ? run.call.scene() : nil)
  }
}
