import GridcallChecking
import GridcallScenarios
import GridcallScript
import GridcallSimulation
import Testing

/// Further cameras and shares, and people without a tile, from a scenario's line to the screen.
struct StreamTests {
  @Test(arguments: [
    ("join a; share a/board on; camera a/desk on; share a on", "you a a/board a/desk a/share"),
    ("join a; share a/board on; camera a/desk on; share a/board off", "you a a/desk"),
    ("join a; share a/board on; camera a/desk on; leave a", "you"),
    ("join a; camera a/desk on; camera a off; set camera-off=hide", "you a/desk"),
    ("join bot tile=off; join a; share bot on", "you a bot/share"),
    ("join bot tile=off; join a; join bot tile=on", "you a bot"),
    ("when people = 2 then self hide; join a; join bot tile=off; camera a/desk on", "a a/desk"),
  ])
  func whoHasATile(call: String, tiles: String) throws { #expect(try seats(call) == tiles) }

  @Test(arguments: [
    "layout spotlight; join a; share a on; share a/board on; expect stage = a/board",
    "layout spotlight; join a; share a on; camera a/desk on; expect stage = a/share; pin a/desk; expect stage = a/desk",
    "screen phone; set fit=fill; join a; share a/board on; camera a/desk on; expect crop a/board = 0; expect crop a/desk > 0",
    "join bot tile=off; speak bot; wait 5s; expect hidden = 0; expect speaker-hidden = 0s; expect tiles = 1",
    "layout spotlight; join a; join b; join bot tile=off; speak b; wait 3s; quiet b; speak bot; wait 5s; expect stage = b",
  ])
  func theMeasuresKnowThem(call: String) throws { #expect(try played(call).run.breaches.map(\.summary) == []) }

  @Test func theCountLeavesOutThoseWithoutATile() throws {
    let call = "set page-size=2 overflow=count; join a; join bot tile=off; join b; camera b/desk on"
    #expect(try scene(call).tiles.map(\.name) == ["a", "+3"])
  }

  @Test(arguments: [
    ("join a; share a/board on; camera a/board off", "is a share"), ("join a tile=off; pin a", "no tile to pin"),
    ("join a; share a/ on", "the stream's name"), ("join a; pin a/board", "no participant"),
  ])
  func aBadLineIsRefused(call: String, cause: String) {
    let reader = ScenarioReader(bytes: Array(call.replacing(";", with: "\n").utf8))
    #expect((reader.problems + reader.scenario.rehearse()).map(\.problem.message).joined().contains(cause))
  }

  /// Each once moved a tile for no reason, or kept someone out of view.
  @Test(arguments: [
    "screen laptop; layout gallery;" + joins("a b c d e f") + "wait 1s; shape a 426:240; expect moved = 0",
    "layout gallery page-size=1 self-stage=off bring=speaker,share; join a; join b; share you on; speak b; wait 5s;"
      + "expect visible b",
    "layout gallery page-size=2 self-stage=off bring=speaker,share; join a; wait 1s; share you on; expect visible a",
    "screen laptop; layout spotlight seats=steady camera-off=last; join a shape=4:3; join b shape=1:1; camera a off;"
      + "pin b; wait 1s; pin a; wait 5s; hand you on; expect moved = 0",
  ])
  func theSeatingSettlesAtOnce(call: String) throws { #expect(try played(call).run.breaches.map(\.summary) == []) }
}
