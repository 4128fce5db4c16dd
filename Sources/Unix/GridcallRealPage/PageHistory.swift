import CallLayout
import CallSeating
import GridcallCall
import GridcallJSON
import GridcallSimulation

/// Every course that the call has taken, as a tree of steps. A moment is a number, and is the same however often the
/// call is played up to it.
struct PageHistory {
  /// What a page is told at one time.
  struct Change: Hashable {
    /// The moment before; nil for the first step.
    let parent: Int?
    /// In milliseconds.
    let time: Int
    let viewport: BrowserWindow
    /// As a JSON array.
    let events: String
  }

  private var steps: [Change] = []
  private var moments: [Change: Int] = [:]

  /// Whether a device gives the page its whole screen, and not the window of its browser.
  private let isStandalone: Bool

  init(isStandalone: Bool) { self.isStandalone = isStandalone }

  subscript(moment: Int) -> Change { steps[moment] }

  /// The moment that some events lead to from the one before it.
  mutating func moment(of events: [WebEvent], in call: CallSnapshot, after parent: Int?) throws -> Int {
    let viewport = BrowserWindow(
      screen: call.geometry.screen, safeArea: call.geometry.surface.safeArea, hardware: call.hardware,
      isStandalone: isStandalone)
    if let parent, events.isEmpty, steps[parent].time == call.time, steps[parent].viewport == viewport {
      return parent
    }

    var before = parent
    // A page looks at its device as it loads. So it loads again on another one, and on the screen that the call starts on.
    if let parent, case let old = steps[parent].viewport, old != viewport,
      old.hardware != viewport.hardware || call.isAtStart
    {
      before = moment(like: parent, on: viewport)
    }
    let json = try JSON.line(events)
    return moment(after: Change(parent: before, time: call.time, viewport: viewport, events: json))
  }

  /// The moment that the same events would have led to on another screen.
  private mutating func moment(like other: Int, on viewport: BrowserWindow) -> Int? {
    var last: Int?
    for step in way(from: nil, to: other).steps {
      last = moment(after: Change(parent: last, time: step.time, viewport: viewport, events: step.events))
    }
    return last
  }

  private mutating func moment(after step: Change) -> Int {
    if let known = moments[step] { return known }
    moments[step] = steps.count
    steps.append(step)
    return steps.count - 1
  }

  /// The steps from one moment to another. If the first is not on the way there, they are all steps from the start.
  func way(from start: Int?, to end: Int) -> (steps: [Change], startsOver: Bool) {
    var way: [Change] = []
    var moment: Int? = end
    while let current = moment, current != start {
      way.append(steps[current])
      moment = steps[current].parent
    }
    return (way.reversed(), moment == nil)
  }
}
