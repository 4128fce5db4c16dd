import CallSeating
import GridcallSimulation

/// The seats of a real page, which is told of each event as an app's SDK would tell it.
struct PageSeats: OutsideSeats {
  var last: LastAnswer = LastAnswer()
  /// What tells the page's present moment from all others.
  private(set) var moment: Int?
  private let page: any AppPage
  /// The events that it has yet to be told.
  private var events: [WebEvent] = []
  private var speaker: String?
  private var hasShownTile: Bool = false

  init(_ page: any AppPage) { self.page = page }

  var ownsSeats: Bool { page.failure == nil }

  var hasNews: Bool { !events.isEmpty }

  mutating func note(_ event: CallEvent<String>, before grid: CallGrid<String>, in session: Session) {
    var worded = WebEvent(event) { name in
      let stream = event.person.flatMap { grid.stream(.share($0, named: name)) }
      return stream.map { grid.seating.roster[$0].isShare } ?? true
    }
    if worded.type == "joined" { worded.name = worded.id.flatMap { session.people[$0]?.name } }
    // A server's choice reaches the page as the tracker's does.
    if worded.type != "dominant" { events.append(worded) }
  }

  mutating func note(speaker new: String?) {
    guard new != speaker else { return }
    speaker = new
    events.append(WebEvent(.dominant(new)) { _ in false })
  }

  mutating func ask(about call: CallSnapshot, isWake: Bool) {
    let answer = page.play(events, of: call, after: moment)
    events = []
    moment = answer?.moment ?? moment
    last.take(answer?.shown, about: call, isWake: isWake)
    if last.findings.hasTiles { hasShownTile = true }
  }

  /// Every rule would hold of a page without tiles.
  func finish() {
    guard !hasShownTile, last.call != nil, !page.isBehind else { return }
    let notes = last.findings.notes.map { "; " + $0 }.joined()
    page.fail(
      "never showed a tile; play each event's stream in a <video>, or mark each tile with data-tile\(notes)")
  }

  func seenPage(in seating: inout Seating, looks: Bool) -> SeenPage {
    guard looks, let call = last.call, let moment,
      var seen = page.look(at: moment, of: call)?.seenPage(in: call.geometry)
    else {
      var placed = SeenPage(pageLayout(in: &seating))
      placed.scrollWindows = last.scrollWindows
      return placed
    }
    seen.layout.showSubjects(of: seating.roster)
    return seen
  }

  /// Turns the pages of the page's copy, as a user would, until everyone has been seen. Turning may itself change the
  /// seats, and so someone who was missed is looked for once more.
  func survey(in seating: inout Seating) -> PageSurvey {
    let pages = last.pages
    var seen = [seenPage(in: &seating, looks: true)]
    var missing = Set(seated(in: seating)).subtracting(last.shown?.tiles.compactMap(\.stream) ?? [])
    for turn in 1...2 * pages where pages > 1 && !missing.isEmpty {
      guard var page = glance(atPage: (last.wantedPage - 1 + turn) % pages + 1, turn: turn) else { break }
      // A "+N" counts only the first time that its page is seen.
      if turn >= pages { page.layout.tiles.removeAll { $0.stream == nil } }
      missing.subtract(page.tiles.compactMap(\.stream))
      seen.append(page)
    }
    return PageSurvey(pages: seen)
  }

  func findPage(of stream: StreamKey, in seating: inout Seating) -> Int? {
    guard last.shown?.tile(of: stream) == nil else { return last.wantedPage }
    return (1...last.pages).first {
      $0 != last.wantedPage && glance(atPage: $0, turn: 0)?.layout.tile(of: stream) != nil
    }
  }

  private func glance(atPage number: Int, turn: Int) -> SeenPage? {
    guard let call = last.call, let moment else { return nil }
    return (page.glance(atPage: number, turn: turn, of: call, at: moment) ?? ShownPage()).seenPage(in: call.geometry)
  }
}
