import CallLayout
import CallSeating

/// What a team's own layout that seats people was last asked about, and what it then showed.
struct LastAnswer {
  /// The page that the user wants, counted from 1.
  var wantedPage: Int = 1
  private(set) var call: CallSnapshot?
  private(set) var wake: Int?
  /// How often it has been woken.
  private(set) var wakeCount: Int = 0
  private(set) var findings: PageFindings = PageFindings()
  private(set) var shown: PageLayout?
  private(set) var scrollWindows: [StreamKey?: LayoutRect] = [:]
  private(set) var pages: Int = 1

  /// Takes an answer about a call, or nil for one that is late.
  mutating func take(_ answer: ShownPage?, about call: CallSnapshot, isWake: Bool) {
    self.call = call
    wake = answer?.wake
    guard let answer else {
      // The last tiles stand in for an answer that is late, but for those whose streams have ended.
      let streams = Set(call.streams.map(\.item.stream))
      let tiles = shown?.tiles.filter { $0.stream == nil || streams.contains($0.stream) }
      shown = PageLayout(tiles ?? [], contentSize: shown?.contentSize, geometry: call.geometry)
      return
    }
    findings = answer.findings
    shown = answer.seenPage(in: call.geometry).layout
    scrollWindows = answer.scrollWindows
    wantedPage = answer.page ?? min(wantedPage, answer.pages)
    pages = answer.pages
    if isWake { wakeCount += 1 }
  }
}
