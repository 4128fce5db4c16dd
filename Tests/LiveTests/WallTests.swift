import GridcallCanvas
import GridcallLive
import GridcallRig
import GridcallScenarios
import GridcallScript
import GridcallSimulation
import Testing

/// Simulated screens in the terminal: alone, on the wall and beside panels.
struct WallTests {
  @Test func aSimulatedScreenShowsTheTrueLayout() throws {
    var driver = try Driver(
      design: BuiltInDesign.meeting.text, "screen phone;" + joins("a b c d e f g h i j k l"), columns: 80, rows: 24)
    #expect(driver.scene.pageCount == 1)
    #expect(Set(driver.call.view().boxes.map(\.rect.left)).count == 2, "\(driver.screen)")
    #expect(driver.screen.contains("+4"))
  }

  @Test(arguments: ["multiparty", "gallery gap=8", "grid gap=8"])
  func equalTilesGetEqualBoxesAndGaps(layout: String) throws {
    var dice = Dice(seed: 5)
    for _ in 0..<25 {
      let screen = dice.pick(["phone", "tablet", "laptop"])
      var driver = try Driver(
        "screen \(screen); layout \(layout)", columns: dice.int(80...160), rows: dice.int(24...60))
      for person in 1...dice.int(1...15) { driver.type(":join p\(person)\n") }
      let boxes = driver.call.view().boxes
      for equals in Dictionary(grouping: boxes, by: \.tile.frame.size.label).values {
        #expect(Set(equals.map { [$0.rect.width, $0.rect.height] }).count == 1)
        let tops = Set(equals.map(\.rect.top)).sorted()
        #expect(Set(zip(tops, tops.dropFirst()).map { $1 - $0 }).count <= 1, "\(driver.screen)")
      }
    }
  }

  @Test func eachPaneIsWhatThatScreenAloneWouldShow() throws {
    let screens = ["phone", "phone-landscape", "tablet", "laptop"]
    var dice = Dice(seed: 9)
    var wall = try Driver(design: BuiltInDesign.standard.text, columns: 200, rows: 60)
    var alone = try screens.map { try Driver(design: BuiltInDesign.standard.text, "screen \($0)") }
    wall.type("W")
    for _ in 0..<40 {
      let person = "p\(dice.int(1...6))"
      let lines = ["join \(person)", "leave \(person)", "share \(person) on", "speak \(person)", "pin \(person)"]
      let keys = dice.pick(lines.map { ":\($0)\n" } + [":join\n", ":join\n", ":wait 3s\n", "u"])
      wall.type(keys)
      for index in screens.indices {
        alone[index].type(keys)
        let pane = wall.call.wallScenes[index]
        #expect(pane.tiles.map(\.id) == alone[index].scene.tiles.map(\.id))
        #expect(pane.tiles.map(\.frame) == alone[index].scene.tiles.map(\.frame))
      }
    }
  }

  @Test func onTheWallARuleStandsAsOnItsWorstScreen() throws {
    var driver = try Driver(design: "gridcall 1\nlayout grid\nalways face >= 250\n", joins("a b c"), columns: 160)
    driver.type("WR")
    #expect(driver.screen.contains("Rules · 1 broken"))
    #expect(driver.screen.contains(" on phone"))
  }

  @Test(arguments: [
    ("screen iphone-15", "", "iphone-15 iphone-15-landscape tablet laptop"),
    ("screen ipad", "r", "phone phone-landscape ipad laptop"),
    ("screen pip", "", "pip phone phone-landscape tablet laptop"),
    ("screen android; target screens=ipad,desktop", "", "android ipad desktop"),
    ("screen ipad", ":target screens=ipad,desktop\n", "ipad desktop"),
  ])
  func theWallKeepsTheUsersOwnDeviceAndTheRules(call: String, keys: String, screens: String) throws {
    var driver = try Driver(design: "always overlap = 0", call)
    driver.type(keys + "W")
    #expect(driver.call.wallScenes.map(\.screenText).joined(separator: " ") == screens)
    #expect(driver.screen.contains("✓ 1 rule"))
  }

  @Test func aSmallerScreenIsNeverDrawnLarger() {
    var dice = Dice(seed: 8)
    for _ in 0..<200 {
      let screens = (0..<dice.int(1...6)).map { _ in dice.pick(Screens.named.map(\.size) + Device.all.map(\.size)) }
      let area = CellRect(width: dice.int(40...200), height: dice.int(15...60))
      let panes = Array(zip(screens, WallView.cells(for: screens, in: area, cellPixels: nil)))
      for (index, (screen, cells)) in panes.enumerated() {
        #expect(!cells.isEmpty)
        #expect(cells.intersection(area) == cells)
        #expect(panes[..<index].allSatisfy { $1.intersection(cells).isEmpty })
        #expect(panes.allSatisfy { $0.width > screen.width || $1.width <= cells.width })
        #expect(panes.allSatisfy { $0.height > screen.height || $1.height <= cells.height })
      }
    }
  }

  @Test(
    arguments: [
      ("", "", []), ("screen phone", ":set safe-area=9,0,9,0\n", ["--screen=phone", "--safe-area=9,0,9,0"]),
      ("target screens=ipad", "s", []), ("screen pip\ntarget screens=ipad", "", ["--screen=pip"]),
      ("", "W", ["--screen=phone,phone-landscape,tablet,laptop"]),
    ] as [(String, String, [String])])
  func aSearchIsGivenWhatExploreWouldBe(design: String, keys: String, options: [String]) throws {
    var driver = try Driver(design: design + "\nalways overlap = 0")
    driver.type(keys + "F")
    guard case .search(let text, let given)? = driver.call.requests.first else { throw RigFailure("no search") }
    #expect(given == options)
    #expect(text.contains("target") == design.contains("target"))
  }

  @Test func shiftAndTheArrowsStopAtAThreshold() throws {
    var driver = try Driver("screen 585x400; when width < 600 then set inset=4")
    var widths: [Double] = []
    for _ in 0..<4 {
      driver.press(.shifted(.right))
      widths.append(driver.scene.screen.width)
    }
    #expect(widths == [595, 599, 600, 610])
    #expect(driver.screen.contains("▾600"))
  }

  @Test func aDragOfTheEdgeIsOneAction() throws {
    var driver = try Driver("screen phone")
    let edge = driver.call.view().projection.window.right
    driver.press(.click(column: edge, row: 5), .drag(column: edge + 2, row: 5), .drag(column: edge + 5, row: 5))
    #expect(driver.scene.screen.width > 500)
    driver.type("u")
    #expect(driver.scene.screen.width == 390)
  }

  @Test func theTimeLineTakesClicksAndDrags() throws {
    var driver = Driver(playing: try scenario("wait 10s; join a; wait 10s; share a on; wait 10s"))
    try driver.click(on: "+")
    driver.press(.drag(column: 45, row: 21))
    #expect(driver.ids == "you a")
    driver.press(.drag(column: 0, row: 21))
    #expect(driver.call.timeline.now == 0)
  }

  @Test func aScreenShowsThatItHasMorePages() throws {
    var driver = try Driver("screen phone; set page-size=2;" + joins("a b c d"))
    try driver.click(on: "page 2 ▸")
    #expect(driver.ids == "b c")
    #expect(driver.screen.contains("◂ page 1"))
  }

  @Test func aHintCanBeClicked() throws {
    var driver = try Driver()
    try driver.click(on: "join")
    #expect(driver.scene.tiles.count == 2)
  }

  @Test func panelsNeverCoverEachOtherOrTheTiles() throws {
    var dice = Dice(seed: 2)
    for _ in 0..<300 {
      let sides = Dock.Side.allCases.filter { _ in dice.int(0...1) == 0 }
      let dock = Dock(
        columns: dice.int(1...200), rows: dice.int(1...60), isPlayback: dice.int(0...1) == 0,
        captionRows: dice.int(0...2), sides: sides, showsLog: dice.int(0...1) == 0)
      let areas = [dock.tiles, dock.log].compactMap { $0 } + dock.sides.values
      for (index, area) in areas.enumerated() {
        #expect(areas[..<index].allSatisfy { $0.intersection(area).isEmpty })
      }
    }
  }
}
