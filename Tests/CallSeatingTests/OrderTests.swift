import CallLayout
import CallSeating
import GridcallRig
import Testing

/// The order that an app chooses, and what the grid layout keeps still.
struct OrderTests {
  @Test func higherRanksSitFirstAfterYou() {
    var call = grid(design(.grid) { ($0.pageSize, $0.overflow) = (4, .count) }, people: 9)
    call.apply(contentsOf: [.joined(20, rank: 1), .joined(21, rank: 2), .joined(1, rank: -1)], at: 1)
    #expect(call.owners == [0, 21, 20])
    call.design.pageSize = nil
    #expect(call.owners == [0, 21, 20, 2, 3, 4, 5, 6, 7, 8, 1])
  }

  @Test func aSpeakerTakesTheSeatOfTheLowestRankInView() {
    var call = grid(design(.grid) { $0.pageSize = 3 }, people: 5)
    call.apply(.joined(9, rank: 1), at: 0)
    for speaker in 1...4 {
      call.apply(.dominant(speaker), at: Double(speaker))
      #expect(call.owners == [0, 9, speaker])
    }
  }

  @Test func aMovedTileStaysThereAcrossPages() {
    var call = grid(design(.grid) { $0.pageSize = 3 }, people: 6)
    call.apply(contentsOf: [.joined(9, rank: 1), .moved(.camera(5), toSeat: 1), .turned(toPage: 1)], at: 1)
    #expect(call.owners == [1, 2, 3])
    #expect(call.firstSeat == 3)
    call.apply(contentsOf: [.turned(toPage: 0), .moved(.camera(0), toSeat: 99)], at: 2)
    #expect(call.owners == [5, 9, 1])
  }

  @Test(arguments: Project.seeds(40)) func aMoveIsWhatTheUserSees(seed: Int) {
    var dice = Dice(seed: seed)
    var call = grid(design(dice.pick([.grid, .gallery, .multiparty])) { $0.seats = dice.pick([.steady, .inOrder]) })
    for step in 0..<30 {
      call.apply(dice.event(among: 9), at: Double(step))
      var seats = call.tiles.filter { $0.role != .stage }.map(\.id)
      guard !seats.isEmpty else { continue }

      let (tile, seat) = (seats.remove(at: dice.int(0...seats.count - 1)), dice.int(0...seats.count))
      seats.insert(tile, at: seat)
      call.apply(.moved(tile, toSeat: seat), at: Double(step))
      #expect(call.tiles.filter { $0.role != .stage }.map(\.id) == seats)
    }
  }

  @Test func youAreBroughtBackToSpeakOnceYouHaveMovedAway() {
    var call = grid(design(.grid) { $0.pageSize = 2 }, people: 4)
    call.apply(contentsOf: [.moved(.camera(0), toSeat: 3), .dominant(0)], at: 1)
    #expect(call.owners == [1, 0])
  }

  @Test func theSharerIsBroughtIntoView() {
    var call = grid(design(.grid) { ($0.pageSize, $0.bring) = (3, [.sharer]) }, people: 6)
    call.apply(.share(5, isOn: true), at: 1)
    #expect(call.owners == [0, 5, -5])
    #expect(call.tiles.map(\.reason) == [.selfView, .sharer, .newestShare])
  }

  @Test func theGridsStageIsNotForTheSpeaker() {
    var call = grid(design(.grid), people: 4)
    call.apply(.dominant(2), at: 1)
    #expect(call.tiles.allSatisfy { $0.role == .grid })
  }

  @Test func aWholePictureIsNeverCropped() {
    var call = grid(design(.multiparty) { $0.maximumCrop = 0.9 }, on: phone, people: 2)
    call.apply(.whole(.camera(1), true), at: 1)
    #expect(call.tiles.map { $0.picture.lostShare > 0 } == [true, false])
  }

  @Test func theSafeAreaLiesOutsideEveryBarAndIsNeverMirrored() {
    var call = grid(design(.multiparty) { $0.direction = .rightToLeft }, on: LayoutSize(width: 400, height: 800))
    call.design.when([.people >= 1]) { $0.setBar(Bar("controls", edge: .bottom, thickness: 70)) }
    call.safeArea = LayoutInsets(top: 50, left: 20, bottom: 30)
    #expect(call.bars.map(\.frame) == [LayoutRect(x: 20, y: 700, width: 380, height: 70)])
    #expect(call.tiles.map(\.frame) == [LayoutRect(x: 20, y: 50, width: 380, height: 650)])
  }

  @Test(arguments: Project.seeds(60)) func aSmallResizeOrChangeOfShapeRearrangesNoSteadyGrid(seed: Int) {
    var dice = Dice(seed: seed)
    var call = grid(design(.grid) { ($0.seats, $0.gap) = (.steady, 8) })
    call.apply(contentsOf: (1...dice.int(2...20)).map { .joined($0, shape: dice.pick(shapes)) }, at: 0)
    call.apply(.share(1, isOn: dice.chance(40)), at: 0)
    let start = LayoutSize(width: dice.length(400...2000), height: dice.length(400...1400))
    call.screen = start
    func rows() -> [[TileID<Int>]] {
      Dictionary(grouping: call.tiles.filter { $0.role != .stage }, by: \.frame.y).sorted { $0.key < $1.key }.map {
        $1.map(\.id)
      }
    }

    // The first few may find the edge of what is kept. Then nothing changes.
    var changes = 0
    for step in 0..<12 {
      let before = rows()
      call.screen = LayoutSize(width: start.width + Double(step % 2 * 4), height: start.height - Double(step % 2 * 3))
      call.apply(.shape(.camera(0), step % 2 == 0 ? StreamShape(width: 426, height: 240) : .landscape), at: 1)
      if rows() != before { changes += 1 }
    }
    #expect(changes <= 1)
  }

  @Test(arguments: Project.seeds(40)) func noTileOfAGridsPageIsTooSmall(seed: Int) {
    var dice = Dice(seed: seed)
    let least = LayoutSize(width: dice.length(60...150), height: dice.length(60...150))
    var call = grid(design(.grid) { ($0.minimumTile, $0.gap, $0.lastPage) = (least, 6, .match) }, on: phone, people: 30)
    for step in 0..<40 {
      call.apply(dice.anyEvent(among: 30), at: Double(step))
      #expect(call.tiles.allSatisfy { $0.role == .stage || Paging(minimumTile: least).admits($0.frame) })
    }
  }
}
