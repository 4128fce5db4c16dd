import CallLayout

/// Who has a seat under a design, and where: on the stage, or in the line that pages are cut from.
struct SeatingChart: Sendable {
  var roster: Roster = Roster()
  var order: SeatOrder = SeatOrder()

  private(set) var design: Design = Design()
  private(set) var isConnected: Bool = true
  private(set) var stage: Stage = Stage()
  /// Whether each stream holds the stage, by its key.
  private var isFeatured: [Bool] = []

  /// The holders of the stage, where it stays on every page and so is out of the line.
  var fixedStage: [Feed] { design.layout.can(.keepStage) && !isStageCrowded ? stage.holders : [] }

  /// Whether the stage alone fills a page. It then comes first, and everyone else follows on pages of their own.
  private var isStageCrowded: Bool { stage.holders.count >= design.paging?.pageSize ?? .max }

  func holdsStage(_ feed: Feed) -> Bool { feed.key < isFeatured.count && isFeatured[feed.key] && roster.has(feed) }

  /// Whether a stream is laid out with the others, on whichever page.
  func hasSeat(_ feed: Feed) -> Bool {
    guard roster.has(feed) else { return false }
    return feed == .local ? design.selfView == .tile : isConnected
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

  func sitter(_ feed: Feed) -> Sitter {
    let stream = roster[feed]
    return Sitter(feed: feed, shape: stream.shape, isFeatured: holdsStage(feed), captionHeight: stream.captionHeight)
  }

  mutating func admit(_ feed: Feed) {
    order.admit(feed)
    while isFeatured.count <= feed.key { isFeatured.append(false) }
    isFeatured[feed.key] = false
    refile(feed)
  }

  mutating func adopt(_ new: Design) {
    design = new
    refile(.local)
    for feed in stage.holders where roster.has(feed) { refile(feed) }
  }

  mutating func setConnected(_ isConnected: Bool) {
    self.isConnected = isConnected
    // Working at the end of the line keeps each step short.
    let feeds = roster.feeds.sorted(by: order.precedes)
    for feed in isConnected ? feeds : feeds.reversed() { refile(feed) }
  }

  mutating func setStage(_ new: Stage) {
    let old = stage.holders.filter(roster.has)
    stage = new
    for feed in old { isFeatured[feed.key] = false }
    for feed in new.holders { isFeatured[feed.key] = true }
    for feed in old + new.holders { refile(feed) }
  }

  /// Puts a stream where it now belongs in the line, or takes it out.
  mutating func refile(_ feed: Feed) { order.file(feed, in: section(for: feed)) }

  private func section(for feed: Feed) -> SeatOrder.Section? {
    guard hasSeat(feed) else { return nil }
    guard design.layout.can(.keepStage), holdsStage(feed) else { return .main }
    return isStageCrowded ? .front : nil
  }
}
