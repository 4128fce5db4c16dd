/// Repeatable random numbers (SplitMix64). The ranges are derived here, so no toolchain update can change them.
package struct SeededRandom: Equatable, Sendable {
  private var state: UInt64

  /// Creates the stream of numbers for one purpose, such as one person's looks, under a seed.
  package init(seed: Int, purpose: String) {
    state = purpose.utf8.reduce(UInt64(truncatingIfNeeded: seed) ^ 0xCBF2_9CE4_8422_2325) {
      ($0 ^ UInt64($1)) &* 0x100_0000_01B3
    }
  }

  /// A number from 0 up to, but not including, 1.
  package mutating func fraction() -> Double {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed: UInt64 = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return Double((mixed ^ mixed >> 31) >> 11) / Double(1 << 53)
  }

  /// A whole number in a range.
  package mutating func int(_ range: ClosedRange<Int>) -> Int {
    range.lowerBound + Int(fraction() * Double(range.count))
  }

  /// True with the given probability.
  package mutating func chance(_ probability: Double) -> Bool { fraction() < probability }

  /// One of the options, which must not be empty.
  package mutating func pick<Option>(_ options: [Option]) -> Option { options[int(0...options.count - 1)] }
}
