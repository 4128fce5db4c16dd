extension Range<Int> {
  /// The first position that passes a test, found by halving, or the upper bound. All after it must pass too.
  @inlinable
  package func partitionPoint(where passes: (Int) -> Bool) -> Int {
    var range = self
    while !range.isEmpty {
      let middle = range.lowerBound + range.count / 2
      range = passes(middle) ? range.lowerBound..<middle : middle + 1..<range.upperBound
    }
    return range.lowerBound
  }
}
