import CallLayout
import CallSeating
import GridcallRig
import Testing

/// What must hold under any design.
struct RandomDesignTests {
  /// Plays random events under a random design, and looks after each.
  func play(seed: Int, look: (Grid, Design) throws -> Void) rethrows {
    var dice = Dice(seed: seed)
    let design = dice.anyDesign()
    var call = grid(design, on: dice.pick([phone, laptop, LayoutSize(width: 411, height: 731)]))
    for step in 0..<120 {
      call.apply(dice.anyEvent(among: 12), at: Double(step) / 2)
      try look(call, call.seating.designInForce)
    }
  }

  @Test(arguments: Project.seeds(60)) func nobodyIsLostAndTheCountAddsUp(seed: Int) {
    play(seed: seed) { call, design in
      let shown = Set(call.everyPage.flatMap(\.tiles).compactMap(\.stream))
      let roster = call.seating.roster
      let wanted = roster.allStreams.filter { !roster[$0].isSelfView || design.selfView != .hide }
      if let more = call.more {
        #expect(call.pageCount == 1 && more.count > 0 && call.tiles.count + more.count == wanted.count)
      } else if design.cameraOff == .hide {
        #expect(shown == Set(call.seating.seated))
        #expect(wanted.allSatisfy { shown.contains($0) || !(roster[$0].isShare || roster[$0].isPinned) })
      } else {
        #expect(shown == Set(wanted))
      }
      #expect(Set(call.tiles.map(\.id)).count == call.tiles.count)
    }
  }

  @Test(arguments: Project.seeds(60)) func tilesStayInTheSafeAreaAndApart(seed: Int) {
    play(seed: seed) { call, design in
      let slack = LayoutInsets(top: 1e-6, left: 1e-6, bottom: 1e-6, right: 1e-6)
      let frames = (call.tiles.filter { $0.role != .float }.map(\.frame) + [call.more?.frame].compactMap { $0 })
      let cores = frames.map { $0.inset(by: slack) }
      let area = call.seating.geometry.surface.area(in: call.contentSize)
      #expect(cores.allSatisfy(area.contains))
      #expect(cores.indices.allSatisfy { index in !cores[..<index].contains(where: cores[index].intersects) })
      if !design.layout.can(.scroll) {
        #expect(call.bars.allSatisfy { $0.bar.isOverlay || !cores.contains(where: $0.frame.intersects) })
      }
      for float in call.tiles.filter({ $0.role == .float }).map({ $0.frame.inset(by: slack) }) {
        #expect(LayoutRect(size: call.screen).contains(float) && !call.bars.contains { $0.frame.intersects(float) })
      }
      guard let scale = design.scale else { return }
      let edges = (frames + call.bars.map(\.frame)).flatMap { [$0.x, $0.y, $0.maxX, $0.maxY] }
      #expect(edges.allSatisfy { abs($0 * scale - ($0 * scale).rounded()) < 1e-6 })
    }
  }

  @Test(arguments: Project.seeds(60)) func youNeverCrowdOutTheOthersWhenYouAskNotTo(seed: Int) {
    play(seed: seed) { call, design in
      let roster = call.seating.roster
      guard !design.stagesSelf, call.page == 0, call.seating.seated.contains(where: { !roster[$0].isLocal }),
        !roster.pins.contains(where: { roster[$0].isLocal })
      else { return }
      #expect(call.tiles.contains { $0.id.owner != 0 })
      #expect(!call.tiles.contains { $0.id.owner == 0 && $0.role == .stage })
    }
  }

  @Test(arguments: Project.seeds(40)) func rightToLeftIsAnExactMirror(seed: Int) {
    var dice = Dice(seed: seed)
    var design = dice.anyDesign()
    design.direction = .leftToRight
    var plain = grid(design, on: LayoutSize(width: 800, height: 600))
    design.direction = .rightToLeft
    var mirrored = grid(design, on: plain.screen)

    func frames(of call: Grid) -> [LayoutRect] {
      call.tiles.map(\.frame) + call.bars.map(\.frame) + [call.more?.frame].compactMap { $0 }
    }
    for step in 0..<100 {
      let event = dice.anyEvent(among: 10)
      // What a picture shows is not mirrored, so the self view may dodge a subject by another corner.
      if case .reported(.fact(.subject, _), _) = event.change { continue }
      plain.apply(event, at: Double(step))
      mirrored.apply(event, at: Double(step))
      #expect(plain.owners == mirrored.owners)
      #expect(
        frames(of: mirrored)
          == frames(of: plain).map { LayoutRect(x: 800 - $0.maxX, y: $0.y, width: $0.width, height: $0.height) })
    }
  }

  @Test(arguments: Project.seeds(40)) func lookingChangesNothing(seed: Int) {
    var dice = Dice(seed: seed)
    var watched = grid(dice.anyDesign())
    var unwatched = watched
    // The larger calls pass the size up to which frames are remembered, and come back.
    let crowd = seed % 8 == 0 ? 100..<160 : 0..<0
    let events = crowd.map { Event.joined($0) } + (0..<80).map { _ in dice.anyEvent(among: 12) } + crowd.map(Event.left)
    for event in events { watched.apply(event, at: 1) }
    unwatched.apply(contentsOf: events, at: 1)
    #expect(watched.tiles == unwatched.tiles && watched.more == unwatched.more)
  }

  @Test(arguments: Project.seeds(30)) func noSizeTraps(seed: Int) {
    var dice = Dice(seed: seed)
    let odd = [0, -1, 0.01, 1, 30, 900, .nan, .infinity, 1e300]
    var design = dice.anyDesign()
    (design.scale, design.floatSize) = (dice.pick(odd), dice.pick(odd))
    design.setBar(Bar("odd", edge: .left, thickness: dice.pick(odd)))
    var call = grid(design, people: 6)
    for _ in 0..<40 {
      call.screen = LayoutSize(width: dice.pick(odd), height: dice.pick(odd))
      call.apply(dice.anyEvent(among: 8), at: 1)
      let frames = call.tiles.map(\.frame) + call.bars.map(\.frame)
      #expect(frames.allSatisfy { ($0.maxX + $0.maxY).isFinite && $0.width >= 0 && $0.height >= 0 })
    }
  }
}

extension Dice {
  mutating func anyDesign() -> Design {
    var design = chance(70) ? pagedDesign() : Design(layout: pick([.gallery, .spotlight, .waterfall, .photoWall]))
    design.seats = pick([.inOrder, .steady])
    design.stacks = chance(30)
    design.flow = pick([.rows, .rows, .auto])
    design.bring = Design.Bring(rawValue: int(0...31))
    design.maximumCrop = pick([nil, nil, 0.3])
    design.stagesSelf = chance(50)
    design.cameraOff = pick([.tile, .last, .hide])
    design.overflow = pick([.pages, .count])
    design.lastPage = pick([.grow, .match])
    design.floatCorner = pick([.bottomRight, .topLeft, .auto, .aligned])
    design.framing = pick([.center, .subject])
    design.keepsShareOnStage = chance(50)
    design.speaker.adapts = chance(30)
    design.direction = pick([.leftToRight, .rightToLeft])
    design.scale = pick([nil, 1, 3, 2.625])
    design.speaker.kind = pick([.latest, .floor])
    for number in 0..<int(0...3) {
      design.setBar(
        Bar(
          "bar \(number)", edge: pick([.top, .bottom, .left, .right]), thickness: length(5...70), isOverlay: chance(30))
      )
    }
    (design.stageSize, design.shareSize) = (pick([0.8, 0.8, 0.55, 1]), pick([nil, nil, 0.5]))
    (design.strip, design.stageSpeakers) = (pick([.auto, .auto, .auto, .top, .left]), pick([nil, nil, nil, 0, 2]))
    if chance(50) {
      design.setRole("host", holdsStage: true, rank: 1)
      design.setRole("signer", holdsStage: chance(50), isWhole: true)
      if chance(50) { design.when([.role("host") >= 2, .hands == 0]) { $0.setRole("signer", holdsStage: false) } }
    }
    if chance(50) { design.when([.people <= 3]) { $0.selfView = .float } }
    if chance(50) { design.when([.shares >= 1, .width > 400]) { $0.layout = .spotlight } }
    if chance(30) { design.when([.pins > 0]) { ($0.cameraOff, $0.pageSize) = (.hide, 3) } }
    return design
  }

  mutating func anyEvent(among people: Int) -> Event {
    switch int(0...22) {
    case 20, 21: .role(int(0...people - 1), pick(["host", "host", "signer", nil]))
    case 22:
      chance(50) ? .receive(.camera(int(0...people - 1)), chance(50)) : .joined(int(0...people - 1), role: "host")
    case 0: .hand(int(0...people - 1), isRaised: chance(60))
    case 1: .turned(toPage: pick([0, 0, 1, 9]))
    case 2: .dominant(chance(40) ? int(0...people - 1) : nil)
    case 3: .camera(int(0...people - 1), isOn: false)
    case 4:
      chance(50) ? .joined(int(0...people - 1), rank: int(-1...1)) : .whole(.camera(int(0...people - 1)), chance(50))
    case 5: .moved(.camera(int(0...people - 1)), toSeat: int(0...people))
    case 6: .subject(.camera(int(0...people - 1)), chance(80) ? pick(sampleSubjects) : nil)
    default: event(among: people)
    }
  }
}
