import GridcallCanvas
import GridcallScenarios
import Testing

@testable import GridcallLive

/// Plain `gridcall`, with the multiparty layout on the terminal's own screen.
struct PlainViewTests {
  func call(of count: Int, columns: Int = 80, rows: Int = 24) throws -> Driver {
    try Driver((1..<count).map { "join p\($0)" }.joined(separator: ";"), columns: columns, rows: rows)
  }

  @Test(arguments: [(80, 24), (81, 25), (97, 31), (160, 48)]) func equalTilesGetEqualBoxesThatLineUp(
    columns: Int, rows: Int
  ) throws {
    for count in 2...16 {
      var driver = try call(of: count, columns: columns, rows: rows)
      let boxes = driver.call.view().boxes.map(\.rect)
      #expect(Set(boxes.map(\.height)).count == 1, "\(count)")
      #expect(Set(boxes.suffix(boxes.count - boxes.count % 2).map(\.width)).count == 1 || count > 14, "\(count)")
      #expect(Set(boxes.map(\.left)).count <= 2 && Set(boxes.map(\.right)).count <= 2, "\(count)")

      let tops = Set(boxes.map(\.top)).sorted()
      #expect(zip(tops, tops.dropFirst()).allSatisfy { $1 - $0 == boxes[0].height }, "\(count)")
    }
  }

  @Test(arguments: 8...26) func everyBoxIsClosedWhereverTheViewIsScrolled(rows: Int) throws {
    var driver = try call(of: 30, rows: rows)
    for _ in 0..<15 {
      let lines = driver.canvas.lines
      let borders = lines.filter { $0.hasPrefix("┌") || $0.hasPrefix("└") }
      #expect(borders.allSatisfy { $0.allSatisfy("┌─┐└┘".contains) }, "\(driver.screen)")
      #expect(borders.count == 2 * lines.count { $0.hasPrefix("│") })
      #expect(lines.contains { $0.contains(" above ") || $0.contains(" below ") })
      driver.type("k")
    }
  }

  @Test func theNewestPersonIsInViewHoweverTheyArrived() throws {
    func showsNewest(_ driver: inout Driver) -> Bool {
      let view = driver.call.view()
      let newest = view.boxes.first { $0.tile.id == driver.call.timeline.run.call.session.world.ids.last }
      return newest.map { $0.rect.intersection(view.tileArea) == $0.rect } ?? false
    }

    var driver = try call(of: 20)
    #expect(showsNewest(&driver))
    for line in [":people 30\n", ":join zed\n", "a", ":auto on\n:wait 30m\n"] {
      driver.press(.home)
      #expect(!showsNewest(&driver))
      driver.type(line)
      #expect(showsNewest(&driver), "\(line)")
    }

    var playback = Driver(playing: try scenario((1...30).map { "wait 1s; join p\($0)" }.joined(separator: ";")))
    playback.pass(25_000)
    #expect(showsNewest(&playback))

    var paged = try Driver("layout grid page-size=4")
    paged.type(":people 11\n")
    #expect(showsNewest(&paged))
  }

  @Test func aRuleThatHasNotAppliedIsNotCountedAsHolding() throws {
    var driver = try Driver(design: "always tiles <= 3\nalways visible /share", "join a")
    #expect(driver.screen.contains("✓ 1 rule · 1 not tested"))
    driver.type("R")
    #expect(driver.screen.contains("1 holds, 1 not tested"))
    driver.type(":share a on\n")
    #expect(driver.screen.contains("✓ 2 rules") && !driver.screen.contains("not tested"))
    driver.type(":always cut = 0\n")
    #expect(driver.screen.contains("not tested yet: there was no subject in view"))
  }
}
