/// A page's stretch of a line of tiles.
package struct PageSpan: Equatable, Sendable {
  /// Counted from 0.
  package let number: Int
  /// The positions in the line.
  package let seats: Range<Int>

  /// Creates a span.
  package init(number: Int, seats: Range<Int>) {
    self.number = number
    self.seats = seats
  }
}

/// Cuts a line of tiles into pages, each with as many as fit. `LayoutCache` and the seating both page by it.
///
/// Breaks are found only as far as they are asked for, and a change forgets only those that it could move.
package struct PageBreaks: Sendable {
  /// Says how many of the tiles at some positions, from the first on, share a page; at least 1.
  package typealias Trial = (Range<Int>) -> Int

  /// What is known of a page's size.
  package let capacity: PageCapacity
  /// Where each page found so far begins in the line, and where the last of them ends.
  private var breaks: [Int] = [0]

  /// Creates the breaks of a line, none of which has been found.
  package init(_ capacity: PageCapacity) { self.capacity = capacity }

  /// How many pages have had their breaks found.
  package var foundPageCount: Int { breaks.count - 1 }

  /// Forgets the breaks that a change at a position could move. A page is decided by all the tiles that it might have
  /// held, not only by those that it does.
  package mutating func forget(from position: Int) {
    while breaks.count > 1, capacity.limit > position - breaks[breaks.count - 2] { breaks.removeLast() }
  }

  /// The positions that a page which begins at `start` might hold, in a line of `count` tiles.
  package func reach(from start: Int, count: Int) -> Range<Int> { start..<start + min(capacity.limit, count - start) }

  /// A page of a line of `count` tiles, or the last if there is no such page.
  package mutating func page(_ wanted: Int, count: Int, trial: Trial) -> PageSpan {
    guard count > 0 else { return PageSpan(number: 0, seats: 0..<0) }
    guard capacity.needsTrials else {
      let number = min(wanted, (count - 1) / capacity.limit)
      return PageSpan(number: number, seats: reach(from: number * capacity.limit, count: count))
    }
    while breaks.count - 2 < wanted, breaks[breaks.count - 1] < count { addPage(count: count, trial: trial) }
    let number = min(wanted, breaks.count - 2)
    return PageSpan(number: number, seats: breaks[number]..<breaks[number + 1])
  }

  /// The page that holds a position in a line of `count` tiles.
  package mutating func page(holding position: Int, count: Int, trial: Trial) -> Int {
    guard capacity.needsTrials else { return position / capacity.limit }
    while breaks[breaks.count - 1] <= position { addPage(count: count, trial: trial) }
    return breaks.indices.partitionPoint { breaks[$0] > position } - 1
  }

  private mutating func addPage(count: Int, trial: Trial) {
    let start = breaks[breaks.count - 1]
    breaks.append(start + trial(reach(from: start, count: count)))
  }
}
