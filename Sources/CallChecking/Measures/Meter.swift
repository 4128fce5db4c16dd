import CallLayout
import CallScript
import CallSeating
import CallSimulation

/// Reads every measure, and remembers what those that look back need.
struct Meter {
  private var last: Screenful?
  private var moved: Int = 0
  private var holders: [Feed] = []
  private var stageChanges: MinuteCount = MinuteCount()
  private var hiddenSince: Int?
  private var longestHidden: Int = 0

  /// Takes note of the call just after an event.
  mutating func observe(_ call: inout Call) {
    let screenful = call.screenful()
    let now = call.now
    moved = 0
    if let last, last.revision != screenful.revision { observeMovement(from: last, to: screenful) }
    last = screenful

    // Handing out the stage while the call is set up, before any time has passed, is no change that anyone sees.
    let stage = call.seating.stage
    if now > 0, !holders.isEmpty, !stage.isEmpty, holders != stage { stageChanges.add(1, at: now) }
    holders = stage

    // Hiding your own view is a choice, not a fault of the layout.
    let isHidden = call.seating.speaker.map { speaker in
      !(speaker == .local && call.design.selfView == .hide)
        && !screenful.spots.contains { $0.feed == speaker && screenful.isVisible($0) }
    }
    longestHidden = longestHiddenTime(until: now)
    hiddenSince = isHidden == true ? hiddenSince ?? now : nil
  }

  /// A measure of the call as it was last observed, at that time or a later one before the next event.
  func value(of measure: Measure, in call: inout Call, at time: Int) -> Double {
    switch measure {
    case .tiles: Double(call.screenful().spots.count)
    case .pages: Double(call.countPages())
    case .smallest: call.screenful().smallestPicture
    case .crop: call.screenful().largestCrop
    case .coverage: call.screenful().coverage
    case .overlap: call.screenful().overlap
    case .offscreen: Double(call.screenful().offscreenCount)
    case .moved: Double(moved)
    case .stageChanges: Double(stageChanges.count(at: time))
    case .speakerHidden: Double(longestHiddenTime(until: time)) / 1000
    }
  }

  private func longestHiddenTime(until now: Int) -> Int { max(longestHidden, hiddenSince.map { now - $0 } ?? 0) }

  private mutating func observeMovement(from old: Screenful, to new: Screenful) {
    var before = SpotFinder(old.spots)
    for spot in new.spots where before.spot(of: spot.feed)?.frame.isClose(to: spot.frame) == false { moved += 1 }
  }
}

/// Counts what happened in the last 60 s.
private struct MinuteCount {
  private static let minute: Int = 60_000

  /// When something happened, and how much had happened before it.
  private var entries: ArraySlice<(time: Int, before: Int)> = []
  private var total: Int = 0

  mutating func add(_ count: Int, at time: Int) {
    entries = entries.drop { $0.time <= time - Self.minute }
    // A slice holds on to all that has been dropped from it.
    if entries.startIndex > entries.count + 32 { entries = ArraySlice(Array(entries)) }
    if entries.last?.time != time { entries.append((time, total)) }
    total += count
  }

  func count(at time: Int) -> Int { entries.first { $0.time > time - Self.minute }.map { total - $0.before } ?? 0 }
}
