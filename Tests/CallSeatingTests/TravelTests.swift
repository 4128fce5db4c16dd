import CallLayout
import CallSeating
import GridcallRig
import Testing

/// How the steady grid of `standard` weighs faces against travel.
struct TravelTests {
  static let screens = [LayoutSize(width: 1440, height: 900), LayoutSize(width: 390, height: 844)]

  @Test(arguments: screens) func yourFloatLiesWithinTheSeatThatItThenTakes(screen: LayoutSize) throws {
    var grid = CallGrid(local: 0, design: .standard, screen: screen)
    grid.apply(.joined(1), at: 1)
    let float = try #require(grid.tiles.first { $0.role == .float }).frame
    grid.apply(.joined(2), at: 2)
    let seat = try #require(grid.tiles.first { $0.id.owner == 0 }).frame
    #expect(float.maxX < screen.width / 2 && float.maxY < screen.height / 2)
    #expect(float.distance(to: seat) < max(screen.width, screen.height) / 4)
  }

  @Test(arguments: screens) func tilesTravelFarLessForNearlyTheSameFaces(screen: LayoutSize) {
    var plain = Design.standard
    plain.seats = Design().seats
    let meetings = Meetings(count: 7)
    let (before, after) = (meetings.run(plain, on: screen), meetings.run(.standard, on: screen))
    #expect(after.travel < 0.6 * before.travel)
    #expect(after.face > 0.97 * before.face)
  }

  @Test(arguments: screens, 1...3) func tilesStayEqualAndOnlyAnOuterRowIsShort(screen: LayoutSize, seed: Int) {
    var dice = Dice(seed: seed)
    var grid = CallGrid(local: 0, design: .standard, screen: screen)
    var people = [1, 2]
    grid.apply(contentsOf: people.map { .joined($0) }, at: 0)
    for id in 3..<40 {
      if people.count == 2 || (people.count < 13 && dice.int(0...2) > 0) {
        people.append(id)
        grid.apply(.joined(id, shape: dice.pick([.landscape, .landscape, .portrait])), at: 1)
      } else {
        grid.apply(.left(people.remove(at: dice.int(0...people.count - 1))), at: 1)
      }
      let frames = grid.tiles.map(\.frame)
      let rows = Dictionary(grouping: frames) { $0.y.rounded() }.sorted { $0.key < $1.key }.map(\.value.count)
      let columns = rows.max() ?? 0
      #expect(frames.allSatisfy { abs($0.size.area - frames[0].size.area) < 0.01 })
      #expect([rows.dropFirst(), rows.dropLast()].contains { $0.allSatisfy { $0 == columns } }, "\(rows)")
      #expect((columns - 1) * rows.count < frames.count, "\(rows)")
    }
  }
}
