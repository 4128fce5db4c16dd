import CallSeating
import GridcallCanvas
import GridcallRig
import GridcallSimulation
import Testing

/// The terminal's own screen, when it holds more rows of tiles than can be read.
struct StretchTests {
  private static let layouts = [
    "multiparty", "gallery", "gallery gap=8 stack=on", "spotlight", "grid", "grid gap=8 inset=8",
    "multiparty self=float", "multiparty page-size=20",
  ]

  private func crowd(_ count: Int) -> String { (1..<count).map { "join p\($0);" }.joined() }

  /// The ids of the tiles whose boxes lie wholly in the window.
  private func inView(_ driver: inout Driver) -> [String] {
    let view = driver.call.view()
    return view.boxes.filter { $0.rect.intersection(view.projection.window).height == $0.rect.height }.map(\.tile.id)
  }

  @Test func fifteenPeopleKeepTheEnginesArrangement() throws {
    var driver = try Driver(crowd(15))
    driver.press(.home)
    try expectSnapshot(driver.screen, named: "stretched")
    #expect(driver.call.view().boxes.first?.rect.width == 80)
  }

  @Test(arguments: layouts) func boxesKeepTheOrderColumnsAndWidthsOfTheirFrames(layout: String) throws {
    var dice = Dice(seed: layout.utf8.count)
    for _ in 0..<25 {
      let shapes = dice.pick(["16:9", "mixed"])
      var driver = try Driver(
        "layout \(layout) shapes=\(shapes);" + crowd(dice.int(1...70)), columns: dice.int(20...160),
        rows: dice.int(5...50))
      for _ in 0..<dice.int(0...3) { driver.press(dice.pick([.pageDown, .wheelDown, .character("a"), .tab])) }

      let view = driver.call.view()
      let page = driver.call.timeline.run.call.pageLayout()
      let places = view.boxes.compactMap { box in page.tiles.firstIndex(of: box.tile.placed) }
      #expect(places.count == view.boxes.count, "every box shows a tile of the engine's own page")

      // Equal tiles get equal boxes, which may move an edge by half a cell for each of them.
      let slack = Double(page.tiles.count) / 2 + 0.501
      let seated = view.boxes.filter { $0.tile.role != .float }
      for box in seated {
        #expect(abs(Double(box.rect.left) - box.tile.frame.x / 8) <= slack)
        #expect(abs(Double(box.rect.width) - box.tile.frame.width / 8) <= 2)
        #expect(box.rect.height >= 3 || !view.projection.isStretched)
        for other in seated {
          if box.tile.frame.maxY <= other.tile.frame.y + 1e-6 { #expect(box.rect.bottom <= other.rect.top) }
          if box.tile.frame.maxX <= other.tile.frame.x + 1e-6 { #expect(box.rect.right <= other.rect.left) }
          if box.tile.frame.x == other.tile.frame.x, box.tile.frame.width == other.tile.frame.width {
            #expect(box.rect.left == other.rect.left)
          }
        }
      }
    }
  }

  @Test(arguments: 8...40) func equalRowsAreDrawnEquallyHighAndNoneIsCut(rows: Int) throws {
    var driver = try Driver(crowd(41), columns: 80, rows: rows)
    for step in 0..<3 {
      driver.press(step == 0 ? .wheelDown : .pageDown)
      let view = driver.call.view()
      let heights = view.boxes.map { $0.rect.intersection(view.tileArea).height }.filter { $0 > 0 }
      #expect(Set(heights) == [Projection.legibleRows], "\(driver.screen)")
    }
  }

  @Test(arguments: layouts) func pageDownShowsEveryone(layout: String) throws {
    var dice = Dice(seed: 7)
    for _ in 0..<6 {
      let count = dice.int(15...60)
      var driver = try Driver("layout \(layout) shapes=mixed;" + crowd(count), columns: 80, rows: dice.int(12...30))
      driver.press(.home)
      var seen: Set<String> = []
      for _ in 0..<count {
        let view = driver.call.view()
        seen.formUnion(view.boxes.filter { $0.rect.intersection(view.tileArea).height >= 2 }.map(\.tile.id))
        driver.call.handle(.pageDown)
      }
      #expect(seen.count == count)
    }
  }

  @Test func itScrollsByWholeRowsAndCountsTheRest() throws {
    var driver = try Driver(crowd(30))
    #expect(driver.screen.contains("↑ 16 above"))
    driver.press(.home)
    #expect(driver.screen.contains("↓ 16 below"))
    driver.press(.wheelDown)
    #expect(inView(&driver) == (2...15).map { "p\($0)" })
    #expect(driver.screen.contains("↑ 2 above"))
    #expect(driver.screen.contains("↓ 14 below"))
    driver.press(.pageDown)
    #expect(inView(&driver) == (16...29).map { "p\($0)" })
    #expect(!driver.screen.contains("below"))
    driver.press(.character("k"), .pageUp)
    #expect(inView(&driver).first == "you")
    driver.type(":page 2\n")
    #expect(inView(&driver).first == "p14")
    driver.type("z")
    #expect(inView(&driver).count == 30)
  }

  @Test func theNewestOrTheSelectedStaysInView() throws {
    var dice = Dice(seed: 4)
    var driver = try Driver(crowd(25))
    driver.type("a")
    for step in 0..<80 {
      if step == 40 { driver.type("\t\t\t") }
      switch dice.int(0...3) {
      case 0: driver.resize(dice.int(40...120), dice.int(8...40))
      case 1: driver.type(dice.pick(["1", "2", "7"]))
      default: driver.type(driver.call.selection == nil ? dice.pick(["a", "a", "d"]) : "a")
      }
      let wanted = try #require(driver.call.selection ?? driver.call.timeline.run.call.session.world.ids.last)
      #expect(inView(&driver).contains(wanted), "\(driver.screen)")
    }
  }

  @Test func aPageIsScrolledThroughBeforeItTurns() throws {
    var driver = try Driver("set page-size=20;" + crowd(30))
    driver.press(.pageDown)
    #expect(driver.scene.page == 1)
    driver.press(.pageDown)
    #expect(driver.scene.page == 2)
    driver.press(.pageUp)
    #expect(inView(&driver).last == "p19")
  }
}
