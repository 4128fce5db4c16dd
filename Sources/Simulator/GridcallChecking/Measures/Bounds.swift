import CallLayout
import GridcallScript
import GridcallText

/// The `always` rules on one measure. The tightest on each side is at hand, so a value that breaks none is known to at
/// once, however many there are.
struct Bounds {
  /// Of two on the same side, the tighter is the greater.
  private struct Bound: Comparable {
    let comparison: Rule.Comparison
    let wanted: Double
    let entry: RuleBook.Entry

    static func == (one: Bound, other: Bound) -> Bool {
      one.comparison == other.comparison && one.wanted == other.wanted
    }

    static func < (loose: Bound, tight: Bound) -> Bool {
      guard loose.wanted == tight.wanted else { return loose.comparison.nearlyHolds(tight.wanted, loose.wanted) }
      return tight != loose && (tight.comparison == .less || tight.comparison == .greater)
    }
  }

  let measure: Measure
  private var floors: Heap<Bound> = Heap()
  private var ceilings: Heap<Bound> = Heap()
  private var equalities: [Bound] = []
  /// A value at which every one of the equalities holds.
  private var equalValue: Double?

  init(_ measure: Measure) { self.measure = measure }

  mutating func add(_ entry: RuleBook.Entry, _ comparison: Rule.Comparison, _ wanted: Double) {
    let bound = Bound(comparison: comparison, wanted: wanted, entry: entry)
    switch comparison {
    case .equal: equalities.append(bound)
    case .less, .atMost: ceilings.insert(bound)
    case .greater, .atLeast: floors.insert(bound)
    }
  }

  func allow(_ value: Double) -> Bool {
    [floors.greatest, ceilings.greatest].compactMap { $0 }.allSatisfy { holds($0, value) }
      && (value == equalValue || equalities.allSatisfy { holds($0, value) })
  }

  /// Removes and returns the rules that a value breaks: one report of each is all that helps.
  mutating func removeBroken(by value: Double) -> [RuleBook.Entry] {
    let isBroken = { [measure] (bound: Bound) in !measure.holds(value, bound.comparison, bound.wanted) }
    var broken = floors.removeGreatest(while: isBroken) + ceilings.removeGreatest(while: isBroken)
    if value != equalValue, !equalities.isEmpty {
      broken += equalities.filter { !holds($0, value) }
      equalities = equalities.filter { holds($0, value) }
    }
    equalValue = value
    return broken.map(\.entry)
  }

  private func holds(_ bound: Bound, _ value: Double) -> Bool { measure.holds(value, bound.comparison, bound.wanted) }
}
