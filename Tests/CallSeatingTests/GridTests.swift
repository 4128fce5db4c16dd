import CallLayout
import CallSeating
import GridcallRig
import Testing

struct GridTests {
  @Test func itSaysWhatEnteredLeftAndMoved() {
    var call = grid(design(.gallery) { $0.pageSize = 3 }, people: 2)
    #expect(call.takeChanges().entered == [.camera(0), .camera(1)])
    call.apply(.muted(1, true), at: 1)
    #expect(call.takeChanges().isEmpty)

    call.apply(contentsOf: [.joined(2), .joined(3), .level(3, 0.5)], at: 2)
    #expect(call.nextDeadline == 2.7)
    #expect(call.takeChanges().moved == [.camera(0), .camera(1)])
    call.advance(to: 3)
    let changes = call.takeChanges()
    #expect((changes.entered, changes.left, changes.moved) == ([.camera(3)], [.camera(2)], []))
    #expect(call.tiles.map(\.reason) == [.selfView, .arrival, .speaker] && call.page(of: .camera(2)) == 1)
  }

  @Test func theStageSaysWhyItIsHeld() {
    var call = grid(design(.spotlight) { $0.selfView = .float }, people: 3)
    let events: [Event] = [
      .muted(1, false), .level(2, 1), .level(0, 1), .share(1, isOn: true), .pinned(.camera(1), true),
    ]
    let reasons = events.enumerated().map { step, event in
      call.apply(event, at: Double(step) * 10)
      call.advance(to: Double(step) * 10 + 5)
      return call.tiles.first { $0.role == .stage }?.reason
    }
    #expect(reasons == [.firstInLine, .speaker, .lastSpeaker, .newestShare, .pinned])
    #expect(call.tiles.map(\.z) == [1, 0, 0, 0])
  }

  @Test func eventsMayComeOutOfOrder() {
    var call = grid()
    call.apply(.share(1, isOn: true), at: 10)
    call.apply(.joined(1), at: 10.2)
    call.apply(.joined(1), at: 10.3)
    #expect(call.owners == [0, 1, -1])

    call.apply(.share(1, isOn: false), at: 12)
    call.apply(.share(1, isOn: true), at: 11)
    call.apply(.left(1), at: 9)
    #expect(call.owners == [0, 1])

    call.apply(.left(2), at: 14)
    call.apply(.joined(2), at: 13)
    call.apply(contentsOf: [.left(1), .share(1, isOn: true), .left(0)], at: 15)
    call.apply(.joined(1), at: 16)
    #expect(call.owners == [0, 1])
  }

  @Test(arguments: Project.seeds(20)) func nothingTrapsOrIsLost(seed: Int) {
    let odd: [Double] = [.nan, .infinity, -.infinity, -1, 0, 1e-300, 1, 500, .greatestFiniteMagnitude]
    var dice = Dice(seed: seed)
    var call = grid()
    for _ in 0..<300 {
      var design = Design(layout: dice.pick([.multiparty, .gallery, .spotlight, .waterfall, .photoWall]))
      design.pageSize = dice.pick([nil, .min, 0, 2, .max])
      design.minimumTile = dice.chance(50) ? nil : LayoutSize(width: dice.pick(odd), height: dice.pick(odd))
      design.columns = dice.pick([nil, .min, .max])
      design.gap = dice.pick(odd)
      design.speaker.delay = dice.pick(odd)
      design.speaker.gap = dice.pick(odd)
      switch dice.int(0...9) {
      case 0: call.design = design
      case 1: call.screen = LayoutSize(width: dice.pick(odd), height: dice.pick(odd))
      case 2: call.apply(.turned(toPage: dice.pick([.min, 1, .max])), at: dice.pick(odd))
      case 3: call.apply(dice.chance(50) ? .connected(dice.chance(70)) : .level(1, dice.pick(odd)), at: 0)
      default: call.apply(dice.event(among: 9), at: dice.pick(odd))
      }
      #expect(call.page < call.pageCount && Set(call.tiles.map(\.id)).count == call.tiles.count)
      #expect(call.tiles.allSatisfy { ($0.frame.maxX + $0.frame.maxY).isFinite && call.page(of: $0.id) == call.page })
    }
  }

  @Test(arguments: Project.seeds(20)) func batchesAndClockTicksMakeNoDifference(seed: Int) {
    var dice = Dice(seed: seed)
    var single = grid(dice.pagedDesign())
    var batched = single
    for second in 0..<150 {
      let events = (0..<3).map { _ in dice.event(among: 12) }
      for tenth in 1...9 { single.advance(to: Double(second) - 1 + Double(tenth) / 10) }
      for event in events { single.apply(event, at: Double(second)) }
      batched.apply(contentsOf: events, at: Double(second))
      #expect(single.tiles == batched.tiles && single.speaker == batched.speaker)
    }
  }
}
