import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation

/// Some `always` rules that hold so far, kept so that an event tests only those that it could have broken.
struct RuleSet {
  typealias Entry = RuleBook.Entry
  typealias Finding = RuleBook.Finding

  private var bounds: [Bounds] = []
  /// The rules that want a tile in view or on the stage, of which there can be no more kinds than tiles in view.
  private var wanted: [Rule.Claim: [Entry]] = [:]
  /// The rules that want a tile out of view, by its id.
  private var unwanted: [String: [Entry]] = [:]
  /// The rules on the measures of single tiles, and on roles.
  private var measured: [Rule.Claim: [Entry]] = [:]
  /// The screen that the rules were last tested on.
  private var tested: (page: PageLayout, stage: [StreamKey])?

  var isEmpty: Bool { bounds.isEmpty && wanted.isEmpty && unwanted.isEmpty && measured.isEmpty }

  mutating func keep(_ entry: Entry) {
    switch entry.rule.claim {
    case .measure(let measure, let comparison, let value):
      if !bounds.contains(where: { $0.measure == measure }) { bounds.append(Bounds(measure)) }
      for index in bounds.indices where bounds[index].measure == measure { bounds[index].add(entry, comparison, value) }
    case let claim where claim.tile.flatMap(Rule.Part.init) != nil: measured[claim, default: []].append(entry)
    case .visible(let id, false): unwanted[id, default: []].append(entry)
    case .tile: measured[entry.rule.claim, default: []].append(entry)
    case .visible, .stage: wanted[entry.rule.claim, default: []].append(entry)
    }
  }

  /// Removes and returns the rules that the last event broke.
  mutating func breaches(meter: Meter, call: inout Call) -> [Finding] {
    let needsScreen = !wanted.isEmpty || !unwanted.isEmpty || bounds.contains { $0.measure.basis == .screen }
    let screen = needsScreen ? (page: call.pageLayout(), stage: call.stageStreams) : nil
    // A real page may look different with the same frames.
    let isNewScreen = call.pageMoment != nil || screen?.page != tested?.page || screen?.stage != tested?.stage
    tested = screen

    var broken: [Entry] = []
    for index in bounds.indices where isNewScreen || bounds[index].measure.basis != .screen {
      guard call.lack(of: bounds[index].measure) == nil else { continue }
      broken += bounds[index].removeBroken(by: meter.value(of: bounds[index].measure, in: &call, at: call.now))
    }
    var judge = Judge(meter: meter, time: call.now)
    for claim in measured.isEmpty ? [] : measured.keys.filter({ judge.finding(against: $0, in: &call) != nil }) {
      broken += measured.removeValue(forKey: claim) ?? []
    }
    if isNewScreen {
      for claim in wanted.keys.filter({ judge.finding(against: $0, in: &call) != nil }) {
        broken += wanted.removeValue(forKey: claim) ?? []
      }
      if !unwanted.isEmpty, case let page = call.seenPage(), case let cover = Cover(page) {
        for tile in page.tiles where cover.isVisible(tile) {
          broken += unwanted.removeValue(forKey: call.id(of: tile.stream)) ?? []
        }
      }
    }
    return broken.isEmpty ? [] : Self.findings(of: broken, by: &judge, in: &call)
  }

  /// Removes and returns the rules that the mere passing of time breaks.
  ///
  /// Between two events such a measure moves in one direction only, so halving finds the moment.
  mutating func breaches(until end: Int, meter: Meter, call: inout Call) -> [Finding] {
    var found: [Finding] = []
    for index in bounds.indices where bounds[index].measure.basis == .time {
      let measure = bounds[index].measure
      var good = call.now
      while good < end, !bounds[index].allow(meter.value(of: measure, in: &call, at: end)) {
        var bad = end
        while bad - good > 1 {
          let middle = (good + bad) / 2
          if bounds[index].allow(meter.value(of: measure, in: &call, at: middle)) {
            good = middle
          } else {
            bad = middle
          }
        }
        var judge = Judge(meter: meter, time: bad)
        let broken = bounds[index].removeBroken(by: meter.value(of: measure, in: &call, at: bad))
        found += Self.findings(of: broken, by: &judge, in: &call)
        good = bad
      }
    }
    return found
  }

  private static func findings(of broken: [Entry], by judge: inout Judge, in call: inout Call) -> [Finding] {
    broken.map {
      Finding(entry: $0, got: judge.finding(against: $0.rule.claim, in: &call) ?? "", time: judge.time)
    }
  }
}
