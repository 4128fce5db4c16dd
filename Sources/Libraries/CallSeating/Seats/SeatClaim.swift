/// A reason for a stream to be in view.
struct SeatClaim: Sendable {
  /// More claims than this could not be seen at once anyway, and each costs time at every event.
  private static let limit: Int = 256

  let stream: StreamKey
  let reason: SeatReason
  /// Whether it is the speaker who is to be brought into view, though they may have a stronger claim too.
  let isSpeaker: Bool

  /// Whether the local person's own tile gives way to it, in a design that puts others first.
  var isUrgent: Bool { reason == .role || reason == .pinned || reason == .newestShare || reason == .speaker }

  /// Whether it counts before the claims of others. Your own stream does only if you pin it, or it may take the stage.
  func comesFirst(in chart: SeatingChart) -> Bool {
    chart.design.stagesSelf || !chart.roster[stream].isLocal || chart.roster[stream].isPinned
  }

  /// All that a design brings into view, the strongest first. A stream has only its strongest.
  ///
  /// The self view needs no claim while it has the first seat, which only a move can take from it.
  static func all(in chart: SeatingChart, speaker: StreamKey?, hasBeenRearranged: Bool)
    -> [SeatClaim]
  {
    let (roster, design, kinds) = (chart.roster, chart.design, chart.design.bring)
    let share = roster.newestShare(mayBeOwn: design.stagesSelf) ?? roster.shares.last
    var claims: [SeatClaim] = []
    func add(_ stream: StreamKey?, _ reason: SeatReason) {
      guard let stream, claims.count < limit, hasBeenRearranged || !roster[stream].isSelfView else { return }
      if !claims.contains(where: { $0.stream == stream }) {
        claims.append(
          SeatClaim(stream: stream, reason: reason, isSpeaker: stream == speaker && kinds.contains(.speaker)))
      }
    }

    // A window with one picture has room for only one claim, and a pin or a share then matters more than a role.
    let byRole = chart.stagedByRole.prefix(limit / 4)
    for camera in byRole where chart.pageSize > 1 { add(camera, .role) }
    if kinds.contains(.pin) {
      for pin in roster.pins.suffix(limit / 2).reversed() { add(pin, .pinned) }
    }
    if kinds.contains(.share) { add(share, .newestShare) }
    for camera in byRole where chart.pageSize == 1 { add(camera, .role) }
    if kinds.contains(.speaker) { add(speaker, .speaker) }
    if kinds.contains(.sharer) { add(share.flatMap { roster[roster[$0].owner].camera }, .sharer) }
    if kinds.contains(.share) {
      for older in roster.shares.suffix(limit).reversed() { add(older, .share) }
    }
    if kinds.contains(.hand) {
      for person in roster.hands.prefix(limit) { add(roster[person].camera, .hand) }
    }
    return claims
  }
}
