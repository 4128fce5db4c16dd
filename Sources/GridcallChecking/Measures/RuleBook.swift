import CallSeating
import GridcallScript
import GridcallSimulation

/// The `always` rules that hold so far, in a set for each `when` that carries some.
struct RuleBook {
  struct Entry {
    let rule: Rule
    let origin: Step.Origin
  }

  struct Finding {
    let entry: Entry
    let got: String
    let time: Int
  }

  private struct Group {
    let conditions: [Design.Condition]
    /// Since when the conditions have held, while they do.
    var start: Int?
    var rules: RuleSet = RuleSet()

    mutating func follow(_ situation: Situation, at time: Int) {
      start = conditions.allSatisfy { $0.holds(for: situation) } ? start ?? time : nil
    }
  }

  private var groups: [Group] = []
  /// The position of each group, by its conditions.
  private var positions: [[Design.Condition]: Int] = [:]
  /// What the groups' conditions were last tested on.
  private var followed: Situation?

  var isEmpty: Bool { groups.allSatisfy(\.rules.isEmpty) }

  /// Tests a rule at its own line, and keeps it if it lasts and holds.
  mutating func add(_ entry: Entry, meter: Meter, call: inout Call) -> [Finding] {
    let conditions = entry.rule.conditions
    let situation = call.situation
    follow(situation, at: call.now)
    let index = positions[conditions] ?? groups.count
    if index == groups.count {
      var group = Group(conditions: conditions, start: conditions.isEmpty ? 0 : nil)
      group.follow(situation, at: call.now)
      groups.append(group)
      positions[conditions] = index
    }

    if let meter = self.meter(meter, for: conditions) {
      var judge = Judge(meter: meter, time: call.now, isLasting: entry.rule.isLasting)
      if let got = judge.finding(against: entry.rule.claim, in: &call) {
        return [Finding(entry: entry, got: got, time: call.now)]
      }
    }
    if entry.rule.isLasting { groups[index].rules.keep(entry) }
    return []
  }

  /// Removes and returns the rules that the last event broke.
  mutating func breaches(meter: Meter, call: inout Call) -> [Finding] {
    follow(call.situation, at: call.now)
    return breaches(by: meter) { $0.breaches(meter: $1, call: &call) }
  }

  /// Removes and returns the rules that the mere passing of time breaks, each dated to the millisecond.
  mutating func breaches(until end: Int, meter: Meter, call: inout Call) -> [Finding] {
    breaches(by: meter) { $0.breaches(until: end, meter: $1, call: &call) }
  }

  /// The meter as the rules with some conditions read it; nil while those do not hold.
  func meter(_ meter: Meter, for conditions: [Design.Condition]) -> Meter? {
    positions[conditions].flatMap { groups[$0].start }.map(meter.counting(from:))
  }

  /// Notes which conditions hold.
  mutating func follow(_ situation: Situation, at time: Int) {
    guard situation != followed else { return }
    followed = situation
    for index in groups.indices { groups[index].follow(situation, at: time) }
  }

  private mutating func breaches(by meter: Meter, test: (inout RuleSet, Meter) -> [Finding]) -> [Finding] {
    var meter = meter
    var found: [Finding] = []
    for index in groups.indices {
      guard let start = groups[index].start else { continue }
      meter.start = start
      found += test(&groups[index].rules, meter)
    }
    guard found.count > 1 else { return found }
    return found.sorted {
      ($0.time, $0.entry.origin.number ?? 0, $0.entry.rule.text) < (
        $1.time, $1.entry.origin.number ?? 0, $1.entry.rule.text
      )
    }
  }
}

extension Meter {
  fileprivate func counting(from start: Int) -> Meter {
    var meter = self
    meter.start = start
    return meter
  }
}
