import CallSeating
import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallLive
import GridcallPlayback
import GridcallRig
import GridcallScenarios
import GridcallScript
import GridcallSimulation
import Testing

struct TimelineTests {
  let busy =
    "layout spotlight page-size=4; auto on;" + (1...300).map { "join g\($0 % 9); wait 1.7s; mute g\($0 % 9);" }.joined()

  @Test func anyMomentIsTheSameFromAnyOther() throws {
    let scenario = try scenario(busy)
    var wanderer = Timeline(scenario, on: Call())
    var dice = Dice(seed: 2)
    for _ in 0..<25 {
      let time = dice.int(0...scenario.duration)
      var fresh = Timeline(scenario, on: Call())
      fresh.seek(to: time)
      wanderer.seek(to: time)
      #expect(wanderer.run.call.session.world == fresh.run.call.session.world)
      #expect(wanderer.run.call.scene().tiles == fresh.run.call.scene().tiles)
    }
  }

  @Test func checkpointsAreBounded() throws {
    #expect((8...64).contains(try played("auto on; wait 6h").checkpointCount))
  }

  @Test func aVeryLongLiveCallForgetsItsBeginningAndCanStillUndo() throws {
    var timeline = Timeline(Scenario(), on: Call(), isLive: true)
    timeline.mostLiveSteps = 4000
    for step in 0...timeline.mostLiveSteps {
      if step % 1000 == 0 { timeline.seek(to: step) }
      try timeline.edit(.command(.fact(.pinned, of: "you", .flag(step % 2 == 0))))
    }
    #expect(
      timeline.scenario.steps.count < timeline.mostLiveSteps * 2 / 3
        && timeline.run.call.roster.pins == [timeline.run.call.roster.selfView])
    let didUndo = timeline.undo()
    #expect(didUndo && timeline.run.call.roster.pins.isEmpty)
    #expect(throws: (any Error).self) { try timeline.recording { $0 } }
  }

  @Test func undoReturnsToTheMomentBefore() throws {
    var driver = try Driver()
    var dice = Dice(seed: 4)
    var history: [[Tile]] = []
    for _ in 0..<200 {
      driver.pass(dice.int(0...1500))
      let (before, revision) = (driver.scene.tiles, driver.call.timeline.revision)
      driver.type(dice.pick(["a", "a", "a", "d", " ", "m", "S", "t", "1", "2", "3", "A", "o"]))
      if driver.call.timeline.revision != revision { history.append(before) }
    }
    while let before = history.popLast() {
      driver.type("u")
      try #require(driver.scene.tiles == before)
    }
    driver.type("u")
    #expect(driver.screen.contains("nothing to undo"))
  }

  @Test func aRecordingIsTidyAndCarriesTheTerminalsSize() throws {
    var driver = try Driver()
    driver.type("a")
    driver.pass(1500)
    for columns in 90...100 { driver.resize(columns, 30) }
    driver.type("2mdu")
    #expect(
      try driver.call.timeline.recording { $0 } == """
        gridcall 1
        screen 640x352
        join p1 name="Priya Dubois" shape=9:16
        wait 1.5s
        screen 800x448
        layout gallery
        mute you

        """)
  }

  @Test func playbackPausesStepsSpeedsUpAndRewinds() throws {
    var driver = Driver(playing: try scenario("wait 2s; join a; join b; wait 8s; leave a"))
    driver.pass(1999)
    #expect(driver.ids == "you")
    driver.type("\n")
    driver.pass(5000)
    #expect(driver.ids == "you" && driver.call.idleTime == nil)
    driver.type(".")
    #expect(driver.ids == "you a")
    driver.type(">>\n")
    driver.pass(2000)
    #expect(driver.ids == "you b" && driver.screen.contains("ended"))
    driver.type(",")
    #expect(driver.ids == "you a b")
    driver.type("0")
    #expect(driver.ids == "you")
  }
}
