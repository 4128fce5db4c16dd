import CallLayout

/// The streams that hold the stage, and why.
struct Stage: Equatable, Sendable {
  let holders: [StreamKey]
  let reason: SeatReason
  private let members: Set<StreamKey>

  init(_ holders: [StreamKey] = [], because reason: SeatReason = .firstInLine) {
    self.holders = holders
    self.reason = reason
    members = Set(holders)
  }

  func isHeld(by stream: StreamKey) -> Bool { members.contains(stream) }

  /// Hands the stage out: to the pins, or else the newest share, the speaker, or whoever comes first.
  static func due(in chart: SeatingChart, speaker: StreamKey?, lastSpeaker: StreamKey?) -> Stage {
    guard chart.design.layout.can(.feature) else { return Stage() }

    let pins = chart.roster.pins.filter { chart.hasSeat($0) }
    guard pins.isEmpty else { return Stage(pins + shareBesidePins(in: chart), because: .pinned) }

    let firstOther = first(in: chart, mayBeOwn: false)
    let mayBeOwn = chart.design.stagesSelf || firstOther == nil
    func isEligible(_ stream: StreamKey) -> Bool {
      chart.hasSeat(stream) && (mayBeOwn || !chart.roster[stream].isLocal)
    }

    let share = chart.design.keepsShareOnStage ? newestShare(in: chart) : chart.roster.shares.last(where: isEligible)
    if let share { return Stage([share], because: .newestShare) }
    guard chart.design.layout.can(.featureSpeaker) else { return Stage() }

    let claims: [(StreamKey?, SeatReason)] = [(speaker, .speaker), (lastSpeaker, .lastSpeaker)]
    for case (let stream?, let reason) in claims where isEligible(stream) { return Stage([stream], because: reason) }

    guard chart.design.layout.can(.keepStage), let first = firstOther ?? first(in: chart, mayBeOwn: true) else {
      return Stage()
    }
    return Stage([first], because: .firstInLine)
  }

  private static func shareBesidePins(in chart: SeatingChart) -> [StreamKey] {
    guard chart.design.keepsShareOnStage, let share = newestShare(in: chart), !chart.roster[share].isPinned else {
      return []
    }
    return [share]
  }

  private static func newestShare(in chart: SeatingChart) -> StreamKey? {
    chart.roster.shares.last { chart.hasSeat($0) && (chart.design.stagesSelf || !chart.roster[$0].isLocal) }
  }

  /// The stream that would sit first if nobody held the stage.
  private static func first(in chart: SeatingChart, mayBeOwn: Bool) -> StreamKey? {
    func counts(_ stream: StreamKey) -> Bool { mayBeOwn || !chart.roster[stream].isLocal }
    func section(_ stream: StreamKey) -> Section {
      Section(
        rank: chart.order.home(of: stream).rank,
        isPictureless: chart.design.cameraOff == .last && chart.isPictureless(stream))
    }

    var first = chart.order.line.first { counts($0) && !chart.stage.isHeld(by: $0) }
    for holder in chart.stage.holders where chart.hasSeat(holder) && counts(holder) {
      guard let rival = first else {
        first = holder
        continue
      }
      let isEarlier = chart.order.hasEarlierSeat(holder, than: rival)
      if section(holder) == section(rival) ? isEarlier : section(holder) < section(rival) { first = holder }
    }
    return first
  }
}
