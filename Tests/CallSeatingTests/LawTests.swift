import CallLayout
import CallSeating
import GridcallRig
import Testing

/// The six laws of the seating. `LAWS=100000` tries so many calls for each.
struct LawTests {
  static let seeds = Project.setting("LAWS").map { 1...$0 } ?? Project.seeds(40)

  /// Gives the featured tiles the top, and the rest a strip whose tiles are as wide as their tags say.
  struct OwnLayout: TileLayout {
    func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
      let top = items.contains(where: \.isFeatured) ? screen.height * 0.7 : 0
      func weight(_ item: LayoutItem) -> Double { item.shape.aspectRatio + Double(item.tag % 3) }

      var left = [true: 0.0, false: 0.0]
      let frames = items.map { item in
        let width =
          screen.width * weight(item) / items.filter { $0.isFeatured == item.isFeatured }.map(weight).reduce(0, +)
        defer { left[item.isFeatured, default: 0] += width }
        return LayoutRect(
          x: left[item.isFeatured] ?? 0, y: item.isFeatured ? 0 : top, width: width,
          height: item.isFeatured ? top : screen.height - top)
      }
      return Arrangement(frames: frames, contentSize: screen)
    }
  }

  func randomCall(_ dice: inout Dice) -> Grid {
    var design = dice.anyDesign()
    if dice.chance(25) { design.layout = .custom }
    var call = grid(design, on: dice.pick([phone, laptop, LayoutSize(width: 667, height: 375)]))
    call.setCustomLayout(OwnLayout()) { $0?.owner ?? 1 }
    return call
  }

  @Test(arguments: seeds) func everyMomentKeepsTheLaws(seed: Int) throws {
    var dice = Dice(seed: seed)
    var call = randomCall(&dice)
    let people = dice.int(3...14)
    for step in 0..<100 {
      let event = dice.anyEvent(among: people)
      call.apply(event, at: Double(step) / 2)
      if dice.chance(3) { call.screen = dice.pick([phone, laptop]) }
      if dice.chance(2) { call.design = dice.anyDesign() }
      if dice.chance(3) { call.apply(.connected(dice.chance(70)), at: Double(step) / 2) }
      // Reading fills the caches, in which a stale answer could then hide.
      if dice.chance(50) { _ = call.pageCount }
      try #require(Laws(call.seating).breach == nil, "after \(event) at step \(step)")
    }
  }

  @Test(arguments: seeds) func anEventThatChangesNothingMovesNothing(seed: Int) throws {
    var dice = Dice(seed: seed)
    var call = randomCall(&dice)
    for step in 0..<60 {
      let (event, time) = (dice.anyEvent(among: 10), Double(step))
      call.apply(event, at: time)
      let before = call

      let idle: [Event] = [.caption(0, height: 25), .joined(0), .left(99), .turned(toPage: call.page)]
      call.apply(contentsOf: [event, dice.pick(idle)], at: time)
      call.design = before.design
      call.screen = before.screen
      try #require(call.tiles.map(\.id) == before.tiles.map(\.id), "after \(event) at step \(step)")
      try #require(call.tiles.map(\.frame) == before.tiles.map(\.frame), "after \(event) at step \(step)")
      try #require(call.more == before.more)
    }
  }

  /// All that an app can see of a call, seats aside.
  func states(of call: Grid) -> Set<String> {
    var plain = call
    plain.design = design(.multiparty) { $0.fit = .fit }
    return Set(
      plain.tiles.map { tile in
        let ratio = (tile.picture.frame.width / tile.picture.frame.height * 1000).rounded()
        return
          "\(tile.id) \(tile.id.isShare) \(ratio) \(tile.isCameraOn) \(tile.isMuted) \(tile.isHandRaised) \(tile.isPinned)"
          + " \(tile.ownerRole?.text ?? "") \(tile.isPutAway) \(tile.isReceived)"
      } + [plain.speaker.map { "speaker \($0)" } ?? "no speaker"])
  }

  @Test(arguments: seeds) func deliveryMayBeInAnyOrderWithAnyRepeats(seed: Int) {
    var dice = Dice(seed: seed)
    let start = randomCall(&dice)
    let (people, pace) = (dice.int(2...6), dice.pick([0.0001, 0.1, 10]))
    let events: [(Event, Double)] = (1...50).map { step in
      let id = dice.int(0...people - 1)
      let event: Event =
        switch dice.int(0...19) {
        case 0: .dominant(id)
        case 1: .connected(dice.chance(80))
        case 2: .hand(id, isRaised: dice.chance(60))
        case 3: dice.chance(50) ? .share(id, named: "desk", isOn: true) : .shape(.camera(id, named: "desk"), .portrait)
        case 4, 5: dice.chance(50) ? .role(id, dice.pick(["host", "signer", nil])) : .joined(id, role: "host")
        case 6: .receive(.camera(id), dice.chance(50))
        default: dice.event(among: people, speaks: false)
        }
      return (event, Double(step) * pace)
    }

    var inOrder = start
    for (event, time) in events.sorted(by: { $0.1 < $1.1 }) { inOrder.apply(event, at: time) }
    var shuffled = start
    for (event, time) in (events + events.filter { _ in dice.chance(30) }).shuffled(using: &dice) {
      shuffled.apply(event, at: time)
    }
    #expect(states(of: shuffled) == states(of: inOrder))
  }

  func play(_ events: [(Event, Double)]) -> Grid {
    var call = grid()
    for (event, time) in events { call.apply(event, at: time) }
    return call
  }

  @Test func aLateEventCannotUndoALaterOne() {
    #expect(play([(.joined(1), 1), (.joined(1), 12), (.left(1), 10)]).owners == [0, 1])
    #expect(play([(.share(1, isOn: false), 1.2), (.share(1, isOn: true), 1.1), (.joined(1), 1.3)]).owners == [0, 1])
    #expect(play([(.joined(1), 1), (.left(1), 10), (.joined(2), 16), (.joined(1), 1)]).owners == [0, 2])

    let join = Event.joined(1, shape: .landscape)
    let turned = play([(join, 1), (.shape(.camera(1), .portrait), 2), (join, 1)]).tiles[1].picture.frame
    #expect(turned.width < turned.height)
    #expect(!play([(.joined(1), 0), (.level(1, 0), 2), (.level(1, 0.5), 1)]).isSpeaking(1))
  }

  @Test func newsOfACrowdWaitsForTheirJoins() {
    var call = grid()
    call.apply(contentsOf: (1...100).map { .camera($0, isOn: false) }, at: 10)
    call.apply(contentsOf: (1...100).map { .joined($0) }, at: 10.1)
    #expect(call.tiles.count { !$0.isCameraOn } == 100)
  }

  @Test func tenThousandWhoHaveLeftAreRememberedAndNoMoreThanTwiceThat() {
    var call = grid()
    call.apply(contentsOf: (1...35_000).map { .left($0) }, at: 10)
    #expect(call.knownIDs.count <= 20_001)
    call.apply(contentsOf: [.joined(25_001), .joined(35_000)], at: 9.9)
    #expect(call.owners == [0])
  }

  @Test func sharesThatAreOverDoNotPileUp() {
    var call = grid(people: 2)
    call.apply(.share(1, named: "kept", isOn: true), at: 0)
    for number in 1...300 { call.apply(.share(1, named: "\(number)", isOn: false), at: 2) }
    call.apply(contentsOf: ["1", "300"].map { .share(1, named: $0, isOn: true) }, at: 1)
    #expect(call.tiles.compactMap(\.id.name) == ["kept", "1"])
  }
}
