/// A time or a span. Whole numbers keep a threshold exact, and 64 bits hold a date even in WebAssembly.
typealias Milliseconds = Int64

extension Milliseconds {
  /// Rounds seconds. NaN and what is negative read as 0, and nothing is so large that sums could overflow.
  init(seconds: Double) { self = seconds > 0 ? Milliseconds(Swift.min(seconds, 1e14) * 1000 + 0.5) : 0 }

  var seconds: Double { Double(self) / 1000 }
}
