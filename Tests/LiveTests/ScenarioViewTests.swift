import GridcallCanvas
import GridcallChecking
import GridcallLive
import GridcallScenarios
import GridcallScript
import GridcallSimulation
import Testing

/// How the live view shows what a scenario has set up.
struct ScenarioViewTests {
  @Test func playShowsABrokenRuleAsItHappens() throws {
    var driver = Driver(playing: try scenario("always tiles = 1; wait 2s; join a; wait 2s"))
    driver.pass(1999)
    #expect(!driver.screen.contains("rule broken"))
    driver.pass(1)
    #expect(driver.screen.contains("rule broken (line 1, at 2s): wanted tiles = 1, got 2"))
  }

  @Test func aRuleThatBreaksIsShownHoweverManyComeBeforeIt() throws {
    var driver = try Driver((1...250).map { "always tiles <= \($0 + 10);" }.joined() + "always tiles = 1", columns: 120)
    #expect(driver.screen.contains("✓ 251 rules"))
    driver.type("a")
    #expect(driver.screen.contains("✗ 1 rule broken"))
  }

  @Test func theLiveViewNamesAndRecordsThem() throws {
    var driver = try Driver("join ana; join bot tile=off")
    driver.type(":share ana/board on\n")
    #expect(driver.screen.contains("ana (board)"))
    #expect(driver.screen.contains("2 people"))

    let saved = try driver.call.timeline.recording { $0 }
    #expect(saved.contains("join bot tile=off\n"))
    #expect(try seats(saved) == "you ana ana/board")
  }

  @Test func theStatusBarSaysWhenAWhenOverridesAKey() throws {
    var driver = try Driver("when people <= 2 then layout spotlight self=float; join a")
    driver.type("2")
    #expect(driver.screen.contains("spotlight · when people <= 2"))
    #expect(driver.call.notice?.text == "layout gallery is overridden: it is spotlight when people <= 2")
    driver.type("a")
    #expect(driver.screen.contains("gallery · 3 people"))
  }

  @Test func aTerminalTooSmallForTheBarsIsSurvivedAndRecorded() throws {
    var driver = try Driver("bar a top 200; layout gallery seats=steady; join x")
    for rows in [5, 24] {
      driver.pass(1000)
      driver.resize(80, rows)
    }
    driver.type(":bar b bottom 900\n")
    #expect(driver.ids == "you x")
    #expect(try scene(try driver.call.timeline.recording { $0 }).tiles == driver.call.timeline.run.call.scene().tiles)
  }

  @Test func barsAreDrawnAndLabelled() throws {
    var driver = try Driver(
      "bar title top 32; bar chat right 32; bar controls bottom 48 over; layout gallery page-size=4 overflow=count;"
        + joins("a b c d e f"))
    try expectSnapshot(driver.screen, named: "bars")
  }
}
