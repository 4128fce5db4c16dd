import CallLayout
import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation

/// Reads every measure, and remembers what those that look back need.
struct Meter {
  /// What the last event did.
  private(set) var movement: Movement = Movement()
  private(set) var speech: SpeechMeter = SpeechMeter()
  private(set) var stageChanges: MinuteCount = MinuteCount()
  private(set) var jumps: MinuteCount = MinuteCount()

  /// The time from which the past counts. A rule with a `when` answers only for the time in which that has held.
  var start: Int = 0

  private var last: (page: SeenPage, isVisible: [Bool])?
  private var holders: [StreamKey] = []
  /// Whether anything has happened once time had passed, and whether that was with someone on the stage.
  private var hasSeenEvent: Bool = false
  private var hasSeenStage: Bool = false

  /// Takes note of the call just after an event. `isChosen` says that it was the user's own page turn or setting.
  mutating func observe(_ call: inout Call, isChosen: Bool) {
    let page = call.seenPage()
    let now = call.now
    movement = Movement()
    if last?.page != page {
      let isVisible = page.tiles.map(Cover(page).isVisible)
      if let last {
        // While you are out of the session the others have no tiles, and that is not counted against the layout.
        movement = Movement(
          from: last.page.layout, visible: last.isVisible, to: page.layout, visible: isVisible, roster: call.roster,
          isChosen: isChosen || !call.session.isConnected)
      }
      last = (page, isVisible)
    }

    // What happens while the call is set up, before any time has passed, is no change that anyone sees.
    let stage = call.stageStreams
    if now > 0, !holders.isEmpty, !stage.isEmpty, holders != stage { stageChanges.add(1, at: now) }
    if now > 0, movement.jumps > 0 { jumps.add(movement.jumps, at: now) }
    hasSeenEvent = hasSeenEvent || now > 0
    hasSeenStage = hasSeenStage || (now > 0 && !holders.isEmpty)
    holders = stage
    speech.observe(call, tiles: page.tiles, isVisible: last?.isVisible ?? [])
  }

  /// A measure of the call as it was last observed, at that time or a later one before the next event.
  func value(of measure: Measure, in call: inout Call, at time: Int) -> Double {
    switch measure {
    case .tiles: Double(call.pageLayout().tiles.count + call.findings.leftOvers.count + call.findings.copies)
    case .pages: Double(call.countPages())
    case .smallest: call.seenPage().smallestPicture
    case .face: call.seenPage().smallestFace?.side ?? 0
    case .letterbox: call.seenPage().letterbox.share
    case .crop: call.seenPage().largestCrop
    case .coverage: call.seenPage().coverage
    case .overlap: call.seenPage(looks: false).overlap.share + call.findings.overlap(with: call.pageLayout())
    case .offscreen:
      Double(call.seenPage(looks: false).strays.count + call.findings.cutOffCount(in: call.seenPage(looks: false)))
    case .covered: Cover(call.seenPage()).worst?.share ?? 0
    case .cut: Cover(call.seenPage()).worstCut?.share ?? 0
    case .hidden: Double(call.hidden().count + call.findings.overdue.count)
    case .moved: Double(movement.moved)
    case .replaced: Double(movement.replacedPeople)
    case .travel: movement.travel
    case .jumps: Double(jumps.count(at: time, since: start))
    case .stageChanges: Double(stageChanges.count(at: time, since: start))
    case .speakerHidden: Double(speech.longestHidden(until: time, since: start)) / 1000
    case .speakerShown: speech.shownShare(until: time)
    }
  }
}

extension Meter {
  /// What a measure that looks back has lacked so far, which leaves it at its best value.
  func lack(of measure: Measure) -> String? {
    if measure == .jumps || measure == .stageChanges, !hasSeenEvent { return "nothing happened once time had passed" }
    if measure == .stageChanges, !hasSeenStage { return "nobody held the stage" }
    if measure == .speakerHidden, !speech.hasHadSpeaker(since: start) { return "nobody else became the speaker" }
    return measure == .speakerShown && !speech.hasHadSpeech ? "nobody else spoke" : nil
  }
}

extension Call {
  /// What a measure lacks to go by, if anything, as `face` lacks a camera while only shares are in view.
  mutating func lack(of measure: Measure) -> String? {
    guard [.face, .cut, .smallest].contains(measure), case let tiles = pageLayout().tiles else { return nil }
    if measure == .smallest {
      let isAlone = tiles.count == 1 && tiles[0].role == .float && seated.count == 1
      return isAlone ? "only a floating self view" : nil
    }
    if measure == .cut { return tiles.contains { $0.subject != nil } ? nil : "no subject in view" }
    return tiles.contains { $0.stream != nil && $0.role != .float && !$0.item.isShare } ? nil : "no camera in view"
  }

  /// The streams that a rule means by an id or a role.
  func streams(meantBy tile: String) -> [StreamKey] {
    switch Rule.Part(id: tile) {
    case .share: shareToShow.map { [$0] } ?? []
    case .speaker: speakerToShow.map { [$0] } ?? []
    case .stage: stageStreams
    case .pinned: roster.pins.filter { roster[$0].isSelfView ? design.selfView != .hide : session.isConnected }
    case .hand: handToShow.map { [$0] } ?? []
    case .role(let name): camerasToShow(withRole: name)
    case nil: stream(tile).map { [$0] } ?? []
    }
  }

  /// The streams that no page shows, and how many of them no "+N" tile counts.
  mutating func hidden() -> (streams: [StreamKey], count: Int) {
    guard !allPagesPass({ $0.showsAllItsTiles }) else { return ([], 0) }

    let survey = survey()
    var shown = Set(survey.vouchedFor)
    var counted = 0
    for page in survey.pages {
      let cover = Cover(page)
      for tile in page.tiles {
        let isInReach =
          page.sights.map { $0[tile.stream]?.isReachable ?? false } ?? tile.frame.intersects(page.bounds(for: tile))
        guard isInReach else { continue }
        if let stream = tile.stream { shown.insert(stream) }
        if let count = tile.count, cover.isVisible(tile) || page.layout.contentSize != page.geometry.screen {
          counted += count
        }
      }
    }
    let streams = seated.filter { !shown.contains($0) }
    return (streams, max(0, streams.count - counted))
  }
}
