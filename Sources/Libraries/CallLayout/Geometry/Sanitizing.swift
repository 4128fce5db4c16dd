extension Double {
  /// The longest length in points: far past any screen, yet sums and products of such lengths stay finite.
  @inlinable package static var longestLength: Double { 1e12 }

  /// The relative difference below which two lengths count as equal, so that rounding never decides a tie.
  package static let tolerance: Double = 1e-9

  /// The nearest usable length. NaN fails the comparison, and so reads as 0.
  @inlinable package var asLength: Double { self > 0 ? (self < .longestLength ? self : .longestLength) : 0 }

  /// The whole part, held to what an `Int` takes where it has 32 bits, as in WebAssembly.
  package var asCount: Int { self > 0 ? Int(min(self, 1e9)) : 0 }

  /// The nearest usable coordinate, which may be negative.
  var asCoordinate: Double { self < 0 ? -(-self).asLength : asLength }
}
