/// Earlier states of a run, from which any moment is a short replay away.
///
/// Their number is bounded: when it is reached every other one goes, and they are taken half as often.
struct Checkpoints {
  struct Checkpoint {
    /// How many steps had run.
    var position: Int
    let run: Run
  }

  private static let mostKept: Int = 32

  private var kept: [Checkpoint]
  /// The steps and timers between two checkpoints.
  private var spacing: Int = 128
  private var workSinceLast: Int = 0

  init(start: Run) { kept = [Checkpoint(position: 0, run: start)] }

  var count: Int { kept.count }

  /// Counts one step or timer, and keeps the run if a checkpoint is due.
  @inline(__always)
  mutating func note(_ run: borrowing Run, position: Int) {
    workSinceLast += 1
    guard workSinceLast >= spacing else { return }
    workSinceLast = 0
    guard let last = kept.last, (position, run.stage.now) > (last.position, last.run.stage.now) else { return }

    var light: Run = copy run
    light.stage = run.stage.snapshot
    kept.append(Checkpoint(position: position, run: light))
    if kept.count > Self.mostKept {
      kept = stride(from: 0, to: kept.count, by: 2).map { kept[$0] }
      spacing *= 2
    }
  }

  func latest(notAfter position: Int, time: Int) -> Checkpoint {
    kept.last { $0.position <= position && $0.run.stage.now <= time } ?? kept[0]
  }

  /// Forgets a future that is about to change.
  mutating func discard(after position: Int, time: Int) {
    while kept.count > 1, let last = kept.last, last.position > position || last.run.stage.now > time {
      kept.removeLast()
    }
  }

  /// Starts afresh from the middle checkpoint, and returns the number of steps before it.
  mutating func forgetFirstHalf() -> Int {
    kept.removeFirst(kept.count / 2)
    let dropped: Int = kept[0].position
    for index in kept.indices { kept[index].position -= dropped }
    return dropped
  }
}
