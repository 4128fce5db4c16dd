import GridcallCall
import GridcallScript
import GridcallSimulation

/// One call, played under two designs at once.
struct Lockstep {
  var old: Run
  var new: Run
  /// What has happened so far.
  private(set) var moves: [Move] = []

  /// Sets up two scenarios without people.
  init(old: Scenario, new: Scenario) throws {
    self.old = try Run(Call(), playing: old.withoutRules, isMeasured: false)
    self.new = try Run(Call(), playing: new.withoutRules, isMeasured: false)
  }

  /// How the two screens differ now; nil if they do not.
  mutating func difference() -> ScreenDifference? {
    let (before, after) = (old.call.pageLayout(), new.call.pageLayout())
    let isSame =
      before.tiles == after.tiles && before.geometry.bars == after.geometry.bars && old.call.page == new.call.page
      && old.call.countPages() == new.call.countPages()
    guard !isSame, case let difference = ScreenDifference(from: old.call.scene(), to: new.call.scene()) else {
      return nil
    }
    return difference.changes.isEmpty ? nil : difference
  }

  /// Makes a move, unless either call would refuse it.
  mutating func make(_ move: Move) {
    let before = new
    guard new.make(move) else { return }
    guard old.make(move) else {
      new = before
      return
    }
    if case .wait(let time) = move, case .wait(let earlier)? = moves.last {
      moves[moves.count - 1] = .wait(earlier + time)
    } else {
      moves.append(move)
    }
  }

  /// Makes a move, and returns the ways in which the screens then differ, less those that are known. A wait ends as soon
  /// as there are any.
  mutating func make(_ move: Move, watchingFor known: Set<ScreenDifference.Way>) -> Set<ScreenDifference.Way> {
    guard case .wait(let time) = move else {
      make(move)
      return difference()?.ways.subtracting(known) ?? []
    }
    let end = new.call.now + time
    while new.call.now < end {
      let timer = min(old.call.nextTimer ?? .max, new.call.nextTimer ?? .max)
      make(.wait(max(1, min(end, timer) - new.call.now)))
      if timer <= end, let ways = difference()?.ways.subtracting(known), !ways.isEmpty { return ways }
    }
    return []
  }
}
