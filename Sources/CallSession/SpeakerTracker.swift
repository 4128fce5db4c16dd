/// Decides who the dominant speaker is.
///
/// Of those who have spoken for `delay`, it is the one who began last, so an interruption takes over once and two
/// people talking at once do not trade places. Nobody is replaced within `hold`, or by silence.
package struct SpeakerTracker: Equatable, Sendable {
  private struct Turn: Equatable {
    let id: String
    let start: Int
    var level: Double
  }

  /// How long someone must speak to become dominant, in milliseconds. It keeps a cough from taking the stage.
  package var delay: Int = 1000
  /// The least time for which a speaker stays dominant, in milliseconds. It keeps the stage from flickering.
  package var hold: Int = 2000
  /// The id of the dominant speaker.
  package private(set) var dominant: String?

  private var dominantSince: Int = 0
  private var turns: [Turn] = []

  mutating func setLevel(_ level: Double, of id: String, at time: Int) {
    switch (turns.firstIndex { $0.id == id }, level > 0) {
    case (nil, true): turns.append(Turn(id: id, start: time, level: level))
    case (let index?, true): turns[index].level = level
    case (let index?, false): turns.remove(at: index)
    case (nil, false): break
    }
  }

  mutating func forget(_ id: String) {
    turns.removeAll { $0.id == id }
    if dominant == id { dominant = nil }
  }

  /// The next time, from `now` on, at which `update` may have something to do.
  func nextChange(from now: Int) -> Int? {
    let free: Int = dominant == nil ? now : max(now, dominantSince + hold)
    if let leader = leader(at: free), leader != dominant { return free }
    return turns.first { $0.start + delay > free }.map { $0.start + delay }
  }

  /// Returns the new dominant speaker, if there is one.
  mutating func update(at now: Int) -> String? {
    guard dominant == nil || now >= dominantSince + hold, let leader = leader(at: now), leader != dominant else {
      return nil
    }
    (dominant, dominantSince) = (leader, now)
    return leader
  }

  private func leader(at time: Int) -> String? {
    turns.lazy.filter { $0.start + delay <= time }.max { ($0.start, $0.level) < ($1.start, $1.level) }?.id
  }
}
