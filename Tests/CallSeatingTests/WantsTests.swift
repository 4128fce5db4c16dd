import CallLayout
import CallSeating
import GridcallRig
import Testing

struct WantsTests {
  /// One tile to a page, with you out of the way.
  private func grid() -> CallGrid<String> {
    var design = Design()
    design.layout = .gallery
    design.pageSize = 1
    design.selfView = .hide
    design.scale = 3
    var grid = CallGrid(local: "you", design: design, screen: LayoutSize(width: 320, height: 180))
    grid.apply(contentsOf: [.joined("ana"), .joined("ben")], at: 0)
    return grid
  }

  private func words(_ grid: CallGrid<String>) -> [String] { grid.wants.map { "\($0.id) \($0.width)x\($0.height)" } }

  @Test func aCroppedPictureIsWantedWhole() {
    var design = Design()
    design.layout = .grid
    design.selfView = .hide
    var grid = CallGrid(local: "you", design: design, screen: LayoutSize(width: 360, height: 360))
    grid.apply(.joined("ana"), at: 0)
    #expect(grid.tiles.map(\.frame.width) == [360])
    #expect(words(grid) == ["ana 640x360"])
  }

  @Test(arguments: [(1.0, 320, 320), (2, 427, 640), (3, 640, 640), (4, 640, 640)])
  func aShareIsWorthMorePixelsThanACamera(scale: Double, camera: Int, share: Int) {
    var design = grid().design
    design.scale = scale
    var grid = CallGrid(local: "you", design: design, screen: LayoutSize(width: 320, height: 180))
    grid.apply(.joined("ana"), at: 0)
    #expect(grid.wants.map(\.width) == [camera])
    grid.apply(
      contentsOf: [.share("ana", isOn: true), .shape(.share("ana"), .landscape), .pinned(.share("ana"), true)], at: 1)
    #expect(grid.wants.first { $0.id.isShare }?.width == share)
  }

  @Test func aGlanceAtAnotherPageStopsNoStream() {
    var grid = grid()
    grid.apply(.turned(toPage: 1), at: 10)
    #expect(words(grid) == ["ben 640x360", "ana 640x360"])
    #expect(grid.wantsDeadline == 12 && grid.nextDeadline == 12)
    grid.advance(to: 11.999)
    #expect(grid.wants.count == 2)
    grid.advance(to: 12)
    #expect(words(grid) == ["ben 640x360"])
    #expect(grid.wantsDeadline == nil)
  }

  @Test func aNeedGrowsAtOnceAndShrinksLater() {
    var grid = grid()
    grid.screen = LayoutSize(width: 640, height: 360)
    #expect(words(grid) == ["ana 1280x720"])
    grid.screen = LayoutSize(width: 160, height: 90)
    #expect(words(grid) == ["ana 1280x720"])
    grid.advance(to: 2)
    #expect(words(grid) == ["ana 320x180"])
  }

  @Test func nothingIsWantedOfACameraThatIsOffOrOfSomeoneWhoLeft() {
    var grid = grid()
    grid.apply(.camera("ana", isOn: false), at: 1)
    grid.advance(to: 3)
    #expect(words(grid) == [])
    grid.apply(.camera("ana", isOn: true), at: 4)
    grid.apply(.left("ana"), at: 4)
    #expect(words(grid) == ["ben 640x360"])
  }

  @Test func aNewcomerInheritsNoWant() {
    var grid = grid()
    grid.apply(.left("ben"), at: 1)
    grid.apply(contentsOf: [.left("ana"), .joined("cy", shape: .portrait)], at: 1)
    #expect(words(grid) == ["cy 203x361"])
  }

  /// The oracle looks at the tiles every 100 ms, and keeps the largest picture of the last 2 s.
  @Test(arguments: Project.seeds(20)) func wantsAreTheLargestPicturesOfTheLastTwoSeconds(seed: Int) {
    var dice = Dice(seed: seed)
    var design = Design()
    design.layout = dice.pick([.grid, .spotlight, .gallery])
    design.pageSize = 3
    var watched = CallGrid(local: "you", design: design, screen: LayoutSize(width: 800, height: 600))
    var rarelyTold = watched
    var history: [[GridTile<String>]] = []
    for tick in 0..<300 {
      let (time, id) = (Double(tick) / 10, "p\(dice.int(1...6))")
      let isOn = dice.int(0...1) == 0
      let event: CallEvent<String> = dice.pick([
        .joined(id), .level(id, isOn ? 0.8 : 0), .camera(id, isOn: isOn), .turned(toPage: dice.int(0...1)),
      ])
      let earlier = watched.tiles
      watched.advance(to: time)
      let before = earlier + watched.tiles
      let isEvent = dice.int(0...4) == 0
      if isEvent {
        watched.apply(event, at: time)
        rarelyTold.apply(event, at: time)
        #expect(rarelyTold.wants == watched.wants)
      }
      history.append(before + watched.tiles)

      let recent = history.suffix(20).joined().filter { $0.isCameraOn && $0.id.owner != "you" }
      let widths = Dictionary(
        recent.map { ($0.id, Int(($0.picture.frame.width - 1e-6).rounded(.up))) }, uniquingKeysWith: max)
      #expect(Dictionary(uniqueKeysWithValues: watched.wants.map { ($0.id, $0.width) }) == widths)
    }
  }
}
