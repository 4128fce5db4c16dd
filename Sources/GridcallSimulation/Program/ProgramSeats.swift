import CallLayout
import CallSeating

/// The seats of a program that speaks version 2, as of its last answer. The program's memory is in here too, so it goes
/// back in time with the call.
struct ProgramSeats: SeatSource {
  /// So many wakes in a row that change nothing, or in one second, are taken for a loop.
  private static let mostIdleWakes: Int = 1000
  private static let mostWakesASecond: Int = 100

  let provider: any LayoutProvider
  /// The page that the user wants, counted from 1.
  var wantedPage: Int = 1
  private(set) var wake: Int?
  /// How often it has been woken.
  private(set) var wakeCount: Int = 0

  /// What a real page has yet to be told.
  var news: PageNews = PageNews()
  private(set) var findings: PageFindings = PageFindings()

  /// The last request, with the state that its answer gave.
  private var request: SeatingRequest?
  private var shown: PageLayout?
  private var pages: Int = 1
  private var elsewhere: [StreamKey: Int]?
  private var idleWakes: Int = 0
  private var burst: (second: Int, count: Int) = (0, 0)

  init(_ provider: any LayoutProvider) { self.provider = provider }

  /// What the program last asked to be given back.
  var state: String? { request?.state }

  /// Has the program forget that. A real page's state stands for the events so far, which it must not lose.
  mutating func forgetState() {
    if !provider.isPage { request?.state = nil }
  }

  mutating func ask(_ new: SeatingRequest, isWake: Bool) {
    var new = new
    new.page = wantedPage
    new.state = request?.state
    new.events = news.take()
    var reply = provider.answer(to: new)
    if let answer = reply, answer.page == nil, wantedPage > answer.pages {
      new.page = answer.pages
      reply = provider.answer(to: new)
    }

    request = new
    wake = reply?.wake
    guard let answer = reply else {
      // The last tiles stand in for an answer that is late, but for those whose streams have ended.
      let streams = Set(new.streams.map(\.item.stream))
      let tiles = shown?.tiles.filter { $0.stream == nil || streams.contains($0.stream) }
      shown = PageLayout(tiles ?? [], contentSize: shown?.contentSize, geometry: new.geometry)
      return
    }

    let page = answer.pageLayout(in: new.geometry)
    // A page's own clock may tick for ever.
    idleWakes = isWake && page == shown && !provider.isPage ? idleWakes + 1 : 0
    findings = answer.findings
    shown = page
    wantedPage = answer.page ?? min(new.page, answer.pages)
    pages = answer.pages
    elsewhere = answer.elsewhere
    request?.state = answer.state
    if isWake { noteWake(at: new.time) }
  }

  func page(in seating: Seating) -> Int { wantedPage }

  func stage(in seating: Seating) -> [StreamKey] {
    shown?.tiles.filter { $0.role == .stage }.compactMap(\.stream) ?? []
  }

  func seated(in seating: Seating) -> [StreamKey] {
    let design = seating.designInForce
    let meant = request?.streams.filter { stream in
      guard stream.further == nil else { return true }
      guard !stream.person.isPublisher else { return design.selfView != .hide }
      return design.cameraOff != .hide || stream.person.isCameraOn || stream.person.facts[.pinned].isOn
    }
    return meant?.compactMap(\.item.stream) ?? []
  }

  func reason(for stream: StreamKey, in seating: Seating) -> SeatReason { .program }

  func pageLayout(in seating: inout Seating) -> PageLayout {
    guard var page = shown else { return LibrarySeats().pageLayout(in: &seating) }
    page.showSubjects(of: seating.roster)
    return page
  }

  /// A program that says whom its other pages hold is held to its word on one of them, which changes as the call does.
  func survey(in seating: inout Seating) -> PageSurvey {
    if provider.isPage { return leafThrough(seeking: Set(seated(in: seating))) }
    guard let elsewhere, let request else { return PageSurvey(pages: (1...pages).compactMap(layout(ofPage:))) }

    let sample = pages - (request.time + request.streams.count) % pages
    let numbers = sample == wantedPage ? [wantedPage] : [wantedPage, sample]
    return PageSurvey(
      pages: numbers.compactMap(layout(ofPage:)), vouchedFor: elsewhere.filter { $0.value != sample }.map(\.key))
  }

  func countPages(in seating: inout Seating) -> Int { pages }

  func findPage(of stream: StreamKey, in seating: inout Seating) -> Int? {
    guard shown?.tile(of: stream) == nil else { return wantedPage }
    if let elsewhere { return elsewhere[stream] }
    return (1...pages).first { layout(ofPage: $0)?.tile(of: stream) != nil }
  }

  /// What the program would remember of another page than the one in view is dropped.
  private func layout(ofPage number: Int) -> PageLayout? {
    number == wantedPage ? shown : glance(atPage: number)
  }

  /// Turns the pages of a real page's copy, as a user would, until everyone has been seen. Turning may itself change the
  /// seats, and so someone who was missed is looked for once more.
  private func leafThrough(seeking streams: Set<StreamKey>) -> PageSurvey {
    var seen = shown.map { [$0] } ?? []
    var missing = streams.subtracting(shown?.tiles.compactMap(\.stream) ?? [])
    for turn in 1...2 * pages where pages > 1 && !missing.isEmpty {
      guard var page = glance(atPage: (wantedPage - 1 + turn) % pages + 1, turn: turn) else { break }
      // A "+N" counts only the first time that its page is seen.
      if turn >= pages { page.tiles.removeAll { $0.stream == nil } }
      missing.subtract(page.tiles.compactMap(\.stream))
      seen.append(page)
    }
    return PageSurvey(pages: seen)
  }

  private func glance(atPage number: Int, turn: Int = 0) -> PageLayout? {
    guard var request else { return shown }

    request.page = number
    request.glance = turn
    return (provider.answer(to: request) ?? SeatingAnswer()).pageLayout(in: request.geometry)
  }

  private mutating func noteWake(at time: Int) {
    wakeCount += 1
    burst = (time / 1000, burst.second == time / 1000 ? burst.count + 1 : 1)
    guard idleWakes > Self.mostIdleWakes || (burst.count > Self.mostWakesASecond && !provider.isPage) else { return }

    let excess = idleWakes > Self.mostIdleWakes ? "1,000 times in a row and changed nothing" : "100 times in a second"
    provider.fail("wakes endlessly: it asked to be woken more than \(excess); leave wake out when nothing is pending")
  }
}

extension SeatingAnswer {
  fileprivate func pageLayout(in geometry: Geometry) -> PageLayout {
    PageLayout(tiles, contentSize: contentSize, geometry: surface.map { Geometry(geometry, on: $0) } ?? geometry)
  }
}
