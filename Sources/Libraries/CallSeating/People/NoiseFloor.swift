/// One person's noise, which is their least level of the last three seconds. Speech is what stands out from it.
/// It also knows their highest level of that time, by which one person's sound is compared with another's.
struct NoiseFloor: Sendable {
  /// The three seconds are kept as the least and the highest level of each of so many stretches, so memory is the same at any rate.
  private static let stretchCount: Int = 6
  private static let stretchLength: Milliseconds = 500

  /// About −52 dBFS. A microphone in a silent room stays below it.
  private static let leastSpeech: Double = 0.0025
  /// Speech is 6 dB above the noise.
  private static let contrast: Double = 2
  /// Some SDKs report speech as one steady, high level, which must not pass for noise.
  private static let mostNoise: Double = 0.06

  /// The latest level, which holds until the next.
  private var level: Double = 0
  /// Oldest first. The last is for the stretch that is under way.
  private var stretches: [(low: Double, high: Double)] = []
  /// The number of the stretch that is under way, counted from the start of the call.
  private(set) var stretch: Milliseconds = 0

  /// Whether a level is speech whatever the noise.
  static func isAboveAnyNoise(_ level: Double) -> Bool { level > contrast * mostNoise }

  var isSpeech: Bool { level > Self.leastSpeech && level > Self.contrast * min(low, Self.mostNoise) }

  private var low: Double { stretches.reduce(level) { min($0, $1.low) } }
  var high: Double { stretches.reduce(level) { max($0, $1.high) } }
  /// The highest level of the last half second to one second.
  var latestHigh: Double { stretches.suffix(2).reduce(level) { max($0, $1.high) } }

  /// Whether all of it may have been noise.
  var isFaint: Bool { high <= Self.mostNoise }

  /// When a level that is held may next turn out to be noise; nil for never.
  func nextChange(after now: Milliseconds) -> Milliseconds? {
    stretches.isEmpty || Self.isAboveAnyNoise(level) ? nil : now - now % Self.stretchLength + Self.stretchLength
  }

  mutating func hear(_ new: Double, at now: Milliseconds) {
    advance(to: now)
    level = new > 0 ? new : 0
    let last = stretches.popLast() ?? (level, level)
    stretches.append((min(last.low, level), max(last.high, level)))
  }

  mutating func advance(to now: Milliseconds) {
    let passed = Int(min(now / Self.stretchLength - stretch, Milliseconds(Self.stretchCount)))
    stretch = now / Self.stretchLength
    guard passed > 0, !stretches.isEmpty else { return }
    stretches = Array((stretches + Array(repeating: (level, level), count: passed)).suffix(Self.stretchCount))
  }
}
