import CallLayout

/// Who has a seat under a design, and where: on the stage, or in the line that pages are cut from.
///
/// Its most used methods are not inlined, which keeps 5 KB out of the web package.
struct SeatingChart: Sendable {
  var roster: Roster = Roster()
  var order: SeatOrder = SeatOrder()

  @Boxed private(set) var design: Design = Design()
  private(set) var isConnected: Bool = true
  private(set) var stage: Stage = Stage()
  /// Whether the local person's streams have gone to the end of the line.
  private(set) var yields: Bool = false

  /// Those who are seated as if their camera were on.
  private var wanted: [Feed] = []
  /// Those whom a swap has put in a section that is not their own, until the page is turned.
  private var loans: [Feed] = []
  /// Whether each stream holds the stage, by its key.
  private var isFeatured: [Bool] = []

  /// The holders of the stage, where it stays on every page and so is out of the line.
  var fixedStage: [Feed] {
    @inline(never) get { design.layout.can(.keepStage) && !isStageCrowded ? stage.holders : [] }
  }

  /// Whether the stage alone fills a page. It then comes first, and everyone else follows on pages of their own.
  private var isStageCrowded: Bool { stage.holders.count >= design.paging?.pageSize ?? .max }

  @inline(never)
  func holdsStage(_ feed: Feed) -> Bool { feed.key < isFeatured.count && isFeatured[feed.key] && roster.has(feed) }

  /// Whether a stream is laid out with the others, on whichever page.
  @inline(never)
  func hasSeat(_ feed: Feed) -> Bool {
    guard roster.has(feed) else { return false }
    guard feed != .local else { return design.selfView == .tile }
    return isConnected && !(design.cameraOff == .hide && isPictureless(feed))
  }

  /// Whether a stream is someone else's camera that is off, and nothing asks for it.
  @inline(never)
  func isPictureless(_ feed: Feed) -> Bool {
    !feed.isShare && !feed.isLocal && !roster.owner(of: feed).isCameraOn && !wanted.contains(feed)
  }

  /// While disconnected, the others are out of sight with their shares and pins.
  func facts(on screen: LayoutSize) -> Facts {
    guard isConnected else { return Facts(screen: screen) }
    return Facts(people: roster.headcount, shares: roster.shares.count, pins: roster.pins.count, screen: screen)
  }

  /// The "+N" tile that ends a page. It counts every stream that has no tile, but for a self view that is hidden.
  func counter(after seats: Range<Int>) -> Sitter {
    let streams = roster.headcount + roster.shares.count - (design.selfView == .tile ? 0 : 1)
    return Sitter(
      feed: .more, shape: roster[order.line[seats.upperBound]].shape, isFeatured: false, captionHeight: 0, tier: .max,
      count: Int32(clamping: streams - seats.count - fixedStage.count))
  }

  /// The streams of a stretch of the line together with a fixed stage, in seat order, as a layout is told of them.
  func sitters(in range: Range<Int>) -> [Sitter] {
    var sitters: [Sitter] = []
    var stage = fixedStage[...]
    sitters.reserveCapacity(range.count + stage.count)
    for feed in order.line[range] {
      while let holder = stage.first, order.precedes(holder, feed) { sitters.append(sitter(stage.removeFirst())) }
      sitters.append(sitter(feed))
    }
    for holder in stage { sitters.append(sitter(holder)) }
    return sitters
  }

  @inline(never)
  func sitter(_ feed: Feed) -> Sitter {
    let stream = roster[feed]
    let section = order.section(of: feed) ?? .main
    return Sitter(
      feed: feed, shape: stream.shape, isFeatured: holdsStage(feed), captionHeight: stream.captionHeight,
      tier: UInt8(2 * section.rawValue + (feed == .local ? 0 : 1)))
  }

  mutating func admit(_ feed: Feed) {
    order.admit(feed)
    while isFeatured.count <= feed.key { isFeatured.append(false) }
    isFeatured[feed.key] = false
    refile(feed)
  }

  mutating func adopt(_ new: Design) {
    let changesEveryone = new.cameraOff != design.cameraOff
    design = new
    if changesEveryone { refileEveryone() }
    refile(.local)
    for feed in stage.holders where roster.has(feed) { refile(feed) }
  }

  mutating func set(_ item: Switch, to isOn: Bool, of camera: Feed, at time: Milliseconds) {
    let wasSharing = roster.has(camera.share)
    guard roster.set(item, to: isOn, of: camera, at: time) else { return }
    if item == .camera { refile(camera) }
    if item == .share { if isOn, !wasSharing { admit(camera.share) } else { refile(camera.share) } }
  }

  mutating func reshape(_ feed: Feed, to shape: StreamShape) {
    guard shape != roster[feed].shape else { return }
    roster.setShape(shape, of: feed)
    order.noteNewShape(of: feed)
  }

  /// Gives a tile to those without a picture whom something asks for, and takes it from those whom nothing does.
  mutating func keepSeats(for claims: [Claim], lastSpeaker: Feed?) {
    guard design.cameraOff == .hide else {
      return setWanted(wanted.filter { feed in claims.contains { $0.feed == feed } })
    }
    // Whoever spoke last stays while the local person answers.
    let speaker = design.bring.contains(.speaker) ? lastSpeaker : nil
    setWanted(roster.pins + claims.map { $0.feed } + (speaker.map { [$0] } ?? []))
  }

  mutating func setWanted(_ feeds: [Feed]) {
    guard feeds != wanted else { return }
    let changed = wanted + feeds
    wanted = feeds
    for feed in changed where roster.has(feed) && !roster.owner(of: feed).isCameraOn { refile(feed) }
  }

  mutating func setYields(_ yields: Bool) {
    guard yields != self.yields else { return }
    self.yields = yields
    refile(.local)
    refile(Feed.local.share)
  }

  mutating func noteSwap(of feed: Feed, with other: Feed, because reason: SeatReason) {
    order.setReason(reason, for: feed)
    order.setReason(.gaveWay, for: other)
    loans = (loans.filter { $0 != feed && $0 != other } + [feed, other]).filter {
      roster.has($0) && order.section(of: $0) != section(for: $0)
    }
  }

  mutating func returnLoans() {
    for feed in loans where roster.has(feed) { refile(feed) }
    loans = []
  }

  mutating func setConnected(_ isConnected: Bool) {
    self.isConnected = isConnected
    refileEveryone()
  }

  private mutating func refileEveryone() {

    // Working at the end of the line keeps each step short.
    let feeds = order.sorted(roster.feeds)
    for feed in isConnected ? feeds : feeds.reversed() { refile(feed) }
  }

  mutating func setStage(_ new: Stage) {
    let old = stage.holders.filter { roster.has($0) }
    stage = new
    for feed in old { isFeatured[feed.key] = false }
    for feed in new.holders { isFeatured[feed.key] = true }
    for feed in old + new.holders { refile(feed) }
  }

  /// Puts a stream where it now belongs in the line, or takes it out.
  @inline(never)
  mutating func refile(_ feed: Feed) {
    if design.seats == .steady, !roster.has(feed) { order.moveToEnd(feed) }
    order.file(feed, in: section(for: feed))
  }

  @inline(never)
  private func section(for feed: Feed) -> SeatOrder.Section? {
    guard hasSeat(feed) else { return nil }
    if design.layout.can(.keepStage), holdsStage(feed) { return isStageCrowded ? .front : nil }
    if yields, feed.isLocal, !roster[feed].isPinned { return .yielded }
    return design.cameraOff == .last && isPictureless(feed) ? .pictureless : .main
  }
}
