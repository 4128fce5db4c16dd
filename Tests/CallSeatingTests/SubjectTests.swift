import CallLayout
import CallSeating
import GridcallRig
import Synchronization
import Testing

struct SubjectTests {
  static let phone = LayoutSize(width: 390, height: 844)

  func grid(_ design: Design, screen: LayoutSize = phone, people: [StreamShape]) -> CallGrid<Int> {
    var grid = CallGrid(local: 0, design: design, screen: screen)
    grid.apply(contentsOf: people.enumerated().map { .joined($0 + 1, shape: $1) }, at: 0)
    return grid
  }

  func framed(_ layout: Design.Layout = .grid) -> Design {
    var design = Design(layout: layout)
    design.framing = .subject
    return design
  }

  func place(_ box: LayoutRect, in picture: LayoutRect) -> LayoutRect {
    LayoutRect(
      x: picture.x + box.x * picture.width, y: picture.y + box.y * picture.height, width: box.width * picture.width,
      height: box.height * picture.height)
  }

  /// Tries every scale in steps of a thousandth, from the centred picture's down, until the subject fits what is seen.
  func largestWidth(showing box: LayoutRect, of centred: PicturePlacement) -> Double {
    let scale = stride(from: 1.0, to: 0, by: -0.001).first { scale in
      box.width * centred.frame.width * scale <= centred.visibleFrame.width + 1e-9
        && box.height * centred.frame.height * scale <= centred.visibleFrame.height + 1e-9
    }
    return centred.frame.width * (scale ?? 0)
  }

  @Test(arguments: Design.Layout.builtIn.map(\.name), 1...6)
  func aSubjectIsWholeWithNoMoreLetterboxThanItNeeds(layout: String, seed: Int) throws {
    var dice = Dice(seed: seed)
    var design = framed(try #require(Design.Layout.builtIn.first { $0.name == layout }))
    design.fit = dice.pick([.fill, .fill, .auto])
    design.maximumCrop = dice.pick([nil, nil, 0.3, 0.6])
    design.direction = seed % 2 == 0 ? .rightToLeft : .leftToRight
    design.selfView = seed % 3 == 0 ? .float : .tile
    design.floatCorner = .bottomRight
    let shapes = (0..<dice.int(1...5)).map { _ in dice.pick([.landscape, .portrait, StreamShape(width: 1, height: 1)]) }
    let plain = grid(design, screen: LayoutSize(width: dice.length(300...1400), height: 800), people: shapes)

    for before in plain.tiles {
      for _ in 0..<6 {
        let (width, height) = (dice.length(0.05...1), dice.length(0.05...1))
        let box = LayoutRect(
          x: dice.length(0...1 - width), y: dice.length(0...1 - height), width: width, height: height)
        var call = plain
        call.apply(.subject(before.id, box), at: 1)
        let picture = try #require(call.tiles.first { $0.id == before.id }).picture
        let (subject, seen) = (place(box, in: picture.frame), picture.visibleFrame)

        #expect(call.tiles.map(\.frame) == plain.tiles.map(\.frame))
        #expect(subject.intersection(seen).isClose(to: subject))
        #expect(seen.intersection(before.frame).isClose(to: seen))
        #expect(abs(picture.frame.width / largestWidth(showing: box, of: before.picture) - 1) < 0.005)
        #expect(abs(seen.width - min(picture.frame.width, before.picture.visibleFrame.width)) < 1e-6)
        #expect(abs(seen.height - min(picture.frame.height, before.picture.visibleFrame.height)) < 1e-6)
      }
    }
  }

  @Test func aCentredFramingIgnoresSubjects() {
    var centred = Design(layout: .grid)
    centred.framing = .center
    var call = grid(centred, people: [.landscape, .landscape])
    let tiles = call.tiles
    call.apply(.subject(.camera(1), sampleSubjects[0]), at: 1)
    #expect(call.tiles == tiles)
  }

  @Test(arguments: [
    LayoutRect(x: 0.2, y: 0.2, width: 0, height: 0.5), LayoutRect(x: .nan, y: 0, width: 0.2, height: 0.2),
    LayoutRect(x: 2, y: 0, width: 0.2, height: 0.2), LayoutRect(x: 0, y: 0, width: .infinity, height: -1),
  ])
  func aBoxThatMakesNoSenseIsNoSubject(box: LayoutRect) {
    var call = grid(framed(), people: [.landscape, .landscape])
    let tiles = call.tiles
    call.apply(.subject(.camera(1), sampleSubjects[0]), at: 1)
    #expect(call.takeChanges().entered.count == 3)
    call.apply(.subject(.camera(1), box), at: 2)
    #expect(call.tiles == tiles)
    #expect(call.takeChanges().moved == [.camera(1)])
  }

  /// A subject with room to spare never moves its picture. One without moves it only until its jitter has been seen.
  @Test(arguments: [(0.2, 0), (0.7, 16)]) func jitterDoesNotMakeAPictureSwim(width: Double, mostMoves: Int) {
    var dice = Dice(seed: 3)
    var call = grid(framed(), people: [.landscape, .landscape, .landscape])
    var moves = 0
    for tick in 0..<300 {
      func near(_ share: Double) -> Double { share + dice.length(-0.02...0.02) }
      call.apply(
        .subject(.camera(1), LayoutRect(x: near(0.2), y: near(0.2), width: near(width), height: near(0.5))),
        at: Double(tick) / 10)
      moves += call.takeChanges().moved.count
    }
    #expect(moves <= mostMoves)
  }

  @Test func aReportCostsNoLayout() {
    final class Counter: TileLayout, Sendable {
      let count = Mutex(0)

      static func == (one: Counter, other: Counter) -> Bool { one === other }

      func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
        count.withLock { $0 += 1 }
        return MultipartyLayout().arrange(items, in: screen)
      }
    }
    var design = framed(.custom)
    design.fit = .fill
    design.selfView = .float
    design.floatCorner = .auto
    var call = grid(design, people: [.landscape, .landscape])
    let layout = Counter()
    call.setCustomLayout(layout)
    let (count, tiles) = (layout.count.withLock { $0 }, call.tiles)

    for (time, box) in sampleSubjects.enumerated() { call.apply(.subject(.camera(1), box), at: Double(time)) }
    call.apply(.subject(.camera(1), sampleSubjects[0]), at: 9)
    #expect(layout.count.withLock { $0 } == count)
    #expect(call.tiles != tiles)
  }

  @Test(arguments: Project.seeds(40)) func anAlignedSelfViewKeepsOffEdgesAndSubjects(seed: Int) throws {
    var dice = Dice(seed: seed)
    var design = framed()
    design.selfView = .float
    design.floatCorner = .aligned
    design.floatSize = 0.3
    design.direction = dice.pick([.leftToRight, .rightToLeft])
    let screen = LayoutSize(width: dice.length(320...1500), height: dice.length(320...1000))
    var call = grid(design, screen: screen, people: [dice.pick([.landscape, .portrait])])
    let box = LayoutRect(x: dice.pick([0, 0.7]), y: dice.pick([0, 0.6]), width: 0.3, height: 0.4)
    call.apply(.subject(.camera(1), box), at: 1)

    let (float, picture) = (call.tiles[0].frame, call.tiles[1].picture)
    #expect(!float.intersects(picture.visibleFrame) || float.intersection(picture.visibleFrame).isClose(to: float))
    #expect(!float.intersects(place(box, in: picture.frame)))
  }

  @Test func raisedHandsAreListedInTheirOrder() {
    var call = grid(Design(), people: [.landscape, .landscape, .landscape])
    for (person, time) in [(2, 5.0), (3, 4), (1, 6)] { call.apply(.hand(person, isRaised: true), at: time) }
    call.apply(.left(2), at: 7)
    #expect(call.hands == [3, 1])
  }
}
