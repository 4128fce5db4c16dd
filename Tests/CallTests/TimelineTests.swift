import CallCanvas
import CallLive
import CallScript
import CallStage
import Rig
import Testing

struct TimelineTests {
  let busy =
    "layout spotlight page-size=4; auto on;" + (1...300).map { "join g\($0 % 9); wait 1.7s; mute g\($0 % 9);" }.joined()

  @Test func anyMomentIsTheSameFromAnyOther() throws {
    let scenario = try scenario(busy)
    var wanderer = Timeline(scenario, on: Stage())
    var dice = Dice(seed: 2)
    for _ in 0..<25 {
      let time = dice.int(0...scenario.duration)
      var fresh = Timeline(scenario, on: Stage())
      fresh.seek(to: time)
      wanderer.seek(to: time)
      #expect(wanderer.run.stage.session == fresh.run.stage.session)
      #expect(wanderer.run.stage.scene().tiles == fresh.run.stage.scene().tiles)
    }
  }

  @Test func checkpointsAreBounded() throws {
    #expect((8...32).contains(try played("auto on; wait 6h").checkpointCount))
  }

  @Test func aVeryLongLiveCallForgetsItsBeginningAndCanStillUndo() throws {
    var timeline = Timeline(Scenario(), on: Stage(), isLive: true)
    for step in 0...Timeline.mostLiveSteps {
      if step % 1000 == 0 { timeline.seek(to: step) }
      try timeline.edit(.command(.pin("you", step % 2 == 0)))
    }
    #expect(timeline.scenario.steps.count < Timeline.mostLiveSteps * 2 / 3 && timeline.run.stage.pinned == ["you"])
    let didUndo = timeline.undo()
    #expect(didUndo && timeline.run.stage.pinned.isEmpty)
    #expect(throws: (any Error).self) { try Recording.text(of: timeline) { $0 } }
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

  @Test(arguments: 1...12) func aRecordingReplaysToTheSameFrames(seed: Int) throws {
    var driver = try Driver(columns: 120, rows: 40)
    var dice = Dice(seed: seed)
    for _ in 0..<80 {
      driver.pass(dice.int(0...2500))
      driver.type(dice.pick("aaaad\t\t mvStnxpA12345srfocCgGbwu".map(String.init)))
    }
    let text = try Recording.text(of: driver.call.timeline) { $0 }
    var replay = try Driver(text, columns: 120, rows: 40)
    #expect(replay.scene.tiles == driver.scene.tiles)
  }

  @Test func aRecordingIsTidyAndCarriesTheTerminalsSize() throws {
    var driver = try Driver()
    driver.type("a")
    driver.pass(1500)
    for columns in 90...100 { driver.resize(columns, 30) }
    driver.type("2mdu")
    #expect(
      try Recording.text(of: driver.call.timeline) { $0 } == """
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
    var driver = Driver(
      LiveCall(
        playing: Timeline(try scenario("wait 2s; join a; join b; wait 8s; leave a"), on: Stage()), isPaused: false))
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
