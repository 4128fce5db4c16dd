import CallLayout
import GridcallCall
import GridcallChecking
import GridcallScript
import GridcallSimulation
import GridcallText

/// A run that can go to any moment of its steps, take the user's own steps in between, and undo those.
///
/// A moment is the same however it is reached, since every way there plays the same steps. A live call is a timeline
/// that stands at its end.
package struct Timeline {
  /// A window being dragged takes many sizes. One that lasts less than this, in milliseconds, is taken back.
  private static let settledSize: Int = 500

  /// The most steps that a live call remembers: about 13 MB of them, and days of pressing keys.
  package var mostLiveSteps: Int = 200_000

  /// The user's own design. Their steps change it, and undo and redo put it back.
  package var design: EditedDesign = EditedDesign()

  private var head: Playhead
  private var history: EditHistory = EditHistory() {
    // The people that options bring in cannot be undone, and there may be thousands.
    didSet { head.keepsRecent = head.isLive && !history.edits.isEmpty }
  }

  /// Creates a timeline before its first step.
  ///
  /// - Parameters:
  ///   - scenario: The steps.
  ///   - call: The call before them.
  ///   - isLive: Whether the user writes the rest, so that nothing lies ahead.
  package init(_ scenario: Scenario, on call: Call, isLive: Bool = false) {
    head = Playhead(scenario, on: call, isLive: isLive)
  }

  /// The call at the current moment.
  package var run: Run {
    get { head.run }
    _modify { yield &head.run }
  }
  /// Everything that has happened, and will.
  package var scenario: Scenario { head.scenario }
  /// How many of the steps have run.
  package var position: Int { head.position }
  /// Goes up whenever a recording would change, so that it is known when to save.
  package var revision: Int { head.revision }
  /// The latest scripted step that the call refused, which the user's own steps can bring about.
  package var refusal: LineProblem? {
    get { head.refusal }
    set { head.refusal = newValue }
  }

  /// The time in milliseconds.
  package var now: Int { head.now }

  /// Whether every step has run, and the last wait is over.
  package var hasEnded: Bool { position == scenario.steps.count && now >= scenario.duration }

  /// Whether the frames are stand-ins, because a team's own layout has yet to answer.
  package var isWaiting: Bool { head.isWaiting }

  /// How many of the user's actions there are to undo.
  package var editCount: Int { history.edits.count }

  /// The next time at which a step or a timer is due.
  package var nextDue: Int? {
    [position < scenario.steps.count ? scenario.steps[position].time : nil, run.call.nextTimer].compactMap { $0 }.min()
  }

  /// The step that ran last.
  package var lastStep: Step? { position > 0 ? scenario.steps[position - 1] : nil }

  /// The call before its first step.
  package var firstCall: Call { head.checkpoints.first.run.call }

  /// The shapes of the files that have been decoded.
  package var mediaShapes: [String: StreamShape] { head.surroundings.mediaShapes }

  /// How many earlier states are kept.
  package var checkpointCount: Int { head.checkpoints.count }

  /// The whole call as a scenario, with the steps still to come. `mediaPath` gives the path to write for each file.
  package func recording(mediaPath: @escaping (String) -> String) throws(Problem) -> String {
    guard !head.checkpoints.hasForgotten else {
      throw Problem("the call is too long to save: the limit is \(mostLiveSteps.groupedText) steps")
    }

    var whole = scenario
    whole.duration = max(scenario.duration, now, scenario.steps.last?.time ?? 0)
    return try Recording.text(of: whole, mediaPath: mediaPath)
  }

  /// Goes to a time, just after its last step, or after its last step up to a line.
  package mutating func seek(to time: Int, line: Int? = nil) {
    var end = time < now || line != nil ? 0 : position
    while end < scenario.steps.count, scenario.steps[end].time <= time, scenario.steps[end].line ?? 0 <= line ?? .max {
      end += 1
    }
    head.seek(position: end, time: end < scenario.steps.count ? min(time, scenario.steps[end].time) : time)
  }

  /// Goes to just after the next or the previous step.
  package mutating func step(forward: Bool) {
    let isPastStep = lastStep.map { $0.time < now } ?? false
    let first = head.surroundings.terminal == nil ? 0 : 1
    let target = max(first, forward ? position + 1 : position - (isPastStep ? 0 : 1))
    guard target <= scenario.steps.count else { return seek(to: max(now, scenario.duration)) }
    head.seek(position: target, time: target > 0 ? scenario.steps[target - 1].time : 0)
  }

  /// Keeps the measures that look back from here on, and plays the past again to know them.
  package mutating func measure() {
    if !run.isMeasured { head.replay(isMeasured: true) }
  }

  /// Does something on the user's behalf, now. With `continuesEdit` it is undone together with the action before.
  package mutating func edit(_ action: Step.Action, continuesEdit: Bool = false) throws(Problem) {
    if case .rule(let rule) = action, rule.looksBack { measure() }

    let isNew = !continuesEdit || history.edits.isEmpty
    let step = Step(action: action, origin: .edit(history.nextNumber &- (isNew ? 0 : 1)), time: now)
    try insert(step)
    if isNew { history.add(at: now, position: position - 1, earlierDesign: design) }
    for part in step.designParts where part.setting?.belongsInDesignText != false {
      design.text.make(DesignEdit(new: part))
    }
  }

  /// Plays other steps up to the same moment, under another design. `position` is how many of them have run by then.
  ///
  /// Unless it `isAction` of the user's, undo passes over it, and so may bring back steps and a design that lack it.
  package mutating func replaceSteps(with steps: [Step], position target: Int, design new: EditedDesign, isAction: Bool)
    throws(Problem)
  {
    guard !head.checkpoints.hasForgotten else {
      throw Problem("the call is too long to play again under another design")
    }

    if isAction {
      history.add(at: now, position: position, earlierDesign: design, earlierSteps: scenario.steps)
    } else {
      history.detach(from: scenario.steps, isLive: head.isLive)
    }
    design = new
    follow(steps, toPosition: target, time: now)
  }

  /// Takes other steps, and goes to a moment among them. Only what differs is played again.
  package mutating func follow(_ steps: [Step], toPosition target: Int, time: Int) {
    head.follow(steps, toPosition: target, time: time, known: 0)
  }

  /// Moves time on as one of the user's actions.
  package mutating func skip(_ time: Int) {
    history.add(at: now, position: position, earlierDesign: design)
    head.revision += 1
    seek(to: now + time)
  }

  /// Follows a terminal of another size, in points, if the scenario began on a terminal.
  package mutating func resize(to size: LayoutSize) {
    guard let old = head.surroundings.terminal, size != old else { return }

    head.surroundings.terminal = size
    guard head.isLive else {
      // A playback has one screen from start to end.
      head.scenario.steps[0].action = .resize(size)
      head.revision += 1
      return scenario.followsTerminal ? head.replay(isMeasured: run.isMeasured) : run.call.resize(to: size)
    }

    if let last = lastStep, case .resize = last.action, position > 1, now - last.time < Self.settledSize {
      history.undone = []
      head.removeLastStep()
    } else if !isWaiting {
      head.checkpoints.keepRecent(run, position: position)
    }
    showInTerminal()
  }

  /// Gives every stream that plays one of these files the file's shape.
  package mutating func learn(mediaShapes shapes: [String: StreamShape]) {
    guard !shapes.isEmpty else { return }

    head.surroundings.mediaShapes.merge(shapes) { _, new in new }
    // Measures must be those of the call that `check` plays, which has the shapes from the start.
    if run.isMeasured { head.replay(isMeasured: true) } else { run.call.learn(mediaShapes: shapes) }
  }

  /// Plays the call again from where a team's own layout last kept up, now that it has answered.
  package mutating func catchUp() {
    run.call.provider?.isBehind = false
    head.replayRecent()
  }

  /// Starts the team's own layout afresh, and plays the call again with it.
  package mutating func restartProvider() {
    run.call.provider?.restart()
    head.replay(isMeasured: run.isMeasured)
  }

  /// Returns to the moment before the user's last action, and forgets it. Returns false if there was none.
  package mutating func undo() -> Bool {
    guard let edit = history.takeLast() else { return false }

    let start = min(edit.start, scenario.steps.count)
    history.undone.append(
      EditHistory.Undone(
        edit: edit, steps: Array(scenario.steps[start...]), design: design, position: position, time: now))
    design = edit.earlierDesign
    let steps = EditHistory.steps(before: edit, among: scenario.steps, isLive: head.isLive)
    goBack(to: steps, position: min(edit.position, steps.count), time: edit.time, known: start)
    return true
  }

  /// Makes the user's actions so far final.
  package mutating func forgetEdits() { history = EditHistory() }

  /// Takes back the last undo. Returns false if there was none since the user's last action.
  package mutating func redo() -> Bool {
    guard let undone = history.undone.popLast() else { return false }

    history.putBack(undone.edit)
    design = undone.design
    let steps = Array(scenario.steps.prefix(undone.edit.start)) + undone.steps
    goBack(
      to: steps, position: min(undone.position, steps.count), time: undone.time,
      known: min(undone.edit.start, scenario.steps.count))
    return true
  }

  private mutating func goBack(to steps: [Step], position: Int, time: Int, known: Int) {
    var steps = steps
    // A playback has the terminal's present size from start to end.
    if !head.isLive, let size = head.surroundings.terminal { steps[0].action = .resize(size) }
    head.checkpoints.discard(after: position, time: time)
    head.follow(steps, toPosition: position, time: time, known: known)
    if head.isLive { showInTerminal() }
  }

  private mutating func showInTerminal() {
    guard let size = head.surroundings.terminal, size != run.call.session.terminal else { return }
    try? insert(Step(action: .resize(size), origin: .outside, time: now))
  }

  private mutating func insert(_ step: Step) throws(Problem) {
    try head.insert(step)
    if head.isLive, position > mostLiveSteps { forgetFirstHalf() }
  }

  private mutating func forgetFirstHalf() {
    // Afterwards the past could no longer be played again.
    measure()
    let dropped = head.checkpoints.forgetFirstHalf()
    history.forget(steps: dropped, upTo: head.checkpoints.first.run.call.now)
    head.scenario.steps.removeFirst(dropped)
    head.position -= dropped
  }
}
