import CallLayout
import CallSeating
import GridcallCall
import GridcallScenarios
import GridcallScript
import GridcallSimulation
import Testing

@testable import GridcallChecking

/// The calls that `explore` makes up.
struct GeneratedCallTests {
  /// Plays a generated call under a design, and calls `watch` after each move that the call has taken.
  func play(_ number: Int, under design: String, addsRotations: Bool = false, watch: (Move, inout Call) throws -> Void)
    throws
  {
    var run = Run(Call(), isMeasured: false)
    try run.play(try scenario(design).withoutRules)
    var generator = CallGenerator(seed: 1, number: number, people: 1...7, roles: run.call.session.settings.roles)
    for count in 1...generator.length {
      let move = addsRotations && count % 10 == 0 ? .command(.rotate) : generator.next(in: &run.call).move
      if run.make(move) { try watch(move, &run.call) }
    }
  }

  @Test func everyCommandThatCanChangeTheScreenIsGenerated() throws {
    let makeTheDesign = [
      "gridcall", "self", "layout", "set", "bar", "when", "target", "screen", "expect", "always", "use", "role",
    ]
    // `auto` is speech and `at` is a wait by other means, and `say` changes no tile.
    let addNothing = ["auto", "at", "say"]

    var generated: Set<String> = []
    for number in 0..<30 {
      try play(number, under: "set page-size=3; role host stage=on") { move, _ in
        generated.insert(String(move.text.prefix { $0 != " " }))
      }
    }
    #expect(Set(CommandSyntax.all.map(\.name)).subtracting(generated) == Set(makeTheDesign + addNothing))
  }

  @Test(arguments: [BuiltInDesign.standard, .meeting, .visit].map(\.text))
  func anAppGetsTheFramesThatWereChecked(design: String) throws {
    var rotations = 0
    for number in 0..<4 {
      let setUp = design + "screen iphone-15"
      var app = App(session: try played(setUp).run.call.session)
      try play(number, under: setUp, addsRotations: true) { move, call in
        if move == .command(.rotate) { rotations += 1 }
        try app.make(move)
        let checked = call.scene().tiles.filter { !$0.isCount }
        try #require(app.grid.tiles.map(\.id.description) == checked.map(\.id), "call \(number), \(move.text)")
        try #require(app.grid.tiles.map(\.frame) == checked.map(\.frame), "call \(number), \(move.text)")
        try #require(app.grid.tiles.map(\.picture) == checked.map(\.placed.placement), "call \(number), \(move.text)")
      }
    }
    #expect(rotations > 5)
  }
}

/// An app whose SDK is the pretend session. It uses nothing of its grid but the public API.
private struct App {
  var session: Session
  var grid: CallGrid<String>

  init(session: Session) {
    self.session = session
    grid = CallGrid(local: "you", design: session.settings.design)
    grid.resize(to: session.screen, safeArea: session.settings.safeArea)
  }

  mutating func make(_ move: Move) throws {
    switch move {
    case .command(let command):
      try session.apply(command)
      if command == .rotate { grid.resize(to: session.screen, safeArea: session.settings.safeArea) }
      passEventsOn()
    case .wait(let time):
      let end = session.now + time
      while session.now < end {
        session.advance(to: min(end, session.nextTimer ?? end))
        passEventsOn()
      }
    }
  }

  private mutating func passEventsOn() {
    let time = Double(session.now) / 1000
    grid.advance(to: time)
    grid.apply(contentsOf: session.takeEvents(), at: time)
  }
}
