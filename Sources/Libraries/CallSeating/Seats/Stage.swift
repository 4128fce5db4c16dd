import CallLayout

/// The streams that hold the stage, and why.
struct Stage: Equatable, Sendable {
  /// More speakers than this would leave nobody beside the stage in most calls.
  static let mostSpeakers: Int = 16

  private(set) var holders: [StreamKey] = []
  private var reasons: [StreamKey: SeatReason] = [:]
  /// The order of those who hold it by their roles.
  private var rolePlaces: [StreamKey: Int32] = [:]

  /// Whether its one holder has it only for want of anyone with a claim.
  var isHeldByFirstInLine: Bool { holders.count == 1 && reasons[holders[0]] == .firstInLine }

  func isHeld(by stream: StreamKey) -> Bool { reasons[stream] != nil }

  func reason(for stream: StreamKey) -> SeatReason? { reasons[stream] }

  /// A holder's `Section.stagePlace`.
  func place(of stream: StreamKey, isShare: Bool) -> Int32 {
    rolePlaces[stream] ?? (isShare && !rolePlaces.isEmpty ? -1 : .max)
  }

  /// Hands the stage out: to roles, pins and the newest share, and without the last two to the latest speakers.
  ///
  /// `speakers` are the cameras of those who were dominant, the latest first.
  static func due(in chart: SeatingChart, speakers: [StreamKey], dominant: StreamKey?) -> Stage {
    var stage = Stage()
    guard chart.design.layout.can(.feature) else { return stage }
    for camera in chart.stagedByRole where chart.hasSeat(camera) {
      stage.rolePlaces[camera] = Int32(clamping: stage.holders.count)
      stage.add(camera, because: .role)
    }

    let pins = chart.roster.pins.filter { chart.hasSeat($0) }
    for pin in pins { stage.add(pin, because: .pinned) }
    let firstOther = first(in: chart, mayBeOwn: false)
    let mayBeOwn = chart.design.stagesSelf || firstOther == nil
    let mayBeOwnShare = chart.design.keepsShareOnStage ? chart.design.stagesSelf : mayBeOwn
    let share = chart.roster.shares.last { chart.hasSeat($0) && (mayBeOwnShare || !chart.roster[$0].isLocal) }
    if let share, pins.isEmpty || chart.design.keepsShareOnStage { stage.add(share, because: .newestShare) }
    guard pins.isEmpty, share == nil, chart.design.stagedSpeakerCount > 0 else { return stage }

    let eligible = speakers.filter {
      chart.hasSeat($0) && (mayBeOwn || !chart.roster[$0].isLocal) && !stage.isHeld(by: $0)
    }
    for speaker in eligible.prefix(chart.design.stagedSpeakerCount) {
      stage.add(speaker, because: speaker == dominant ? .speaker : .lastSpeaker)
    }
    if stage.holders.isEmpty, chart.design.layout.can(.keepStage),
      let first = firstOther ?? first(in: chart, mayBeOwn: true)
    {
      stage.add(first, because: .firstInLine)
    }
    return stage
  }

  /// The same for streams that have other keys.
  func renaming(_ newKey: (StreamKey) -> StreamKey) -> Stage {
    var stage = Stage()
    for holder in holders { stage.add(newKey(holder), because: reasons[holder] ?? .firstInLine) }
    return stage
  }

  private mutating func add(_ stream: StreamKey, because reason: SeatReason) {
    guard !isHeld(by: stream) else { return }
    holders.append(stream)
    reasons[stream] = reason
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
