import CallChecking
import CallLive
import CallScript
import CallSeating
import CallSimulation
import Testing

struct RuleTests {
  func breaches(_ text: String) throws -> [String] {
    var timeline = Timeline(try scenario(text), on: Call())
    timeline.seek(to: timeline.scenario.duration)
    return timeline.run.breaches.map { "\($0.time) \($0.got)" }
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
    ("join a", "stage = none", "stage = a"),
    ("layout gallery page-size=1; join a", "visible a = no", "visible a"),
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
      "layout gallery page-size=1; join a; speak a; wait 4s; page 2; wait 9s", "speaker-hidden = 3s",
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
    let hidden = "layout gallery page-size=1; join a; speak a;"
    #expect(try breaches(hidden + "always speaker-hidden <= 500ms; wait 10m") == ["1501 0.501s"])
    #expect(
      try breaches("layout spotlight; join a; wait 1s; pin you; always stage-changes = 1; wait 1h") == ["61000 0"])
  }

  @Test func playShowsABrokenRuleAsItHappens() throws {
    var driver = Driver(playing: try scenario("always tiles = 1; wait 2s; join a; wait 2s"))
    driver.pass(1999)
    #expect(!driver.screen.contains("rule broken"))
    driver.pass(1)
    #expect(driver.screen.contains("rule broken (line 1, at 2s): wanted tiles = 1, got 2"))
  }
}
