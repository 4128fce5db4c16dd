import CallLayout
import CallSeating

/// The last request to a team's own layout that seats people, and what it answered.
struct LastAnswer {
  let provider: any LayoutProvider
  /// The page that the user wants, counted from 1.
  var wantedPage: Int = 1
  /// The last request, with the state that its answer gave.
  var request: SeatingRequest?
  private(set) var wake: Int?
  /// How often it has been woken.
  private(set) var wakeCount: Int = 0
  private(set) var findings: PageFindings = PageFindings()
  private(set) var shown: PageLayout?
  private(set) var pages: Int = 1
  private(set) var elsewhere: [StreamKey: Int]?

  init(_ provider: any LayoutProvider) { self.provider = provider }

  /// Asks anew, and returns whether the answer has come.
  mutating func ask(_ new: SeatingRequest, isWake: Bool) -> Bool {
    var new = new
    new.page = wantedPage
    new.state = request?.state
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
      return false
    }
    findings = answer.findings
    shown = answer.pageLayout(in: new.geometry)
    wantedPage = answer.page ?? min(new.page, answer.pages)
    pages = answer.pages
    elsewhere = answer.elsewhere
    request?.state = answer.state
    if isWake { wakeCount += 1 }
    return true
  }

  func layout(ofPage number: Int) -> PageLayout? { number == wantedPage ? shown : glance(atPage: number) }

  /// What the layout would remember of another page than the one in view is dropped.
  func glance(atPage number: Int, turn: Int = 0) -> PageLayout? {
    guard var request else { return shown }
    request.page = number
    request.glance = turn
    return (provider.answer(to: request) ?? SeatingAnswer()).pageLayout(in: request.geometry)
  }
}

extension SeatingAnswer {
  fileprivate func pageLayout(in geometry: Geometry) -> PageLayout {
    PageLayout(tiles, contentSize: contentSize, geometry: surface.map { Geometry(geometry, on: $0) } ?? geometry)
  }
}
