import CallCanvas

/// Turns real time into a scenario's time.
struct Player {
  private static let speeds: [Double] = [0.25, 0.5, 1, 2, 4, 8, 16, 64]

  var isPaused: Bool
  private var speedIndex: Int = 2
  /// The part of a millisecond left over at a slow speed.
  private var remainder: Double = 0

  init(isPaused: Bool) { self.isPaused = isPaused }

  var speed: Double { Self.speeds[speedIndex] }

  mutating func changeSpeed(up: Bool) { speedIndex = max(0, min(Self.speeds.count - 1, speedIndex + (up ? 1 : -1))) }

  /// The scenario's milliseconds that pass in so many real ones.
  mutating func scale(_ elapsed: Int) -> Int {
    guard !isPaused else { return 0 }

    let exact: Double = Double(elapsed) * speed + remainder
    remainder = exact - exact.rounded(.down)
    return Int(exact)
  }
}
