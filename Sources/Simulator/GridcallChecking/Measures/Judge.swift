import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// Tests claims against one moment of a call, and words what it finds.
struct Judge {
  let meter: Meter
  let time: Int
  /// A lasting rule on a tile waits for its stream to be in the call.
  private let isLasting: Bool
  private var finder: TileFinder?
  private var knownCover: Cover?

  init(meter: Meter, time: Int, isLasting: Bool = true) {
    self.isLasting = isLasting
    self.meter = meter
    self.time = time
  }

  /// What was found instead, or nil when the claim holds.
  mutating func finding(against claim: Rule.Claim, in call: inout Call) -> String? {
    let outcome = outcome(of: claim, in: &call)
    return outcome.holds ? nil : outcome.got.text(for: claim)
  }

  /// How a claim stands. One about a role is as good as the worst of those who play it.
  mutating func outcome(of claim: Rule.Claim, in call: inout Call) -> Outcome {
    if let refusal = call.findings.refusal(of: claim) { call.provider?.fail(refusal) }
    if case .visible(let id, let wanted) = claim, call.findings.leftOvers.contains(where: { $0.id == id }) {
      return Outcome(holds: wanted, got: .words("in view, though gone or joined without a tile"))
    }

    guard let id = claim.tile else {
      guard case .measure(let measure, let comparison, let wanted) = claim else {
        return Outcome(holds: call.stageStreams.isEmpty, got: .words(Self.holders(in: call)))
      }
      if let lack = call.lack(of: measure) { return Outcome(holds: isLasting, got: .words(lack)) }
      let got = meter.value(of: measure, in: &call, at: time)
      return Outcome(holds: measure.holds(got, comparison, wanted), got: .number(got))
    }

    var worst: Outcome?
    for stream in call.streams(meantBy: id) {
      let outcome = outcome(of: claim, about: stream, in: &call)
      if worst.map({ outcome.isWorse(than: $0, for: claim) }) ?? true { worst = outcome }
    }
    return worst ?? outcomeWithoutStream(of: claim, isRole: id.utf8.first == UInt8(ascii: "/"), in: call)
  }

  private mutating func outcome(of claim: Rule.Claim, about stream: StreamKey, in call: inout Call) -> Outcome {
    switch claim {
    case .tile(_, let measure, let comparison, let wanted):
      guard let tile = tile(of: stream, in: &call) else {
        return Outcome(
          holds: isLasting && measure.holds(0, comparison, wanted), got: .words("out of view"), stream: stream)
      }
      if measure == .cut, tile.subject == nil {
        return Outcome(holds: isLasting, got: .words("no subject in view"), stream: stream)
      }
      let got =
        switch measure {
        case .cut: cover(of: &call).cut(of: tile) ?? 0
        case .smallest: tile.pictureSide
        case .face: call.seenPage().face(of: tile)
        case .crop: tile.placement.lostShare
        default: cover(of: &call).share(of: tile)
        }
      return Outcome(holds: measure.holds(got, comparison, wanted), got: .number(got), stream: stream)
    case .visible(_, let wanted):
      let isVisible = tile(of: stream, in: &call).map(cover(of: &call).isVisible) ?? false
      return Outcome(holds: isVisible == wanted, got: .words(isVisible ? "in view" : "out of view"), stream: stream)
    case .stage, .measure:
      return Outcome(holds: call.stageStreams.contains(stream), got: .words(Self.holders(in: call)), stream: stream)
    }
  }

  /// A lasting rule waits for anyone to play its role, and one on a tile's measure waits for that tile too.
  private func outcomeWithoutStream(of claim: Rule.Claim, isRole: Bool, in call: Call) -> Outcome {
    let absence = Outcome.Got.words(isRole ? "there is none" : "not in the call")
    return switch claim {
    case .visible(_, let wanted): Outcome(holds: !wanted || (isRole && isLasting), got: absence)
    case .stage where !isRole: Outcome(holds: false, got: .words(Self.holders(in: call)))
    case .stage, .tile, .measure: Outcome(holds: isLasting, got: absence)
    }
  }

  private static func holders(in call: Call) -> String {
    call.stageStreams.isEmpty ? Rule.nobody : call.stage.joined(separator: ", ")
  }

  private mutating func cover(of call: inout Call) -> Cover {
    let cover = knownCover ?? Cover(call.seenPage())
    knownCover = cover
    return cover
  }

  private mutating func tile(of stream: StreamKey, in call: inout Call) -> PageTile? {
    if finder == nil { finder = TileFinder(call.seenPage().tiles) }
    return finder?.tile(of: stream)
  }
}

extension Measure {
  /// `=` also accepts a value that is written rounded to two decimals.
  func holds(_ got: Double, _ comparison: Rule.Comparison, _ wanted: Double) -> Bool {
    comparison.nearlyHolds(got, wanted)
      || (comparison == .equal && wanted != 0 && text(got, decimals: 2) == text(wanted, decimals: 6))
  }

  /// A value with enough decimals to tell it from another.
  func text(_ value: Double, unlike other: Double) -> String {
    text(value, decimals: [2, 4].first { text(value, decimals: $0) != text(other, decimals: $0) } ?? 8)
  }
}
