import CallScript
import CallSeating
import CallSimulation
import CallText

/// Tests claims against one moment of a call, and words what it finds.
struct Judge {
  let meter: Meter
  let time: Int
  private var finder: SpotFinder?

  init(meter: Meter, time: Int) {
    self.meter = meter
    self.time = time
  }

  /// What was found instead, or nil when the claim holds.
  mutating func finding(against claim: Rule.Claim, in call: inout Call) -> String? {
    switch claim {
    case .measure(let measure, let comparison, let wanted):
      let got = meter.value(of: measure, in: &call, at: time)
      return measure.holds(got, comparison, wanted) ? nil : measure.text(got, unlike: wanted)
    case .stage(let id):
      let stage = call.seating.stage
      let holds = id == Rule.nobody ? stage.isEmpty : call.feed(id).map(stage.contains) == true
      return holds ? nil : stage.isEmpty ? Rule.nobody : call.stage.joined(separator: ", ")
    case .visible(let id, let wanted):
      let feed = call.feed(id)
      let isVisible = feed.flatMap { spot(of: $0, in: &call) }.map(call.screenful().isVisible) ?? false
      guard isVisible != wanted else { return nil }
      return isVisible ? "in view" : feed == nil ? "not in the call" : "out of view"
    }
  }

  private mutating func spot(of feed: Feed, in call: inout Call) -> Spot? {
    if finder == nil { finder = SpotFinder(call.screenful().spots) }
    return finder?.spot(of: feed)
  }
}

extension Measure {
  /// `=` also accepts a value that is written rounded to two decimals.
  func holds(_ got: Double, _ comparison: Rule.Comparison, _ wanted: Double) -> Bool {
    comparison.holds(got, wanted)
      || (comparison == .equal && wanted != 0 && text(got, decimals: 2) == text(wanted, decimals: 6))
  }

  /// A value with enough decimals to tell it from another.
  func text(_ value: Double, unlike other: Double) -> String {
    text(value, decimals: [2, 4].first { text(value, decimals: $0) != text(other, decimals: $0) } ?? 8)
  }
}
