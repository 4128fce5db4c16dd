import CallLayout

/// Reads every measure, and remembers what those that depend on the past need.
package struct Meter {
  /// The span over which changes of stage are counted, in milliseconds.
  private static let minute: Int = 60_000

  private var frames: [(id: String, frame: LayoutRect)] = []
  private var moved: Int = 0
  private var holders: [String] = []
  /// When the stage changed hands within the last minute.
  private var stageChanges: [Int] = []
  private var hiddenSince: Int?
  private var longestHidden: Int = 0

  /// Creates a meter that has seen nothing.
  package init() {}

  /// Takes note of the call just after an event.
  package mutating func observe(_ scene: Scene) {
    let now: Int = scene.stage.now
    observeMovement(to: scene.frames)

    // Handing out the stage while the call is set up, before any time has passed, is no change that anyone sees.
    if now > 0, !holders.isEmpty, !scene.featured.isEmpty, holders != scene.featured { stageChanges.append(now) }
    holders = scene.featured
    stageChanges.removeFirst(stageChanges.prefix { $0 <= now - Self.minute }.count)

    // Hiding your own view is a choice, not a fault of the layout.
    let speaker: String? = scene.stage.session.speakers.dominant
    let isOwnHiddenView: Bool = scene.settings.selfView == .hide && speaker == scene.stage.seats[0].id
    longestHidden = longestHiddenTime(until: now)
    hiddenSince = speaker.map(scene.isVisible) == false && !isOwnHiddenView ? hiddenSince ?? now : nil
  }

  /// A measure of the scene, which must be the one last observed or the same at a later time.
  package func value(of measure: Measure, in scene: Scene) -> Double {
    switch measure {
    case .tiles: Double(scene.frames.count)
    case .pages: Double(scene.pageCount)
    case .smallest: scene.smallestPicture
    case .crop: scene.largestCrop
    case .coverage: scene.coverage
    case .overlap: scene.overlap
    case .offscreen: Double(scene.offscreenCount)
    case .moved: Double(moved)
    case .stageChanges: Double(stageChanges.count { $0 > scene.stage.now - Self.minute })
    case .speakerHidden: Double(longestHiddenTime(until: scene.stage.now)) / 1000
    }
  }

  private func longestHiddenTime(until now: Int) -> Int { max(longestHidden, hiddenSince.map { now - $0 } ?? 0) }

  private mutating func observeMovement(to current: [(id: String, frame: LayoutRect)]) {
    // Most events keep most seats, so ids need looking up only past the point where the two orders part.
    let common: Int = zip(frames, current).prefix { $0.id == $1.id }.count
    let rest: [String: LayoutRect] = Dictionary(frames[common...].map { ($0.id, $0.frame) }) { first, _ in first }
    moved = current.indices.count { index in
      let before: LayoutRect? = index < common ? frames[index].frame : rest[current[index].id]
      return before?.isClose(to: current[index].frame) == false
    }
    frames = current
  }
}
