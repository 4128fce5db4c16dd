import CallSeating
import GridcallJSON
import GridcallSimulation

/// The seats of a program that speaks version 2. Each request describes the whole call, so it needs no events.
struct ProgramSeats: OutsideSeats {
  /// So many wakes in a row that change nothing, or in one second, are taken for a loop.
  private static let mostIdleWakes: Int = 1000
  private static let mostWakesASecond: Int = 100

  var last: LastAnswer = LastAnswer()
  private let program: any LayoutProgram
  private var state: JSON.Value = .null
  private var elsewhere: [StreamKey: Int]?
  private var idleWakes: Int = 0
  private var burst: (second: Int, count: Int) = (0, 0)

  init(_ program: any LayoutProgram) { self.program = program }

  var ownsSeats: Bool { program.version == 2 && program.failure == nil }

  var hasNews: Bool { false }

  func note(_ event: CallEvent<String>, before grid: CallGrid<String>, in session: Session) {}
  func note(speaker: String?) {}
  func finish() {}

  mutating func ask(about call: CallSnapshot, isWake: Bool) {
    // However many lines and flags it takes to make the settings, the program starts from the last of them.
    if call.isAtStart { state = .null }
    var reply = program.seat(call, page: last.wantedPage, state: state)
    if let shown = reply?.shown, shown.page == nil, last.wantedPage > shown.pages {
      reply = program.seat(call, page: shown.pages, state: state)
    }
    let before = last.shown
    last.take(reply?.shown, about: call, isWake: isWake)
    guard let reply else { return }
    (state, elsewhere) = (reply.state, reply.elsewhere)
    idleWakes = isWake && last.shown == before ? idleWakes + 1 : 0
    if isWake { noteWake(at: call.time) }
  }

  /// A program that says whom its other pages hold is held to its word on one of them, which changes as the call does.
  func survey(in seating: inout Seating) -> PageSurvey {
    guard let elsewhere, let call = last.call else {
      return PageSurvey(pages: (1...last.pages).compactMap(layout(ofPage:)))
    }
    let sample = last.pages - (call.time + call.streams.count) % last.pages
    let numbers = sample == last.wantedPage ? [sample] : [last.wantedPage, sample]
    return PageSurvey(
      pages: numbers.compactMap(layout(ofPage:)), vouchedFor: elsewhere.filter { $0.value != sample }.map(\.key))
  }

  func findPage(of stream: StreamKey, in seating: inout Seating) -> Int? {
    guard last.shown?.tile(of: stream) == nil else { return last.wantedPage }
    if let elsewhere { return elsewhere[stream] }
    return (1...last.pages).first { layout(ofPage: $0)?.layout.tile(of: stream) != nil }
  }

  /// What the program would remember of another page than the one in view is dropped.
  private func layout(ofPage number: Int) -> SeenPage? {
    guard number != last.wantedPage, let call = last.call else { return last.shown.map(SeenPage.init) }
    return (program.seat(call, page: number, state: state)?.shown ?? ShownPage()).seenPage(in: call.geometry)
  }

  private mutating func noteWake(at time: Int) {
    burst = (time / 1000, burst.second == time / 1000 ? burst.count + 1 : 1)
    guard idleWakes > Self.mostIdleWakes || burst.count > Self.mostWakesASecond else { return }
    let excess = idleWakes > Self.mostIdleWakes ? "1,000 times in a row and changed nothing" : "100 times in a second"
    program.fail(
      "wakes endlessly: it asked to be woken more than \(excess); leave wake out when nothing is pending")
  }
}
