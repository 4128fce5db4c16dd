import CallLayout

/// A `CallGrid` without the app's ids: it takes each change to the part that it concerns, and then settles.
package struct Seating: Sendable {
  /// Everything that seats depend on. While it stays the same, there is nothing to settle.
  private struct Stamp: Equatable {
    let versions: SIMD4<Int>
    let speaker: Feed?
  }

  /// The current page, counted from 0.
  package private(set) var page: Int = 0
  private(set) var now: Milliseconds = 0

  private var chart: SeatingChart = SeatingChart()
  private var speakers: SpeakerTracker = SpeakerTracker()
  private var pager: Pager = Pager()
  /// The screen and the options that decide frames.
  package private(set) var geometry: Geometry = Geometry(Design(), on: .zero)
  private var frames: FrameCache = FrameCache(geometry: Geometry(Design(), on: .zero))
  /// The speaker whom the user has paged away from. They would otherwise follow from page to page.
  private var leftBehind: Feed?

  /// Goes up with each change that is to neither the roster nor the line.
  private var version: Int = 0
  private var stamps: (settled: Stamp?, laidOut: Stamp?)

  init() { _ = admit(at: 0) }

  /// Who is in the call.
  package var roster: Roster { chart.roster }
  /// The page in view, as of the last `layOut`.
  package var screenful: Screenful { frames.screenful }
  /// The camera of the dominant speaker.
  package var speaker: Feed? { speakers.dominant }
  /// The streams that hold the stage, in seat order.
  package var stage: [Feed] { chart.stage.holders }
  /// When the tiles or the speaker may next change without an event, in seconds.
  package var nextDeadline: Double? { speakers.nextChange(after: now)?.seconds }

  /// Every stream that has a tile on some page, in seat order.
  package var seated: [Feed] {
    (floating.map { [$0.feed] } ?? []) + chart.sitters(in: chart.order.line.indices).map { $0.feed }
  }

  /// Whether anyone has a turn, which is quicker to ask than `speaking`.
  package var hasSpeech: Bool { speakers.hasSpeech }
  /// The cameras of those who are being heard at this moment.
  package var speaking: [Feed] { speakers.speaking }
  /// The design with every variant that applies.
  package var designInForce: Design { chart.design }

  var design: Design { chart.design }
  var screen: LayoutSize { geometry.screen }

  /// Why a stream sits where it does.
  package func reason(for feed: Feed) -> SeatReason {
    chart.holdsStage(feed) ? chart.stage.reason : chart.order.reason(for: feed)
  }

  /// A stream as a layout is told of it.
  package func sitter(_ feed: Feed) -> Sitter { chart.sitter(feed) }

  /// When a stream's owner last spoke, in milliseconds.
  package func lastSpoke(_ feed: Feed) -> Int? { speakers.lastHeard(feed.camera).map { Int(clamping: min($0, now)) } }

  func isSpeaking(_ camera: Feed) -> Bool { speakers.isSpeaking(camera) }

  /// Returns the newcomer's camera.
  mutating func admit(at time: Milliseconds) -> Feed {
    let camera = chart.roster.admit(at: time)
    chart.admit(camera)
    return camera
  }

  /// Returns false for the local person, and for a leave from before the person's latest join.
  mutating func remove(_ camera: Feed, at time: Milliseconds) -> Bool {
    guard !camera.isLocal, time >= chart.roster.owner(of: camera).joined else { return false }

    chart.roster.remove(camera)
    chart.refile(camera)
    chart.refile(camera.share)
    speakers.forget(camera)
    return true
  }

  mutating func take(_ change: Change, about camera: Feed, at time: Milliseconds) {
    switch change {
    case .joined(let shape?): reshape(camera, to: shape)
    case .joined(nil), .left: break
    case .shape(let shape, let isShare): reshape(isShare ? camera.share : camera, to: shape)
    case .pinned(let isPinned, let isShare): chart.roster.setPinned(isPinned, isShare ? camera.share : camera)
    case .caption(let height): chart.roster.setCaptionHeight(height, of: camera)
    case .level(let level):
      if chart.isConnected, !chart.roster.owner(of: camera).isMuted { speakers.hear(level, from: camera, at: now) }
    case .switched(let item, let isOn):
      let wasSharing = chart.roster.has(camera.share)
      guard chart.roster.set(item, to: isOn, of: camera, at: time) else { return }
      if chart.roster.owner(of: camera).isMuted { speakers.silence(camera, at: now) }
      if chart.roster.has(camera.share), !wasSharing { chart.admit(camera.share) } else { chart.refile(camera.share) }
    case .connected(let isConnected):
      guard isConnected != chart.isConnected else { return }
      chart.setConnected(isConnected)
      speakers.silenceEveryone(at: now)
      version &+= 1
    case .page(let number):
      page = max(0, number)
      leftBehind = speakers.dominant
      version &+= 1
    case .shown(let design, let screen):
      chart.adopt(design)
      speakers.follow(design.speaker)
      geometry = Geometry(design, on: screen)
      version &+= 1
    }
  }

  /// Stops at each deadline on the way, so that the result does not depend on how often time is reported.
  mutating func advance(to time: Milliseconds, _ arranger: Arranger?) {
    while time > now, let deadline = speakers.nextChange(after: now), deadline <= time {
      now = deadline
      settle(arranger)
    }
    now = max(now, time)
  }

  /// Restores every rule of the seating, whatever has changed: the speaker, the stage, the page, and who is on it.
  mutating func settle(_ arranger: Arranger?) {
    speakers.update(at: now)
    guard stamp != stamps.settled else { return }

    chart.setStage(Stage(after: chart.stage, chart: chart, speakers: speakers))
    pager.update(&chart, geometry: geometry)
    // A page that has emptied is left for good, so that it does not return when people join.
    if page > 0 { page = pager.page(page, in: chart, arranger).number }
    bringSpeakerIntoView(arranger)
    stamps.settled = stamp
  }

  mutating func layOut(_ arranger: Arranger?) {
    guard stamps.laidOut != stamps.settled else { return }

    let sitters = chart.sitters(in: pager.page(page, in: chart, arranger).seats)
    frames.prepare(sitters, floating: floating, geometry: geometry, arranger)
    stamps.laidOut = stamps.settled
  }

  mutating func countPages(_ arranger: Arranger?) -> Int { pager.page(.max, in: chart, arranger).number + 1 }

  mutating func everyPage(_ arranger: Arranger?) -> [Screenful] {
    layOut(arranger)
    return (0..<countPages(arranger)).map { number in
      guard number != page else { return screenful }
      return geometry.screenful(
        of: chart.sitters(in: pager.page(number, in: chart, arranger).seats), floating: nil, arranger)
    }
  }

  mutating func findPage(of feed: Feed, _ arranger: Arranger?) -> Int? {
    if let position = chart.order.position(of: feed) { return pager.page(holding: position, in: chart, arranger) }
    return chart.holdsStage(feed) || feed == floating?.feed ? page : nil
  }

  private var stamp: Stamp {
    Stamp(versions: SIMD4(version, chart.roster.version, chart.order.version, page), speaker: speakers.dominant)
  }

  private var floating: Sitter? { chart.design.selfView == .float ? chart.sitter(.local) : nil }

  private mutating func reshape(_ feed: Feed, to shape: StreamShape) {
    guard shape != chart.roster[feed].shape else { return }
    chart.roster.setShape(shape, of: feed)
    chart.order.noteNewShape(of: feed)
  }

  private mutating func bringSpeakerIntoView(_ arranger: Arranger?) {
    if page == 0 || leftBehind != speakers.dominant { leftBehind = nil }
    guard let speaker = speakers.dominant, chart.design.paging != nil else { return }
    if leftBehind != nil, findPage(of: speaker, arranger) != page { return }
    leftBehind = nil

    // A stage that has pages of its own cannot come to the page in view, so the view goes to it.
    guard chart.order.section(of: speaker) != .front else {
      page = findPage(of: speaker, arranger) ?? page
      return
    }
    Usher(speakers: speakers, geometry: geometry, arranger: arranger, page: page)
      .bring(speaker, because: .speaker, in: &chart, pager: &pager)
    page = pager.page(page, in: chart, arranger).number
  }
}
