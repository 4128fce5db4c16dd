import CallLayout
import CallSeating
import GridcallJSON
import GridcallSimulation

/// Every course that the call has taken, as a tree of steps. A moment is a number, and is the same however often the
/// call is played up to it.
struct PageHistory {
  /// What a page is told at one time.
  struct Step: Hashable {
    /// The moment before; nil for the first step.
    let parent: Int?
    /// In milliseconds.
    let time: Int
    let viewport: Viewport
    /// As a JSON array.
    let events: String
  }

  private var steps: [Step] = []
  private var moments: [Step: Int] = [:]

  subscript(moment: Int) -> Step { steps[moment] }

  /// The moment that a request leads to from the one before it.
  mutating func moment(of request: SeatingRequest, after parent: Int?) throws -> Int {
    let viewport = Viewport(
      screen: request.geometry.screen, safeArea: request.geometry.surface.safeArea, hardware: request.hardware)
    if let parent, request.events.isEmpty, steps[parent].time == request.time, steps[parent].viewport == viewport {
      return parent
    }

    var before = parent
    // A page looks at its device as it loads. So it loads again on another one, and on the screen that the call starts on.
    if let parent, case let old = steps[parent].viewport, old != viewport,
      old.hardware != viewport.hardware || request.isAtStart
    {
      before = moment(like: parent, on: viewport)
    }
    let events = String(try JSON.text(request.events, isOneLine: true).dropLast())
    return moment(after: Step(parent: before, time: request.time, viewport: viewport, events: events))
  }

  /// The moment that the same events would have led to on another screen.
  private mutating func moment(like other: Int, on viewport: Viewport) -> Int? {
    var last: Int?
    for step in way(from: nil, to: other).steps {
      last = moment(after: Step(parent: last, time: step.time, viewport: viewport, events: step.events))
    }
    return last
  }

  private mutating func moment(after step: Step) -> Int {
    if let known = moments[step] { return known }
    moments[step] = steps.count
    steps.append(step)
    return steps.count - 1
  }

  /// The steps from one moment to another. If the first is not on the way there, they are all steps from the start.
  func way(from start: Int?, to end: Int) -> (steps: [Step], startsOver: Bool) {
    var way: [Step] = []
    var moment: Int? = end
    while let current = moment, current != start {
      way.append(steps[current])
      moment = steps[current].parent
    }
    return (way.reversed(), moment == nil)
  }
}
