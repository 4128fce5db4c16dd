import CallSeating

/// The seats of a program that speaks version 2. Each request describes the whole call, so it needs no events.
struct ProgramSeats: OutsideSeats {
  /// So many wakes in a row that change nothing, or in one second, are taken for a loop.
  private static let mostIdleWakes: Int = 1000
  private static let mostWakesASecond: Int = 100

  var last: LastAnswer
  private var idleWakes: Int = 0
  private var burst: (second: Int, count: Int) = (0, 0)

  init(_ provider: any LayoutProvider) { last = LastAnswer(provider) }

  var hasNews: Bool { false }

  func note(_ event: CallEvent<String>, before grid: CallGrid<String>, in session: Session) {}
  func note(speaker: String?) {}
  func finish() {}

  mutating func ask(_ request: SeatingRequest, isWake: Bool) {
    // However many lines and flags it takes to make the settings, the program starts from the last of them.
    if request.isAtStart { last.request?.state = nil }
    let before = last.shown
    guard last.ask(request, isWake: isWake) else { return }
    idleWakes = isWake && last.shown == before ? idleWakes + 1 : 0
    if isWake { noteWake(at: request.time) }
  }

  /// A program that says whom its other pages hold is held to its word on one of them, which changes as the call does.
  func survey(in seating: inout Seating) -> PageSurvey {
    guard let elsewhere = last.elsewhere, let request = last.request else {
      return PageSurvey(pages: (1...last.pages).compactMap(last.layout(ofPage:)))
    }
    let sample = last.pages - (request.time + request.streams.count) % last.pages
    let numbers = sample == last.wantedPage ? [sample] : [last.wantedPage, sample]
    return PageSurvey(
      pages: numbers.compactMap(last.layout(ofPage:)), vouchedFor: elsewhere.filter { $0.value != sample }.map(\.key))
  }

  private mutating func noteWake(at time: Int) {
    burst = (time / 1000, burst.second == time / 1000 ? burst.count + 1 : 1)
    guard idleWakes > Self.mostIdleWakes || burst.count > Self.mostWakesASecond else { return }
    let excess = idleWakes > Self.mostIdleWakes ? "1,000 times in a row and changed nothing" : "100 times in a second"
    last.provider.fail(
      "wakes endlessly: it asked to be woken more than \(excess); leave wake out when nothing is pending")
  }
}
