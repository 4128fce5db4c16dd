import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation

/// The `always` rules of one `when` that have yet to apply.
///
/// They are filed by what they need, so an event takes as long for a thousand rules on `cut` as for one.
struct UntestedRules {
  /// What a rule needs, whatever its limit is.
  private struct Need: Hashable {
    let tile: String?
    let measure: Measure?
  }

  private struct Waiting {
    var entries: Set<RuleBook.Entry> = []
    /// What was missing when their conditions last held; nil if those never have.
    var lack: String?
  }

  private var waiting: [Need: Waiting] = [:]

  mutating func add(_ entry: RuleBook.Entry, lacking lack: String?) {
    let need = Self.need(of: entry)
    waiting[need, default: Waiting()].entries.insert(entry)
    if let lack { waiting[need]?.lack = lack }
  }

  /// Lets go of the rules that apply at this moment, at which their conditions hold.
  mutating func test(meter: Meter, call: inout Call) {
    for need in Array(waiting.keys) {
      guard let claim = waiting[need]?.entries.first?.rule.claim else { continue }
      if let lack = call.lack(of: claim, meter: meter) { waiting[need]?.lack = lack } else { waiting[need] = nil }
    }
  }

  /// Why a rule has not been tested; nil if it has.
  func reason(for entry: RuleBook.Entry) -> String? {
    guard let waiting = waiting[Self.need(of: entry)], waiting.entries.contains(entry) else { return nil }

    let conditions = entry.rule.conditions
    guard let lack = waiting.lack else { return conditions.neverTrue }
    return conditions.isEmpty ? lack : "\(lack) while \(conditions.text)"
  }

  private static func need(of entry: RuleBook.Entry) -> Need {
    Need(tile: entry.rule.claim.tile, measure: entry.rule.claim.measure)
  }
}

extension Call {
  /// What a lasting claim lacks at this moment for its holding to mean anything; nil if it lacks nothing.
  mutating func lack(of claim: Rule.Claim, meter: Meter) -> String? {
    guard let id = claim.tile else {
      guard let measure = claim.measure else { return nil }
      return lack(of: measure == .letterbox ? .face : measure).map { "there was " + $0 } ?? meter.lack(of: measure)
    }

    let streams = streams(meantBy: id)
    if streams.isEmpty, let part = Rule.Part(id: id) { return part.absence }
    guard let measure = claim.measure else { return nil }
    guard !streams.isEmpty else { return "\(id) was not in the call" }

    let tiles = streams.compactMap(pageLayout().tile(of:))
    guard !tiles.isEmpty else { return "\(id) was not in view" }
    return measure == .cut && tiles.allSatisfy { $0.subject == nil } ? "\(id) had no subject" : nil
  }
}

extension [RuleCondition] {
  /// Why a rule with these conditions was not tested, if they never held.
  var neverTrue: String { isEmpty ? "the call had too few people for the target" : "\(text) was never true" }
}

extension Rule.Part {
  fileprivate var absence: String {
    switch self {
    case .share: "nobody else shared"
    case .speaker: "nobody else became the speaker"
    case .stage: "nobody held the stage"
    case .pinned: "nothing was pinned"
    case .hand: "nobody else raised a hand"
    case .role(let name): "nobody else had the role \(name.text)"
    }
  }
}
