/// Finds how many tiles a page holds.
///
/// Fitting is not monotonic: seven mixed shapes may fit where four do not, since the rows break differently. So halving
/// alone would stop short.
package enum PageFill {
  /// Up to this many tiles, every count is tried.
  private static let exactLimit: Int = 128
  /// Past that, each trial is a large layout, and the search ends after this many counts in a row have failed.
  private static let lookAhead: Int = 16

  /// The largest count that fits, and at least 1.
  package static func largestCount(upTo limit: Int, fits: (Int) -> Bool) -> Int {
    guard limit > 1, !fits(limit) else { return max(1, limit) }

    var best = limit > exactLimit ? bisect(below: limit, fits: fits) : 1
    var tried = best
    while case let reach = min(limit - 1, max(exactLimit, best + lookAhead)), reach > tried {
      best = stride(from: reach, to: tried, by: -1).first(where: fits) ?? best
      tried = reach
    }
    return best
  }

  /// A count that fits where the next one does not, found by halving. `bad` must not fit.
  package static func bisect(below bad: Int, fits: (Int) -> Bool) -> Int {
    var good = 1
    var bad = bad
    while bad - good > 1 {
      let trial = min(2 * good, (good + bad) / 2)
      if fits(trial) { good = trial } else { bad = trial }
    }
    return good
  }
}
