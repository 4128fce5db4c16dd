import CallSeating

/// The events that a real page has yet to be told.
struct PageNews {
  private var events: [WebEvent] = []
  private var speaker: String?

  var isEmpty: Bool { events.isEmpty }

  /// Adds an event that the grid is about to be given.
  mutating func add(_ event: CallEvent<String>, to grid: CallGrid<String>, in session: Session) {
    var worded = WebEvent(event) { name in
      let stream = event.person.flatMap { grid.stream(.share($0, named: name)) }
      return stream.map { grid.seating.roster[$0].isShare } ?? true
    }
    if worded.type == "joined" { worded.name = worded.id.flatMap { session.people[$0]?.name } }
    // A server's choice reaches the page as the tracker's does.
    if worded.type != "dominant" { events.append(worded) }
  }

  mutating func add(speaker new: String?) {
    guard new != speaker else { return }
    speaker = new
    events.append(WebEvent(.dominant(new)) { _ in false })
  }

  mutating func take() -> [WebEvent] {
    defer { events = [] }
    return events
  }
}
