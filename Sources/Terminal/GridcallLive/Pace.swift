import GridcallCanvas
import GridcallChecking
import GridcallKeys
import GridcallPlayback
import GridcallScript
import GridcallSimulation

/// Turns real time into the call's time, as it passes in a live call or as the playback keys steer it.
struct Pace {
  /// While nothing is pending, a pause counts for at most this many milliseconds, which keeps recordings watchable.
  private static let longestPause: Int = 60_000
  /// How often the time line is redrawn during playback, in real milliseconds.
  private static let refresh: Int = 100
  /// How far `[` and `]` go, in milliseconds.
  private static let seekStep: Int = 5000
  private static let speeds: [Double] = [0.25, 0.5, 1, 2, 4, 8, 16, 64]

  let isPlayback: Bool
  /// The last reading of the steady clock, in milliseconds.
  private(set) var clock: Int?

  private var isPaused: Bool
  private var speedIndex: Int = 2
  /// The part of a millisecond left over at a slow speed.
  private var remainder: Double = 0
  /// The time line's marks, as of a revision of the timeline.
  private var marks: (revision: Int, times: [PlaybackState.Mark: [Int]])?

  init(isPlayback: Bool, isPaused: Bool) {
    self.isPlayback = isPlayback
    self.isPaused = isPaused
  }

  private var speed: Double { Self.speeds[speedIndex] }

  mutating func state(of timeline: Timeline) -> PlaybackState? {
    guard isPlayback else { return nil }

    if marks?.revision != timeline.revision { marks = (timeline.revision, timeline.marks) }
    var state = PlaybackState(
      duration: timeline.scenario.duration, speed: speed, isPaused: isPaused, hasEnded: timeline.hasEnded)
    state.marks = marks?.times ?? [:]
    state.marks[.brokenRule, default: []] += timeline.run.breaches.map(\.time)
    return state
  }

  /// Goes on after having been set aside, without counting the time between.
  mutating func resume() { clock = nil }

  mutating func tick(at reading: Int, moving timeline: inout Timeline) {
    let elapsed = max(0, reading - (clock ?? reading))
    clock = reading
    guard isPlayback else {
      let isIdle = timeline.run.call.nextTimer == nil
      return timeline.seek(to: timeline.now + (isIdle ? min(elapsed, Self.longestPause) : elapsed))
    }
    guard !isPaused else { return }

    let passed = Double(elapsed) * speed + remainder
    remainder = passed - passed.rounded(.down)
    let end = max(timeline.now, timeline.scenario.duration)
    timeline.seek(to: min(timeline.now + Int(passed), end))
    isPaused = timeline.now == end
  }

  /// The real milliseconds until something that is due after so many of the call's; nil for never.
  func realTime(until due: Int?) -> Int? {
    guard isPlayback else { return due }
    guard !isPaused else { return nil }

    // However fast the scenario runs, the eye needs no more frames than video has.
    let wait = due.map { Int((Double($0) / speed).rounded(.up)) } ?? .max
    return min(Self.refresh, speed > 1 ? max(wait, 1000 / PictureView.framesPerSecond) : wait)
  }

  /// Returns the words for the step that a key has stepped to.
  mutating func control(_ action: KeyAction.Playback, of timeline: inout Timeline) -> String? {
    guard isPlayback else { return nil }

    switch action {
    case .pause:
      if isPaused, timeline.hasEnded { timeline.seek(to: 0) }
      isPaused.toggle()
    case .step(let forward):
      isPaused = true
      timeline.step(forward: forward)
      return timeline.lastStep?.placedText
    case .seek(let forward):
      timeline.seek(to: max(0, min(timeline.scenario.duration, timeline.now + (forward ? 1 : -1) * Self.seekStep)))
    case .speed(let up): speedIndex = max(0, min(Self.speeds.count - 1, speedIndex + (up ? 1 : -1)))
    case .restart: timeline.seek(to: 0)
    }
    return nil
  }
}

extension Timeline {
  /// Finding the rules that will break takes playing the call ahead, which a team's own layout is not asked to do.
  fileprivate var marks: [PlaybackState.Mark: [Int]] {
    var marks: [PlaybackState.Mark: [Int]] = [:]
    for step in scenario.steps where step.time > 0 {
      if case .command(.join) = step.action { marks[.join, default: []].append(step.time) }
      if case .command(.share(_, true)) = step.action { marks[.share, default: []].append(step.time) }
    }
    guard scenario.ruleCount > 0, firstCall.provider == nil else { return marks }

    var ahead = self
    ahead.seek(to: scenario.duration)
    marks[.brokenRule] = ahead.run.breaches.map(\.time)
    return marks
  }
}
