import CallLayout
import CallSeating
import GridcallRig
import Testing

struct PagingTests {
  /// Every page's tiles, seen on a copy in which nobody speaks any more.
  func pages(of call: Grid) -> [[GridTile<Int>]] {
    (0..<call.pageCount).map { page in
      var copy = call
      if page != call.page { copy.apply(.turned(toPage: page), at: 0) }
      return copy.tiles.filter { $0.role != .float }
    }
  }

  @Test(arguments: [false, true]) func theLaterPagesOfALargeCallAreThoseOfAFreshOne(stacks: Bool) {
    let sized = design(.gallery) { ($0.minimumTile, $0.stacks) = (LayoutSize(width: 300, height: 250), stacks) }
    let choices = [StreamShape.landscape, .portrait, StreamShape(width: 4, height: 3)]
    var dice = Dice(seed: 3)
    var events: [CallEvent<Int>] = (1...120).map { .joined($0, shape: dice.pick(choices)) }
    var call = grid(sized)
    call.apply(contentsOf: events, at: 0)
    for _ in 0..<12 {
      let person = dice.int(1...120)
      let event: CallEvent<Int> = dice.pick([.left(person), .shape(.camera(person), dice.pick(choices))])
      events.append(event)
      call.apply(event, at: 0)

      var fresh = grid(sized)
      fresh.apply(contentsOf: events, at: 0)
      #expect((1...120).map { call.page(of: .camera($0)) } == (1...120).map { fresh.page(of: .camera($0)) })
    }
  }

  /// Tries every count, with nothing but the gallery itself.
  func mostThatFit(_ shapes: [StreamShape], _ design: Design) -> Int {
    let least = design.minimumTile ?? .zero
    return (1...min(shapes.count, design.pageSize ?? .max)).last { count in
      GalleryLayout(gap: design.gap).arrange(shapes.prefix(count).map { LayoutItem(shape: $0) }, in: laptop).frames
        .allSatisfy { $0.width > least.width - 1e-6 && $0.height > least.height - 1e-6 }
    } ?? 1
  }

  @Test(arguments: Project.seeds(60)) func aPageHoldsAsManyAsFit(seed: Int) {
    var dice = Dice(seed: seed)
    var design = dice.pagedDesign()
    design.layout = .gallery
    design.selfView = .hide
    var call = grid(design)
    var people: [(id: Int, shape: StreamShape)] = []
    for id in 1...30 {
      people.append((id, dice.pick(shapes)))
      call.apply(.joined(id, shape: people[people.count - 1].shape), at: 0)
      if people.count > 1, dice.chance(30) {
        call.apply(.left(people.remove(at: dice.int(0...people.count - 1)).id), at: 0)
      }
      // The count is kept as an app's grid would keep it, so that stale breaks would show.
      _ = call.seating.countPages()
    }

    var engine = LayoutEngine()
    var rest = people.map(\.shape)[...]
    for (number, page) in pages(of: call).enumerated() {
      engine.prepare(
        GalleryLayout(gap: design.gap), items: people.map { LayoutItem(shape: $0.shape) }, screen: laptop,
        paging: design.paging, page: number)
      #expect(page.count == mostThatFit(Array(rest), design) && page.map(\.frame) == engine.tiles.map(\.frame))
      rest = rest.dropFirst(page.count)
    }
    #expect(rest.isEmpty)
  }

  @Test(arguments: Project.seeds(80)) func theSpeakerIsInViewAndNoPageIsOverfull(seed: Int) {
    var dice = Dice(seed: seed)
    let design = dice.pagedDesign()
    var call = grid(design, people: 8)
    var pinned: Set<Int> = []
    var leftBehind: Int?
    for step in 1...120 {
      let before = call
      call.advance(to: Double(step))
      if let speaker = call.speaker, before.shows(speaker) { #expect(call.shows(speaker), "step \(step)") }

      let id = dice.int(0...11)
      switch dice.int(0...9) {
      case 0:
        call.apply(.turned(toPage: dice.int(0...2)), at: Double(step))
        leftBehind = call.speaker
      case 1:
        call.apply(contentsOf: [.joined(id), .pinned(.camera(id), !pinned.contains(id))], at: Double(step))
        pinned.formSymmetricDifference([id])
      case 2:
        call.apply(.left(id), at: Double(step))
        if id != 0 { pinned.remove(id) }
      case 3, 4: call.apply(.joined(id, shape: dice.pick(shapes)), at: Double(step))
      default: call.apply(.level(id, dice.pick([0, 0.6])), at: Double(step))
      }

      let tiles = call.tiles.filter { $0.role != .float }
      #expect(tiles.count <= design.pageSize ?? .max)
      guard let speaker = call.speaker, speaker != 0, !call.shows(speaker), speaker != leftBehind || call.page == 0
      else {
        continue
      }
      // Where shapes decide the page, a swap can fail; the next test covers that.
      let movable = tiles.filter { $0.id.owner != 0 && !pinned.contains($0.id.owner) && $0.role != .stage }
      #expect(movable.isEmpty || design.minimumTile != nil, "step \(step)")
    }
  }

  @Test(arguments: Project.seeds(150)) func aSpeakerStaysHiddenOnlyIfNoSwapWouldShowThem(seed: Int) {
    var dice = Dice(seed: seed)
    let design = design(.gallery) { $0.minimumTile = LayoutSize(width: dice.length(250...500), height: 200) }
    let seats = (0..<dice.int(4...10)).map { _ in dice.pick(shapes) }
    let speaker = dice.int(1...seats.count - 1)
    var call = grid(design)
    call.apply(contentsOf: seats.enumerated().map { .joined($0, shape: $1) } + [.level(speaker, 1)], at: 0)
    call.advance(to: 5)

    let canBeShown = (1..<seats.count).contains { target in
      var swapped = seats
      swapped.swapAt(speaker, target)
      return target < mostThatFit(swapped, design)
    }
    #expect(call.shows(speaker) == canBeShown)
  }

  @Test func aSpeakerComesToThePageInViewButDoesNotFollowATurn() {
    var call = grid(design(.gallery) { $0.pageSize = 2 }, people: 6)
    call.apply(contentsOf: [.turned(toPage: 1), .level(5, 1)], at: 0)
    call.advance(to: 1)
    #expect(call.owners == [2, 5])
    call.apply(.turned(toPage: 2), at: 2)
    #expect(call.owners == [4, 3])
    call.apply(.turned(toPage: 0), at: 3)
    #expect(call.owners == [0, 5])
  }

  @Test func aStageThatFillsItsPageComesFirst() {
    let call = grid(design(.spotlight) { $0.pageSize = 1 }, people: 3)
    #expect(pages(of: call).map { $0.map(\.id.owner) } == [[1], [0], [2]])

    var engine = LayoutEngine()
    let items = [false, true, true, false].map { LayoutItem(isFeatured: $0) }
    engine.prepare(SpotlightLayout(), items: items, screen: laptop, paging: Paging(pageSize: 2))
    #expect(engine.tiles.map(\.item) == [1, 2] && engine.pageCount == 2)
  }
}
