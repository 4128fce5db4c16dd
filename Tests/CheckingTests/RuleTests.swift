import CallSeating
import GridcallCall
import GridcallChecking
import GridcallPlayback
import GridcallScenarios
import GridcallScript
import GridcallSimulation
import Testing

struct RuleTests {
  func breaches(_ text: String) throws -> [String] {
    var timeline = Timeline(try scenario(text), on: Call())
    timeline.seek(to: timeline.scenario.duration)
    return timeline.run.breaches.map { "\($0.time) \($0.got)" }
  }

  @Test func ofManyBoundsInAnyOrderEachBreaksAtItsOwnMoment() throws {
    let rules = (1...40).map { "always tiles \($0 % 2 == 0 ? "<" : "<=") \($0 * 7 % 20 + 2);" }
    let wanted = (1...40).map { $0 * 7 % 20 + 2 + $0 % 2 }.sorted().map { "\(1000 * ($0 - 1)) \($0)" }
    #expect(try breaches(rules.joined() + (1...22).map { "wait 1s; join p\($0);" }.joined()) == wanted)
  }

  /// Each is worked by hand. The second rule of each pair must break, which shows that the first could.
  @Test(arguments: [
    ("layout gallery page-size=2; join a; join b", "tiles = 2", "tiles = 3"),
    ("layout gallery page-size=2; join a; join b", "pages > 1", "pages > 2"),
    ("screen 800x800; join a; join b", "smallest = 225", "smallest < 225"),
    ("screen 400x300", "crop <= 25%", "crop < 25%"),
    ("screen 900x900; set fit=fill", "crop = 43.75%", "crop = 44%"),
    ("screen 1600x1800", "coverage = 50%", "coverage >= 0.51"),
    ("join a; join b; self float", "overlap = 0", "overlap > 0"),
    ("layout waterfall; join a; join b; join c; join d", "offscreen = 0", "offscreen >= 1"),
    ("join a; join b; join c; wait 1s", "moved = 3", "moved = 4"),
    ("join a; join b; mute a", "moved = 0", "moved > 0"),
    ("layout spotlight; join a; join b; pin b", "stage = b", "stage = a"),
    ("screen 1600x900; join a; self float", "covered = 3.52%", "covered < 3.5%"),
    ("screen 1600x900; join a; self float", "covered you = 0", "covered a = 0"),
    ("screen 400x900; set fit=fill; bar tools bottom 300 over", "covered = 33.33%", "covered < 33%"),
    ("screen 400x900; set fit=fit; bar tools bottom 300 over", "covered = 0", "covered > 0"),
    ("join a; join b; join c; wait 1s; rotate", "jumps > 0", "jumps = 0"),
    (
      "screen 400x400; layout gallery; self float; shape you 1:1;"
        + joins(
          "a b c d e f g h i j k l m n o p q r s t u v w x y z aa ab ac ad ae af ag ah ai aj ak al am an ao ap aq ar as at au av"
        ), "covered = 100%", "covered < 100%"
    ),
    ("screen 800x800; join a shape=1:1; share a on", "smallest a = 400", "smallest a/share >= 226"),
    ("screen 400x300; set fit=fit", "crop you = 0", "crop you > 0"),
    ("layout gallery page-size=1 self-stage=on; join a", "hidden = 0", "smallest a >= 0"),
    ("screen phone; layout photo-wall; join a shape=20:1", "hidden = 1", "hidden = 0"),
    ("layout gallery page-size=2; join a; join b; speak b; wait 1s", "replaced = 1", "replaced = 0"),
    ("layout gallery page-size=2; join a; join b; wait 1s; page 2", "replaced = 0", "jumps > 0"),
    ("screen 300x400; wait 1s; join a", "travel = 20%", "travel < 20%"),
    ("join a; join b; wait 1s; layout spotlight", "travel = 0", "moved = 0"),
    ("screen 800x800; join a; join b; join c; join d; wait 1s; leave a; wait 59s", "jumps = 2", "jumps <= 1"),
    ("screen 800x800; join a; join b; join c; join d; wait 1s; leave a; wait 60s", "jumps = 0", "jumps > 0"),
    (
      "layout spotlight speaker-delay=1s; join a; join b; speak b; wait 4s; quiet b; wait 1m", "speaker-shown = 75%",
      "speaker-shown > 75%"
    ),
    (
      "layout gallery page-size=2 speaker-delay=1s; join a; join b; speak b; wait 2s", "speaker-shown = 50%",
      "speaker-shown = 1"
    ),
    ("join a", "stage = none", "stage = a"),
    ("layout gallery page-size=1 self-stage=on; join a", "visible a = no", "visible a"),
    ("layout waterfall columns=1; join a", "visible you", "visible a"),
    (
      "layout spotlight; join a; join b; wait 1s; pin b; wait 30s; unpin b; wait 29s", "stage-changes = 2",
      "stage-changes <= 1"
    ),
    (
      "layout spotlight; join a; join b; wait 1s; pin b; wait 30s; unpin b; wait 30s", "stage-changes = 1",
      "stage-changes = 2"
    ),
    (
      "layout gallery page-size=1 self-stage=on speaker-delay=1s; join a; speak a; wait 4s; page 2; wait 9s",
      "speaker-hidden = 3s",
      "speaker-hidden < 3s"
    ),
  ])
  func measures(call: String, holds: String, breaks: String) throws {
    #expect(try breaches("\(call); expect \(holds)") == [])
    #expect(try breaches("\(call); expect \(breaks)").count == 1)
  }

  @Test func alwaysSeesEveryCommandAndTimer() throws {
    #expect(try breaches("always tiles <= 1; join a; leave a; join b") == ["0 2"])
    #expect(try breaches("join a; always tiles = 2; network a lost; wait 1m; join b") == ["30000 1"])
    #expect(try breaches("join a; leave a; always tiles = 1; wait 1s") == [])
  }

  @Test func aRuleThatTimeBreaksIsDatedWhenItDoes() throws {
    let hidden = "layout gallery page-size=1 self-stage=on; join a; speak a;"
    #expect(try breaches(hidden + "always speaker-hidden <= 500ms; wait 10m") == ["1201 0.501s"])
    #expect(
      try breaches("layout spotlight; join a; wait 1s; pin you; always stage-changes = 1; wait 1h") == ["61000 0"])
  }

  @Test func aRuleOnATileWaitsForItsStream() throws {
    let rule = "layout gallery page-size=2 bring=none; always smallest a/share >= 200; join a; wait 1s;"
    #expect(try breaches(rule) == [] && breaches(rule + "share a on") == ["1000 out of view"])
    #expect(try breaches("join a; expect smallest a/share >= 200") == ["0 not in the call"])
  }

  @Test(arguments: [
    ("screen 800x800; join a shape=9:16; expect smallest > 300", "a has a picture of 225x400"),
    (
      "screen 400x400; set fit=fill; expect smallest > 300",
      "you have a picture of 400x225 if uncropped; the measure face counts it as it is drawn"
    ),
    ("screen 400x300; expect crop = 0", "you lose 25% of your picture to a tile of 400x300"),
    ("screen 1600x900; join a; self float; expect covered = 0", "3.5% of a's picture lies under you"),
    ("set page-size=2; join a; join b; expect visible b", "b is on page 2"),
    ("set page-size=2; join a; join b; always replaced = 0; speak b; wait 1s", "a went out of view"),
    ("screen 300x400; always travel = 0; join a", "you moved 100 points"),
  ])
  func aFailureNamesTheTileAndTheAmount(call: String, detail: String) throws {
    #expect(try played(call).run.breaches.map(\.detail) == [detail])
  }
}
