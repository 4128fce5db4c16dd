/// The times, in milliseconds, during which something is so. They are in order, and neither touch nor overlap.
struct Spans: Equatable {
  /// The start of what was so before the record began.
  static let always: Int = -(1 << 60)
  /// The end of what the record never sees end.
  static let never: Int = 1 << 60

  private(set) var ranges: [Range<Int>] = []

  init(_ ranges: [Range<Int>] = []) {
    for range in ranges.sorted(by: { $0.lowerBound < $1.lowerBound }) where !range.isEmpty {
      if let last = self.ranges.last, last.upperBound >= range.lowerBound {
        self.ranges[self.ranges.count - 1] = last.lowerBound..<max(last.upperBound, range.upperBound)
      } else {
        self.ranges.append(range)
      }
    }
  }

  /// All other times.
  var inverse: Spans {
    let edges = [Self.always] + ranges.flatMap { [$0.lowerBound, $0.upperBound] } + [Self.never]
    return Spans(stride(from: 0, to: edges.count, by: 2).map { edges[$0]..<edges[$0 + 1] })
  }

  func intersection(_ other: Spans) -> Spans { Spans(inverse.ranges + other.inverse.ranges).inverse }
}
