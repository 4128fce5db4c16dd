import CallLayout
import GridcallCall
import GridcallChecking
import GridcallScript
import GridcallSimulation
import GridcallText

/// A place among a scenario's steps, with the call as it is there. It goes back by way of checkpoints.
struct Playhead {
  /// What is learned from outside, and so kept when time is wound back.
  struct Surroundings {
    var terminal: LayoutSize?
    var mediaShapes: [String: StreamShape] = [:]
  }

  let isLive: Bool
  var run: Run
  var scenario: Scenario
  var position: Int = 0
  var revision: Int = 0
  var refusal: LineProblem?
  var checkpoints: Checkpoints
  var surroundings: Surroundings = Surroundings()
  /// Whether the latest states are kept, so that undo is instant.
  var keepsRecent: Bool = false

  init(_ scenario: Scenario, on call: Call, isLive: Bool) {
    self.scenario = scenario
    self.isLive = isLive
    run = Run(call, isMeasured: scenario.looksBack, isNarrated: true)
    checkpoints = Checkpoints(start: run)
    if case .resize(let size)? = scenario.steps.first?.action { surroundings.terminal = size }
  }

  var now: Int { run.call.now }

  var isWaiting: Bool { run.call.provider?.isBehind == true }

  mutating func seek(position target: Int, time: Int) {
    let isBehind = target < position || time < now
    if isBehind || checkpoints.latest(notAfter: target, time: time).position > position {
      restore(notAfter: target, time: time)
    }

    while position < target {
      let step = scenario.steps[position]
      advanceClock(to: step.time)
      do {
        try run.perform(step, isSetUp: position + 1 < target && scenario.isSetUp(position))
      } catch {
        refusal = LineProblem(origin: step.origin, problem: error)
      }
      position += 1
      noteProgress()
    }
    advanceClock(to: time)
  }

  /// Takes other steps, and goes to a moment among them. Only what differs is played again, and `known` says how many
  /// at the start are known not to.
  mutating func follow(_ steps: [Step], toPosition target: Int, time: Int, known: Int) {
    let same = known + zip(steps[known...], scenario.steps[known...]).prefix { $0 == $1 }.count
    let changesPast = same < position
    scenario.steps = steps
    revision += 1
    checkpoints.discard(after: same, time: same < steps.count ? steps[same].time : time)
    if !run.isMeasured, steps[same...].contains(where: { $0.rule?.looksBack == true }) {
      checkpoints.startOver(isMeasured: true)
      restore(notAfter: 0, time: 0)
    } else if changesPast || (target > position && steps[position].time < now) {
      restore(notAfter: min(same, target), time: time)
    }
    seek(position: target, time: time)
  }

  /// Runs a new step here.
  mutating func insert(_ step: Step) throws(Problem) {
    try run.perform(step)
    checkpoints.discard(after: position, time: now)
    scenario.steps.insert(step, at: position)
    position += 1
    revision += 1
    noteProgress()
    advanceClock(to: now)
  }

  /// Takes back the last step, and stays at the same time.
  mutating func removeLastStep() {
    let time = now
    guard let last = scenario.steps.popLast() else { return }
    revision += 1
    checkpoints.discard(after: position - 1, time: last.time)
    restore(notAfter: position - 1, time: last.time)
    seek(position: scenario.steps.count, time: time)
  }

  /// Plays the call again from its start up to here.
  mutating func replay(isMeasured: Bool) {
    let (target, time) = (position, now)
    checkpoints.startOver(isMeasured: isMeasured)
    restore(notAfter: 0, time: 0)
    seek(position: target, time: time)
  }

  /// Plays the call again from the latest checkpoint up to here.
  mutating func replayRecent() {
    let (target, time) = (position, now)
    restore(notAfter: target, time: time)
    seek(position: target, time: time)
  }

  private mutating func advanceClock(to time: Int) {
    while run.fireNextTimer(upTo: time) {
      noteProgress()
      // What happens by itself in a live call is new, and a recording must reach as far.
      if isLive { revision += 1 }
    }
  }

  private mutating func noteProgress() {
    guard !run.isMeterBehind, !isWaiting else { return }
    // A late answer of a team's own layout is taken up from here.
    if run.call.provider != nil { checkpoints.keepRecent(run, position: position) }
    checkpoints.note(run, position: position)
    if keepsRecent { checkpoints.noteRecent(run, position: position) }
  }

  private mutating func restore(notAfter target: Int, time: Int) {
    let checkpoint = checkpoints.latest(notAfter: target, time: time)
    run = checkpoint.run
    position = checkpoint.position
    run.call.learn(mediaShapes: surroundings.mediaShapes)
    if !isLive, position > 0, let size = surroundings.terminal { run.call.resize(to: size) }
  }
}
