import Glibc

/// The clock for timeouts and animation, which no change of the date disturbs.
package enum SteadyClock {
  /// The reading in milliseconds, from an arbitrary start.
  package static var now: Int {
    var time = timespec()
    clock_gettime(CLOCK_MONOTONIC, &time)
    return time.tv_sec * 1000 + time.tv_nsec / 1_000_000
  }
}
