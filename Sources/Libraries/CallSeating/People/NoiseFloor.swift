/// One person's noise, which is their least level of the last three seconds. Speech is what stands out from it.
struct NoiseFloor: Sendable {
  /// The three seconds are kept as the least level of each of so many stretches, so memory is the same at any rate.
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
  private var lows: [Double] = []
  private var stretch: Milliseconds = 0

  /// Whether a level is speech whatever the noise.
  static func isAboveAnyNoise(_ level: Double) -> Bool { level > contrast * mostNoise }

  var isSpeech: Bool { level > Self.leastSpeech && level > Self.contrast * min(lows.min() ?? 0, Self.mostNoise) }

  /// When a level that is held may next turn out to be noise; nil for never.
  func nextChange(after now: Milliseconds) -> Milliseconds? {
    lows.isEmpty || Self.isAboveAnyNoise(level) ? nil : now - now % Self.stretchLength + Self.stretchLength
  }

  mutating func hear(_ new: Double, at now: Milliseconds) {
    advance(to: now)
    level = new > 0 ? new : 0
    lows.append(min(lows.popLast() ?? level, level))
  }

  mutating func advance(to now: Milliseconds) {
    let passed = Int(min(now / Self.stretchLength - stretch, Milliseconds(Self.stretchCount)))
    stretch = now / Self.stretchLength
    guard passed > 0, !lows.isEmpty else { return }
    lows = Array((lows + Array(repeating: level, count: passed)).suffix(Self.stretchCount))
  }
}
