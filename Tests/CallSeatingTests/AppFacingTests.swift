import CallLayout
import CallSeating
import Testing

/// What an app can read from a grid, and give to it.
struct AppFacingTests {
  /// Gives a featured tile the top half, and the others a strip.
  struct StageLayout: TileLayout {
    func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
      let width = items.contains(where: \.isFeatured) ? screen.width / Double(items.count) : screen.width
      return Arrangement(
        frames: items.map { LayoutRect(x: 0, y: Double($0.tag), width: width, height: 1) }, contentSize: screen)
    }
  }

  @Test func anAppsOwnLayoutGivesTheFramesAndDecidesThePages() {
    var call = grid(design(.custom) { $0.minimumTile = LayoutSize(width: 700, height: 1) }, people: 4)
    call.setCustomLayout(StageLayout()) { 10 * ($0?.owner ?? 0) }
    #expect(call.tiles.map(\.frame.y) == [0, 10, 20, 30])
    #expect(call.pageCount == 1)

    call.apply(.pinned(.camera(1), true), at: 1)
    #expect(call.owners == [0, 1])
    #expect(call.pageCount == 2)
  }

  @Test func aTileTellsItsStates() throws {
    var call = grid(people: 2)
    call.apply(
      contentsOf: [.muted(1, true), .camera(1, isOn: false), .hand(1, isRaised: true), .pinned(.camera(1), true)], at: 1
    )
    let states = call.tiles.map { [$0.isCameraOn, $0.isMuted, $0.isHandRaised, $0.isPinned] }
    #expect(states == [[true, false, false, false], [false, true, true, true]])
  }

  @Test func theDesignInForceFollowsTheCall() {
    var call = grid(design(.gallery) { $0.when([.shares >= 1]) { $0.layout = .spotlight } }, people: 2)
    #expect(call.designInForce.layout == .gallery)
    call.apply(.share(1, named: "board", isOn: true), at: 1)
    #expect(call.designInForce.layout.name == "spotlight")
    #expect(call.tiles.last.map { "\($0.id) \($0.role) \($0.reason.name)" } == "1/board stage newest-share")
  }

  @Test func eventsCanBeComparedAndPrinted() {
    let events: [Event] = [.joined(1, shape: .portrait), .share(1, named: "board", isOn: false), .level(2, 0.5)]
    #expect(events.map(\.description) == ["1 joined as 9:16", "1/board ended", "2 has the level 0.5"])
    #expect(Set(events + [.level(2, 0.5), .level(2, 0.6)]).count == 4)
  }

  @Test func stacksLeaveNoTileOfAnyPageTooSmall() {
    let least = LayoutSize(width: 96, height: 96)
    var call = grid(design(.gallery) { ($0.stacks, $0.minimumTile) = (true, least) }, on: phone)
    call.apply(contentsOf: (1..<120).map { .joined($0, shape: shapes[$0 * $0 % 7 % 4]) }, at: 0)
    let tiles = call.everyPage.flatMap(\.tiles)
    #expect(tiles.count == 120)
    #expect(tiles.allSatisfy { Paging(minimumTile: least).admits($0.frame) })
  }

  private func reconnected(leavingOver span: Double, returningAt time: Double) -> (
    before: CallGrid<Int>, after: CallGrid<Int>
  ) {
    var grid = CallGrid(local: 0, design: .standard, screen: LayoutSize(width: 1440, height: 900))
    grid.apply(contentsOf: (1...6).map { .joined($0) }, at: 0)
    grid.apply(
      contentsOf: [
        .share(2, isOn: true), .pinned(.share(2), true), .pinned(.camera(5), true), .whole(.camera(4), true),
        .moved(.camera(6), toSeat: 1),
      ], at: 1)
    let before = grid
    grid.apply(contentsOf: [.muted(3, true), .share(2, isOn: false)], at: 10)
    for id in 1...6 { grid.apply(.left(id), at: 10 + span * Double(id) / 6) }
    #expect(grid.tiles.map(\.id) == [.camera(0)])
    grid.apply(contentsOf: [4, 6, 5, 3, 2, 1].map { .joined($0) } + [.share(2, isOn: true)], at: time)
    return (before, grid)
  }

  @Test func seatsAndPinsOutlastAReconnect() {
    let (before, after) = reconnected(leavingOver: 1.9, returningAt: 69)
    #expect(after.tiles == before.tiles)
  }

  @Test(arguments: [(2.1, 20.0), (1, 71)]) func peopleWhoDriftAwayOrStayAwayStartAfresh(span: Double, time: Double) {
    #expect(
      !reconnected(leavingOver: span, returningAt: time).after.tiles.contains {
        $0.isPinned || $0.id == .camera(4) && $0.isWhole
      })
  }

  @Test func aStrangerWhoJoinsDuringAReconnectSitsLast() {
    var grid = CallGrid(local: 0, screen: LayoutSize(width: 1440, height: 900))
    grid.apply(contentsOf: (1...3).map { .joined($0) }, at: 0)
    grid.apply(contentsOf: (1...3).map { .left($0) }, at: 5)
    grid.apply(contentsOf: [9, 3, 2, 1].map { .joined($0) }, at: 6)
    #expect(grid.tiles.map(\.id.owner) == [0, 1, 2, 3, 9])
  }
}
