import CallSeating

/// The seats of a real page, which is told of each event as an app's SDK would tell it.
struct PageSeats: OutsideSeats {
  var last: LastAnswer
  /// The events that it has yet to be told.
  private var events: [WebEvent] = []
  private var speaker: String?
  private var hasShownTile: Bool = false

  init(_ provider: any PageProvider) { last = LastAnswer(provider) }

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

  mutating func ask(_ request: SeatingRequest, isWake: Bool) {
    var request = request
    request.events = events
    events = []
    if last.ask(request, isWake: isWake), last.findings.hasTiles { hasShownTile = true }
  }

  /// Every rule would hold of a page without tiles.
  func finish() {
    guard !hasShownTile, last.request != nil, !last.provider.isBehind else { return }
    let notes = last.findings.notes.map { "; " + $0 }.joined()
    last.provider.fail(
      "never showed a tile; play each event's stream in a <video>, or mark each tile with data-tile\(notes)")
  }

  /// Turns the pages of the page's copy, as a user would, until everyone has been seen. Turning may itself change the
  /// seats, and so someone who was missed is looked for once more.
  func survey(in seating: inout Seating) -> PageSurvey {
    let pages = last.pages
    var seen = last.shown.map { [$0] } ?? []
    var missing = Set(seated(in: seating)).subtracting(last.shown?.tiles.compactMap(\.stream) ?? [])
    for turn in 1...2 * pages where pages > 1 && !missing.isEmpty {
      guard var page = last.glance(atPage: (last.wantedPage - 1 + turn) % pages + 1, turn: turn) else { break }
      // A "+N" counts only the first time that its page is seen.
      if turn >= pages { page.tiles.removeAll { $0.stream == nil } }
      missing.subtract(page.tiles.compactMap(\.stream))
      seen.append(page)
    }
    return PageSurvey(pages: seen, isPainted: true)
  }
}
