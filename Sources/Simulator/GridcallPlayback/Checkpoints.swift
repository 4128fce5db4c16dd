import GridcallChecking
import GridcallSimulation

/// Earlier states of a run, from which any moment is a short replay away.
///
/// Their number is bounded: when it is reached every other one goes, and they are taken half as often. A few close
/// ones follow the end of a live call besides, so that undo stays instant however long the call has run.
struct Checkpoints {
  struct Checkpoint {
    /// How many steps had run.
    var position: Int
    let run: Run

    func isAfter(position: Int, time: Int) -> Bool { self.position > position || run.call.now > time }
  }

  private static let mostKept: Int = 64
  private static let mostRecent: Int = 4

  /// The step after a checkpoint copies the call's tables, so a large call has them less often.
  private static func leastSpacing(for run: Run) -> Int { 16 + run.call.roster.headcount / 8 }

  /// Whether the beginning of the call has been let go.
  private(set) var hasForgotten: Bool = false

  private var kept: [Checkpoint]
  /// The steps and timers between two checkpoints.
  private var spacing: Int = 128
  private var workSinceLast: Int = 0
  private var recent: [Checkpoint] = []
  private var workSinceRecent: Int = 0

  init(start: Run) { kept = [Checkpoint(position: 0, run: start)] }

  var first: Checkpoint { kept[0] }

  var count: Int { kept.count + recent.count }

  /// Counts one step or timer, and keeps the run if a checkpoint is due.
  mutating func note(_ run: Run, position: Int) {
    workSinceLast += 1
    guard workSinceLast >= spacing, workSinceLast >= Self.leastSpacing(for: run) else { return }
    workSinceLast = 0
    guard let last = kept.last, (position, run.call.now) > (last.position, last.run.call.now) else { return }

    kept.append(Checkpoint(position: position, run: copy run))
    if kept.count > Self.mostKept {
      kept = stride(from: 0, to: kept.count, by: 2).map { kept[$0] }
      spacing *= 2
    }
  }

  /// Counts one step or timer of a live call.
  mutating func noteRecent(_ run: Run, position: Int) {
    workSinceRecent += 1
    guard workSinceRecent >= Self.leastSpacing(for: run) else { return }
    keepRecent(run, position: position)
  }

  /// Keeps a moment of a live call that may soon be returned to.
  mutating func keepRecent(_ run: Run, position: Int) {
    workSinceRecent = 0
    recent = recent.suffix(Self.mostRecent - 1) + [Checkpoint(position: position, run: run)]
  }

  /// Forgets every state but the first, so that the call is played anew.
  mutating func startOver(isMeasured: Bool) {
    let hasForgotten = hasForgotten
    self = Checkpoints(start: hasForgotten ? first.run : Run(first.run.call, isMeasured: isMeasured, isNarrated: true))
    self.hasForgotten = hasForgotten
  }

  func latest(notAfter position: Int, time: Int) -> Checkpoint {
    func isEarlyEnough(_ checkpoint: Checkpoint) -> Bool { !checkpoint.isAfter(position: position, time: time) }
    let far = kept.last(where: isEarlyEnough) ?? kept[0]
    return recent.last(where: isEarlyEnough).flatMap { $0.position >= far.position ? $0 : nil } ?? far
  }

  /// Forgets a future that is about to change.
  mutating func discard(after position: Int, time: Int) {
    while recent.last?.isAfter(position: position, time: time) == true { recent.removeLast() }
    while kept.count > 1, kept.last?.isAfter(position: position, time: time) == true { kept.removeLast() }
  }

  /// Starts afresh from the middle checkpoint, and returns the number of steps before it.
  mutating func forgetFirstHalf() -> Int {
    kept.removeFirst(kept.count / 2)
    let dropped = kept[0].position
    for index in kept.indices { kept[index].position -= dropped }
    recent = []
    hasForgotten = true
    return dropped
  }
}
