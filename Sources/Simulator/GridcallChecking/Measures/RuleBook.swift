import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation

/// The rules of a call that have not broken, in a group for each `when` that carries some.
struct RuleBook {
  struct Entry: Hashable {
    let rule: Rule
    let origin: Step.Origin
  }

  struct Finding {
    let entry: Entry
    let got: String
    let time: Int
  }

  private struct Group {
    let conditions: [RuleCondition]
    /// Since when the conditions have held, while they do.
    var start: Int?
    var rules: RuleSet = RuleSet()
    var untested: UntestedRules = UntestedRules()

    mutating func follow(_ call: Call) {
      start = call.meetsTarget && conditions.allSatisfy { $0.holds(in: call) } ? start ?? call.now : nil
    }
  }

  private var groups: [Group] = []
  /// The position of each group, by its conditions.
  private var positions: [[RuleCondition]: Int] = [:]
  /// All that the groups' conditions test, and the values that they were last tested on.
  private var quantities: [RuleCondition.Quantity] = []
  private var followed: [Double] = []
  private var hasMetTarget: Bool = false
  /// What each `expect` lacked that held only for want of anything to measure.
  private var idleExpectations: [Entry: String] = [:]

  var isEmpty: Bool { groups.allSatisfy(\.rules.isEmpty) }

  /// Tests a rule at its own line, and keeps it if it lasts and holds.
  mutating func add(_ entry: Entry, meter: Meter, call: inout Call) -> [Finding] {
    let rule = entry.rule
    follow(call)
    let index = positions[rule.conditions] ?? addGroup(for: rule.conditions, in: call)

    if let meter = rule.isLasting ? self.meter(meter, for: rule.conditions) : meter {
      var judge = Judge(meter: meter, time: call.now, isLasting: rule.isLasting)
      if let got = judge.finding(against: rule.claim, in: &call) {
        return [Finding(entry: entry, got: got, time: call.now)]
      }

      if !rule.isLasting {
        idleExpectations[entry] = rule.claim.measure.flatMap(meter.lack)
      } else if let lack = call.lack(of: rule.claim, meter: meter) {
        groups[index].untested.add(entry, lacking: lack)
      }
    } else {
      groups[index].untested.add(entry, lacking: nil)
    }
    if rule.isLasting { groups[index].rules.keep(entry) }
    return []
  }

  /// Removes and returns the rules that the last event broke.
  mutating func breaches(meter: Meter, call: inout Call) -> [Finding] {
    follow(call)
    return breaches(by: meter) { group, meter in
      group.untested.test(meter: meter, call: &call)
      return group.rules.breaches(meter: meter, call: &call)
    }
  }

  /// Removes and returns the rules that the mere passing of time breaks, each dated to the millisecond.
  mutating func breaches(until end: Int, meter: Meter, call: inout Call) -> [Finding] {
    breaches(by: meter) { $0.rules.breaches(until: end, meter: $1, call: &call) }
  }

  /// Why a rule that has not broken has not been tested either; nil if it has.
  func untestedReason(for entry: Entry) -> String? {
    guard entry.rule.isLasting else { return idleExpectations[entry] }
    let reason = positions[entry.rule.conditions].flatMap { groups[$0].untested.reason(for: entry) }
    return hasMetTarget ? reason : reason.map { _ in "the call never had as many people as the target starts at" }
  }

  /// The meter as the rules with some conditions read it; nil while those do not hold.
  func meter(_ meter: Meter, for conditions: [RuleCondition]) -> Meter? {
    positions[conditions].flatMap { groups[$0].start }.map(meter.counting(from:))
  }

  /// Notes which conditions hold.
  mutating func follow(_ call: Call) {
    let values = quantities.map { $0.value(in: call) } + [call.meetsTarget ? 1 : 0]
    guard values != followed else { return }

    followed = values
    hasMetTarget = hasMetTarget || call.meetsTarget
    for index in groups.indices { groups[index].follow(call) }
  }

  private mutating func addGroup(for conditions: [RuleCondition], in call: Call) -> Int {
    var group = Group(conditions: conditions, start: conditions.isEmpty ? 0 : nil)
    group.follow(call)
    groups.append(group)
    positions[conditions] = groups.count - 1
    for condition in conditions where !quantities.contains(condition.quantity) { quantities.append(condition.quantity) }
    return groups.count - 1
  }

  private mutating func breaches(by meter: Meter, test: (inout Group, Meter) -> [Finding]) -> [Finding] {
    var meter = meter
    var found: [Finding] = []
    for index in groups.indices {
      guard let start = groups[index].start else { continue }
      meter.start = start
      found += test(&groups[index], meter)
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

extension Call {
  /// Every call starts with one person, so the rules of a design that is meant for more wait until so many have come.
  fileprivate var meetsTarget: Bool {
    guard let least = session.settings.target.people?.lowerBound, least > 1 else { return true }
    return situation[.people] >= Double(least)
  }
}
