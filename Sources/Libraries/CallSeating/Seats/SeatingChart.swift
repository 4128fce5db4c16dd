import CallLayout

/// Who has a seat under a design, and where: on the stage, or in the line that pages are cut from.
struct SeatingChart: Sendable {
  private(set) var roster: Roster = Roster()
  var order: SeatOrder = SeatOrder()

  /// The design in force.
  private(set) var design: Design = Design()
  private(set) var isConnected: Bool = true
  private(set) var stage: Stage = Stage()
  /// Whether the local person's streams have gone to the end of the line.
  private(set) var yields: Bool = false
  /// Those who are seated as if their camera were on, because something asks for them.
  private(set) var wanted: [StreamKey] = []

  /// The most tiles on a page.
  private(set) var pageSize: Int = .max

  /// The holders of the stage, where it stays on every page and so is out of the line.
  var fixedStage: [StreamKey] { design.layout.can(.keepStage) && !isStageCrowded ? order.sorted(stage.holders) : [] }

  /// The self view, where it floats.
  var floating: PageItem? {
    design.selfView == .float ? roster.selfView.flatMap { hasSeat($0) ? nil : order.item(for: $0) } : nil
  }

  /// The cameras that hold the stage by their roles, in order.
  var stagedByRole: [StreamKey] {
    roster.roleHolders.staged.compactMap { $0 != .local || design.stagesSelf ? roster[$0].camera : nil }
  }

  /// Whether the stage alone fills a page. It then comes first, and everyone else follows on pages of their own.
  var isStageCrowded: Bool { stage.holders.count >= pageSize }

  /// Whether a stream is laid out with the others, on whichever page.
  func hasSeat(_ stream: StreamKey) -> Bool {
    guard roster.has(stream) else { return false }
    guard !roster[stream].isSelfView else {
      let isStaged = roster[stream].isPinned || (design.stagesSelf && roster.role(of: .local)?.holdsStage == true)
      return design.selfView == .tile || (design.selfView == .float && isStaged && design.layout.can(.keepStage))
    }
    return isConnected && !(design.cameraOff == .hide && isPictureless(stream))
  }

  /// Whether a stream is someone else's camera that is off, and nothing asks for it.
  func isPictureless(_ stream: StreamKey) -> Bool {
    !roster.hasPicture(stream) && !roster[stream].isLocal && !wanted.contains(stream)
  }

  /// While disconnected, the others are out of sight with their shares and pins.
  func situation(on screen: LayoutSize) -> Situation {
    guard isConnected else { return Situation(screen: screen) }
    return Situation(
      people: roster.headcount, shares: roster.shares.count, pins: roster.pins.count, hands: roster.hands.count,
      holderCounts: roster.roleHolders.counts, screen: screen)
  }

  /// The streams of a stretch of the line together with a fixed stage, in seat order, as a layout is told of them.
  func items(in range: Range<Int>) -> [PageItem] {
    var items: [PageItem] = []
    var stage = fixedStage[...]
    items.reserveCapacity(range.count + stage.count + 1)
    for stream in order.line[range] {
      while let holder = stage.first, order.precedes(holder, stream) {
        items.append(order.item(for: stage.removeFirst()))
      }
      items.append(order.item(for: stream))
    }
    for holder in stage { items.append(order.item(for: holder)) }
    return items
  }

  /// The "+N" tile that ends a page. It counts every stream that has no tile, but for a self view that has no seat.
  func countItem(after seats: Range<Int>) -> PageItem {
    let unseatedSelfView = roster.selfView.map(hasSeat) == false ? 1 : 0
    let count = roster.streamCount - unseatedSelfView - seats.count - fixedStage.count
    return PageItem(counting: count, shape: roster[order.line[seats.upperBound]].layoutShape)
  }

  /// How a stream should be filed in the order, as things now are.
  func filing(of stream: StreamKey) -> (item: PageItem, isInLine: Bool) {
    let holdsStage = stage.isHeld(by: stream)
    let isOnStage = holdsStage && design.layout.can(.keepStage)

    var section = Section(isSelfView: roster[stream].isSelfView, rank: roster.rank(of: roster[stream].owner))
    if isOnStage {
      section.part = isStageCrowded ? .crowdedStage : .main
      section.stagePlace = stage.place(of: stream, isShare: roster[stream].isShare)
    } else if yields, roster[stream].isLocal, !roster[stream].isPinned {
      section.part = .yielded
    } else {
      section.isPictureless = design.cameraOff == .last && isPictureless(stream)
    }

    let item = PageItem(stream, roster[stream], isFeatured: holdsStage, in: section)
    return (item, hasSeat(stream) && (!isOnStage || isStageCrowded))
  }

  /// Adds someone of whom nothing is known yet.
  mutating func admit() -> PersonKey { roster.admit() }

  /// Takes someone's reports as they now are. `tag` gives the number by which an app's own layout knows a stream.
  mutating func update(_ person: PersonKey, to reports: Reports, spelling: () -> ExactText, tag: (Stream) -> Int) {
    for stream in roster.endStreams(of: person, under: reports, spelling: spelling) {
      order.remove(stream, refills: design.seats == .steady)
    }
    guard reports.person != nil else { return }

    roster.startStreams(of: person)
    for stream in roster[person].streams {
      roster.setTag(tag(roster[stream]), of: stream)
      refile(stream)
    }
  }

  mutating func adopt(_ new: Design, pageSize: Int) {
    let changesEveryone = new.cameraOff != design.cameraOff
    design = new
    self.pageSize = pageSize
    if changesEveryone { refileEveryone() } else { refile(roster[.local].streams + stage.holders) }
  }

  mutating func adopt(_ roles: [Design.Role]) {
    refile(roster.adopt(roles))
  }

  mutating func setConnected(_ isConnected: Bool) {
    self.isConnected = isConnected
    refileEveryone()
  }

  mutating func setStage(_ new: Stage) {
    let changed = new == stage ? [] : stage.holders + new.holders
    stage = new
    refile(changed)
  }

  mutating func setWanted(_ streams: [StreamKey]) {
    let changed = streams == wanted ? [] : wanted + streams
    wanted = streams
    refile(changed)
  }

  mutating func setYields(_ yields: Bool) {
    guard yields != self.yields else { return }
    self.yields = yields
    refile(roster[.local].streams)
  }

  mutating func restore(_ seats: SeatMemory) {
    if stage.isHeldByFirstInLine, seats.stage.isHeldByFirstInLine, seats.stage.holders.allSatisfy({ hasSeat($0) }) {
      setStage(seats.stage)
    }
    setYields(seats.yields)
    setWanted(seats.wanted)
    order.restore(seats.places)
  }

  private mutating func refileEveryone() {
    // Working at the end of the line keeps each step short.
    let streams = order.sorted(roster.allStreams)
    refile(isConnected ? streams : streams.reversed())
  }

  private mutating func refile(_ streams: [StreamKey]) {
    for stream in streams where roster.has(stream) { refile(stream) }
  }

  private mutating func refile(_ stream: StreamKey) {
    let (item, isInLine) = filing(of: stream)
    order.file(stream, as: item, isInLine: isInLine)
  }
}
