import CallStage
import CallText

/// A run that can go to any moment of its steps, take the user's own steps in between, and undo those.
///
/// A live call is a timeline that stands at its end.
package struct Timeline {
  /// The most steps that a live call remembers: about 13 MB of them, and days of pressing keys.
  package static let mostLiveSteps: Int = 200_000

  /// The call at the current moment.
  package var run: Run
  /// Everything that has happened, and will.
  package private(set) var scenario: Scenario
  /// How many of the steps have run.
  package private(set) var position: Int = 0
  /// False once a live call has outgrown `mostLiveSteps` and its beginning is forgotten.
  package private(set) var isComplete: Bool = true
  /// Goes up whenever the steps change, so that a recording knows when to save.
  package private(set) var revision: Int = 0
  /// The latest scripted step that the call refused, which the user's own steps can bring about.
  package var refusal: LineProblem?

  private let isLive: Bool
  private var checkpoints: Checkpoints
  /// When each of the user's actions began, oldest first.
  private var edits: [(number: Int32, time: Int)] = []

  /// Creates a timeline before its first step.
  ///
  /// - Parameters:
  ///   - scenario: The steps.
  ///   - stage: The call before them.
  ///   - isLive: Whether the user writes the rest, so that nothing lies ahead.
  ///   - isMeasured: Whether measures of the past will be read, other than by the scenario's own rules.
  package init(_ scenario: Scenario, on stage: Stage, isLive: Bool = false, isMeasured: Bool = false) {
    self.scenario = scenario
    self.isLive = isLive
    run = Run(stage: stage, measuresEveryEvent: isMeasured || scenario.looksBack)
    checkpoints = Checkpoints(start: run)
  }

  /// The time in milliseconds.
  package var now: Int { run.stage.now }

  /// Whether every step has run, and the last wait is over.
  package var hasEnded: Bool { position == scenario.steps.count && now >= scenario.duration }

  /// The next time at which a step or a timer is due.
  package var nextDue: Int? {
    [position < scenario.steps.count ? scenario.steps[position].time : nil, run.stage.nextTimer].compactMap { $0 }.min()
  }

  /// The step that ran last, as its scenario has it.
  package var lastStepText: String? {
    guard position > 0 else { return nil }

    let step: Step = scenario.steps[position - 1]
    let place: String = step.line.map { "line \($0): " } ?? ""
    switch step.action {
    case .command(let command): return place + command.text
    case .rule(let rule): return place + rule.text
    case .resize: return nil
    }
  }

  /// The call before its first remembered step.
  var start: Stage { checkpoints.first.run.stage }

  /// How many earlier states are kept.
  package var checkpointCount: Int { checkpoints.count }

  /// Goes to a time, just after its last step, or after its last step up to a line.
  package mutating func seek(to time: Int, line: Int? = nil) {
    var end: Int = time < now || line != nil ? 0 : position
    while end < scenario.steps.count, scenario.steps[end].time <= time, scenario.steps[end].line ?? 0 <= line ?? .max {
      end += 1
    }
    seek(position: end, time: end < scenario.steps.count ? min(time, scenario.steps[end].time) : time)
  }

  /// Goes to just after the next or the previous step.
  package mutating func step(forward: Bool) {
    let isPastStep: Bool = position > 0 && scenario.steps[position - 1].time < now
    let target: Int = max(0, forward ? position + 1 : isPastStep ? position : position - 1)
    guard target <= scenario.steps.count else { return seek(to: max(now, scenario.duration)) }
    seek(position: target, time: target > 0 ? scenario.steps[target - 1].time : 0)
  }

  /// Does something on the user's behalf, now. With `continuesEdit` it is undone together with the action before.
  package mutating func edit(_ action: Step.Action, continuesEdit: Bool = false) throws(Problem) {
    let isNew: Bool = !continuesEdit || edits.isEmpty
    let number: Int32 = (edits.last?.number ?? 0) &+ (isNew ? 1 : 0)
    try insert(Step(action: action, origin: .edit(number), time: now))
    if isNew { edits.append((number, now)) }
  }

  /// Moves time on as one of the user's actions.
  package mutating func skip(_ time: Int) {
    edits.append(((edits.last?.number ?? 0) &+ 1, now))
    revision += 1
    seek(to: now + time)
  }

  /// Shows the call in a terminal of another size.
  package mutating func show(in viewport: Viewport) {
    guard viewport != run.stage.viewport else { return }
    if isLive {
      try? insert(Step(action: .resize(viewport), origin: .outside, time: now))
    } else {
      run.stage.show(in: viewport)
      run.noteEvent()
    }
  }

  /// Returns to the moment before the user's last action, and forgets it. Returns false if there was none.
  package mutating func undo() -> Bool {
    guard let edit = edits.popLast() else { return false }

    let recent: Int = scenario.steps.lastIndex { $0.time < edit.time }.map { $0 + 1 } ?? 0
    let start: Int =
      scenario.steps[recent...].firstIndex { $0.origin == .edit(edit.number) || $0.time > edit.time }
      ?? scenario.steps.count
    let later: [Step] = scenario.steps[start...].filter { $0.origin != .edit(edit.number) }
    let viewport: Viewport? = run.stage.viewport

    // All that follows a live action is resizes, and the terminal's present size stands for them.
    scenario.steps.replaceSubrange(start..., with: isLive ? [] : later)
    revision += 1
    checkpoints.discard(after: start, time: edit.time)
    restore(notAfter: start, time: edit.time)
    seek(position: start, time: edit.time)
    if let viewport { show(in: viewport) }
    return true
  }

  private mutating func insert(_ step: Step) throws(Problem) {
    try run.perform(step)
    checkpoints.discard(after: position, time: now)
    scenario.steps.insert(step, at: position)
    position += 1
    revision += 1
    noteProgress()
    advanceClock(to: now)
    if isLive, position > Self.mostLiveSteps { forgetFirstHalf() }
  }

  private mutating func forgetFirstHalf() {
    let dropped: Int = checkpoints.forgetFirstHalf()
    let beginning: Int = start.now
    edits.removeAll { $0.time <= beginning }
    scenario.steps.removeFirst(dropped)
    position -= dropped
    isComplete = false
  }

  private mutating func seek(position target: Int, time: Int) {
    let isBehind: Bool = target < position || time < now
    if isBehind || checkpoints.latest(notAfter: target, time: time).position > position {
      restore(notAfter: target, time: time)
    }

    while position < target {
      let step: Step = scenario.steps[position]
      advanceClock(to: step.time)
      do {
        // Of the thousands of people that options can bring in, only the last one's joining can be asked about.
        if case .command(let command) = step.action, step.origin == .outside,
          scenario.steps[(position + 1)...].first?.origin == .outside
        {
          try run.performUnmeasured(command)
        } else {
          try run.perform(step)
        }
      } catch {
        refusal = LineProblem(line: step.line, problem: error)
      }
      position += 1
      noteProgress()
    }
    advanceClock(to: time)
  }

  private mutating func advanceClock(to time: Int) {
    while run.fireNextTimer(upTo: time) { noteProgress() }
  }

  private mutating func noteProgress() {
    checkpoints.note(run, position: position)
    // The people that options bring in cannot be undone, and there may be thousands.
    if isLive, !edits.isEmpty { checkpoints.noteRecent(run, position: position) }
  }

  private mutating func restore(notAfter target: Int, time: Int) {
    let checkpoint: Checkpoints.Checkpoint = checkpoints.latest(notAfter: target, time: time)
    var stage: Stage = run.stage
    let viewport: Viewport? = stage.viewport
    stage.revert(to: checkpoint.run.stage)
    if !isLive { stage.show(in: viewport) }
    (run, position) = (checkpoint.run, checkpoint.position)
    run.stage = stage
  }
}
