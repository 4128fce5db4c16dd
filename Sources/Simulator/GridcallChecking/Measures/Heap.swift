/// A binary heap: the greatest element is at hand, and adding or removing one takes logarithmic time.
struct Heap<Element: Comparable> {
  /// The element at `i` is no less than those at `2i + 1` and `2i + 2`.
  private var elements: [Element] = []

  var greatest: Element? { elements.first }

  mutating func insert(_ element: Element) {
    elements.append(element)
    var child = elements.count - 1
    while child > 0, elements[(child - 1) / 2] < elements[child] {
      elements.swapAt(child, (child - 1) / 2)
      child = (child - 1) / 2
    }
  }

  /// Removes and returns the greatest elements, for as long as they meet a condition.
  mutating func removeGreatest(while condition: (Element) -> Bool) -> [Element] {
    var removed: [Element] = []
    while let greatest, condition(greatest) {
      elements.swapAt(0, elements.count - 1)
      removed.append(elements.removeLast())
      sinkFirst()
    }
    return removed
  }

  private mutating func sinkFirst() {
    var parent = 0
    while true {
      let children = (2 * parent + 1..<2 * parent + 3).clamped(to: elements.indices)
      guard let child = children.max(by: { elements[$0] < elements[$1] }), elements[parent] < elements[child] else {
        return
      }
      elements.swapAt(parent, child)
      parent = child
    }
  }
}
