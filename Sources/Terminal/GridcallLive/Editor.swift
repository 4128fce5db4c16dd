import GridcallCanvas
import GridcallChecking
import GridcallKeys
import GridcallPlayback
import GridcallScript
import GridcallSimulation
import GridcallText

/// Makes the user's changes to the timeline, keeps what they are about in view, and undoes both.
struct Editor {
  /// How many of the latest actions keep the view that they were made in.
  private static let mostViews: Int = 1000

  var timeline: Timeline
  var navigator: Navigator
  /// Whether a newcomer's page is turned to. On the wall each screen has pages of its own.
  var followsNewcomers: Bool = true
  private var views: [(editCount: Int, position: Viewer.Position)] = []

  init(timeline: Timeline, stretchesSmallBoxes: Bool?) {
    self.timeline = timeline
    navigator = Navigator(viewer: Viewer(stretchesSmallBoxes: stretchesSmallBoxes))
  }

  /// Carries out a command, and returns the trouble that it ends in, if any.
  mutating func perform(_ command: Command, continuesEdit: Bool = false) throws(Problem) -> SessionEvent? {
    let eventCount = timeline.run.call.session.eventCount
    let hadRoom = command.changesRoom && lackOfRoom == nil
    try edit(.command(command), continuesEdit: continuesEdit)
    if hadRoom, let problem = lackOfRoom {
      _ = undo()
      throw problem
    }
    if case .join(let arrival) = command, followsNewcomers,
      let turn = navigator.follow(newcomer: arrival.id, in: &timeline.run.call)
    {
      try timeline.edit(.command(.page(turn.page)), continuesEdit: true)
    }

    let session = timeline.run.call.session
    return session.log.suffix(session.eventCount - eventCount).first(where: \.isTrouble)
  }

  mutating func navigate(_ action: KeyAction.Navigation) throws(Problem) {
    guard let turn = navigator.perform(action, in: &timeline.run.call) else { return }
    try edit(.command(.page(turn.page)))
    navigator.finish(turn, in: &timeline.run.call)
  }

  /// Adds a rule, and returns how it stands if it lasts. An `always` that does not hold is kept, to be tuned towards, and
  /// an `expect` that does not is a bad line.
  mutating func add(_ rule: Rule) throws(Problem) -> Standing? {
    if let owner = rule.person, timeline.run.call.session.world[owner] == nil {
      throw .unknown("participant", owner, among: timeline.run.call.session.world.tileIDs)
    }

    var trial = timeline.scenario
    trial.steps.append(Step(action: .rule(rule), origin: .outside, time: timeline.now))
    if let fault = trial.roleProblems.first(where: { $0.origin == .outside }) { throw fault.problem }
    guard !timeline.isWaiting else { throw Problem("the layout command has yet to answer; try again in a moment") }
    let breachCount = timeline.run.breaches.count
    try edit(.rule(rule))
    guard !rule.isLasting else { return timeline.run.standings().first { $0.rule == rule } }
    guard timeline.run.breaches.count > breachCount, let breach = timeline.run.breaches.last else { return nil }
    _ = undo()
    throw Problem(breach.summary)
  }

  /// Returns false if there was nothing to undo.
  mutating func undo() -> Bool {
    guard timeline.undo() else { return false }

    navigator.viewer.notePage(of: timeline.run.call)
    if views.last?.editCount == timeline.editCount { navigator.viewer.position = views.removeLast().position }
    return true
  }

  /// Brings the call to a head count, as one action. The newest leave first.
  mutating func setHeadcount(_ count: Int) throws(Problem) {
    var isFirst = true
    var present: Int { timeline.run.call.session.world.count }
    while present != count, let newest = timeline.run.call.session.world.ids.last {
      let command: Command = present < count ? .join(timeline.run.call.session.nextArrival.cast) : .leave(newest)
      if present + 1 == count {
        _ = try perform(command, continuesEdit: !isFirst)
      } else {
        try edit(.command(command), continuesEdit: !isFirst)
      }
      isFirst = false
    }
  }

  private var lackOfRoom: Problem? { timeline.run.call.session.lackOfRoom }

  private mutating func edit(_ action: Step.Action, continuesEdit: Bool = false) throws(Problem) {
    let view = (timeline.editCount, navigator.viewer.position)
    try timeline.edit(action, continuesEdit: continuesEdit)
    guard !continuesEdit else { return }
    views.append(view)
    if views.count > 2 * Self.mostViews { views.removeFirst(Self.mostViews) }
  }
}
