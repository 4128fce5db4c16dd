import CallLayout
import CallSeating
import GridcallRig
import Testing

struct SteadyTests {
  let steady = design(.gallery) { $0.seats = .steady }

  @Test(arguments: [false, true]) func tilesTravelAboutHalfAsFar(isMixed: Bool) {
    let churn = Churn(isMixed: isMixed, calls: 2)
    let (before, after) = (churn.run(design(.gallery)), churn.run(steady))
    #expect(after.travel <= 0.55 * before.travel)
    #expect(after.smallest >= 0.97 * before.smallest)
  }

  @Test(arguments: [Design.Layout.multiparty, .gallery, .waterfall, .photoWall])
  func aNewcomerTakesTheSeatOfSomeoneWhoLeft(layout: Design.Layout) {
    var call = grid(design(layout) { $0.seats = .steady }, people: 9)
    let frames = call.tiles.map(\.frame)
    call.apply(contentsOf: [.left(3), .joined(9)], at: 1)
    #expect(call.tiles.map(\.frame) == frames)
    #expect(call.owners.first == 0 && Set(call.owners) == [0, 1, 2, 4, 5, 6, 7, 8, 9])
  }

  @Test func aLeaveShiftsNobodyOnAnotherPage() {
    var call = grid(
      design(.gallery) {
        $0.seats = .steady
        $0.pageSize = 4
      }, people: 12)
    call.apply(.turned(toPage: 1), at: 0)
    let tiles = call.tiles
    call.apply(.left(2), at: 1)
    #expect(call.tiles == tiles)
  }

  @Test func aNewSpeakerTradesPlacesWithTheLast() {
    var call = grid(design(.spotlight) { $0.seats = .steady }, people: 6)
    _ = call.takeChanges()
    call.apply(.dominant(4), at: 1)
    #expect(Set(call.takeChanges().moved) == [.camera(1), .camera(4)])
  }

  @Test(arguments: Project.seeds(8)) func aSmallResizeNeverFlipsTheGridBack(seed: Int) {
    var dice = Dice(seed: seed)
    var call = grid(steady, on: LayoutSize(width: 500, height: 800))
    for id in 1...dice.int(3...14) { call.apply(.joined(id, shape: seed % 2 == 0 ? nil : dice.pick(shapes)), at: 0) }

    func rows(at width: Int) -> [Bool] {
      call.screen.width = Double(width)
      return zip(call.tiles, call.tiles.dropFirst()).map { $0.frame.y == $1.frame.y }
    }
    var flips = 0
    var last = rows(at: 500)
    for width in stride(from: 502, to: 1500, by: 2) {
      let now = rows(at: width)
      if now != last {
        flips += 1
        #expect(rows(at: width - 2) == now && rows(at: width) == now)
      }
      last = now
    }
    #expect(flips > 0)
  }

  @Test func aTurnedPhoneLeavesTheOtherRowsAloneWhereItCan() {
    var dice = Dice(seed: 1)
    var (calm, calmInOrder) = (0, 0)
    for _ in 0..<40 {
      let joins = (1...dice.int(6...14)).map { Event.joined($0, shape: dice.pick([.landscape, .portrait])) }
      func isCalm(_ design: Design) -> Bool {
        var call = grid(design)
        call.apply(contentsOf: joins + [.joined(20, shape: .portrait)], at: 0)
        let before = call.tiles
        let row = before.first { $0.id.owner == 20 }?.frame.y
        call.apply(.shape(.camera(20), .landscape), at: 1)
        return before.allSatisfy { $0.frame.y == row || call.tiles.contains($0) }
      }
      calm += isCalm(steady) ? 1 : 0
      calmInOrder += isCalm(design(.gallery)) ? 1 : 0
    }
    #expect(calm >= 15 && calm >= 2 * calmInOrder, "\(calm) against \(calmInOrder)")
  }

  @Test(arguments: Project.seeds(10)) func theSmallestPictureKeepsNineTenthsOfItsBestArea(seed: Int) throws {
    var dice = Dice(seed: seed)
    var design = steady
    (design.stacks, design.gap, design.flow) = (seed % 2 == 0, Double(seed % 3 * 5), seed > 5 ? .auto : .rows)
    var call = grid(design, on: dice.pick([phone, laptop]))
    for _ in 0..<60 {
      call.apply(dice.event(among: 12), at: 0)
      let seated = call.seating.seated.map { LayoutItem(shape: call.seating.item(for: $0).shape) }
      let best = GalleryLayout(gap: design.gap, flow: design.flow, stacks: design.stacks).arrange(
        seated, in: call.screen)
      let wanted = try #require(zip(seated, best.frames).map { $0.shape.fitted(in: $1.size).area }.min())
      #expect(call.seating.pageLayout.tiles.allSatisfy { $0.picture.size.area >= 0.9 * wanted - 1e-6 })
    }
  }
}
