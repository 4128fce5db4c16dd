extension Array {
  /// The elements sorted, and those that tie in the order that they had.
  ///
  /// Unlike `sorted(by:)`, all uses share one compiled sort, which keeps the web package small.
  package func ordered(by precedes: (Element, Element) -> Bool) -> [Element] {
    count < 2 ? self : sortedPositions(count: count) { precedes(self[$0], self[$1]) }.map { self[$0] }
  }
}

/// The positions up to a count, sorted.
@inline(never)
package func sortedPositions(count: Int, by precedes: (Int, Int) -> Bool) -> [Int] { (0..<count).sorted(by: precedes) }
