/// Follows audio levels, and decides by a `SpeakerRule` who the dominant speaker is.
struct SpeakerTracker: Sendable {
  /// A run of speech, short gaps included.
  private struct Turn {
    let camera: Feed
    /// When it began, or would have if its early gaps had been taken out of it.
    var start: Milliseconds
    /// When the present gap began, while there is one.
    var silentSince: Milliseconds?

    func length(at time: Milliseconds) -> Milliseconds { (silentSince ?? time) - start }
  }

  private(set) var dominant: Feed?
  /// The latest dominant speaker other than the local person, who keeps the stage when the local person has no tile.
  private(set) var lastRemote: Feed?

  private var delay: Milliseconds = 0
  private var hold: Milliseconds = 0
  private var gap: Milliseconds = 0
  private var threshold: Double = 0

  private var dominantSince: Milliseconds = 0
  /// In the order in which they began.
  private var turns: [Turn] = []
  /// When each slot's last turn ended.
  private var lastSpoke: [Milliseconds?] = []

  mutating func follow(_ rule: SpeakerRule) {
    delay = Milliseconds(seconds: rule.delay)
    hold = Milliseconds(seconds: rule.hold)
    gap = Milliseconds(seconds: rule.gap)
    threshold = rule.threshold > 0 ? rule.threshold : 0
  }

  func isSpeaking(_ camera: Feed) -> Bool { turns.contains { $0.camera == camera } }

  var hasSpeech: Bool { !turns.isEmpty }

  /// Those who are being heard at this moment.
  var speaking: [Feed] { turns.filter { $0.silentSince == nil }.map { $0.camera } }

  /// When someone was last heard: the largest time for someone who is speaking, and nil for one who never has.
  func lastHeard(_ camera: Feed) -> Milliseconds? {
    guard !isSpeaking(camera) else { return .max }
    return camera.slot < lastSpoke.count ? lastSpoke[camera.slot] : nil
  }

  mutating func hear(_ level: Double, from camera: Feed, at now: Milliseconds) {
    let isLoud = level > threshold
    guard let index = turns.firstIndex(where: { $0.camera == camera }) else {
      if isLoud { turns.append(Turn(camera: camera, start: now)) }
      return
    }

    switch (turns[index].silentSince, isLoud) {
    case (nil, false):
      turns[index].silentSince = now
    case (let since?, true):
      if turns[index].length(at: now) < delay { turns[index].start = min(now, turns[index].start + 2 * (now - since)) }
      turns[index].silentSince = nil
    case (nil, true), (_?, false):
      break
    }
  }

  /// Ends a turn at once, with no allowance for a gap.
  mutating func silence(_ camera: Feed, at now: Milliseconds) {
    if let index = turns.firstIndex(where: { $0.camera == camera }) { endTurn(index, at: now) }
  }

  mutating func forget(_ camera: Feed) {
    turns.removeAll { $0.camera == camera }
    if camera.slot < lastSpoke.count { lastSpoke[camera.slot] = nil }
    if dominant == camera { dominant = nil }
    if lastRemote == camera { lastRemote = nil }
  }

  mutating func silenceEveryone(at now: Milliseconds) {
    while !turns.isEmpty { endTurn(turns.count - 1, at: now) }
    dominant = nil
  }

  /// The next time after `now` at which `update` may have something to do.
  func nextChange(after now: Milliseconds) -> Milliseconds? {
    var next = Milliseconds.max
    let free = dominant == nil ? now : dominantSince + hold
    for turn in turns {
      if let since = turn.silentSince {
        // A sample that comes just as the gap is up still goes on with the turn.
        next = min(next, since + gap + 1)
      } else if turn.camera != dominant || turns.count > 1, case let due = max(free, turn.start + delay), due > now {
        next = min(next, due)
      }
    }
    return next == .max ? nil : next
  }

  mutating func update(at now: Milliseconds) {
    while let index = turns.firstIndex(where: { $0.silentSince.map { gap == 0 || now > $0 + gap } == true }) {
      endTurn(index, at: now)
    }
    guard dominant == nil || now >= dominantSince + hold, let leader = leader(at: now), leader != dominant else {
      return
    }
    dominant = leader
    dominantSince = now
    if !leader.isLocal { lastRemote = leader }
  }

  /// A gap keeps a turn that has the stage, but cannot win it.
  private func leader(at now: Milliseconds) -> Feed? {
    guard let latest = turns.last(where: { $0.length(at: now) >= delay }) else { return nil }
    return latest.silentSince == nil ? latest.camera : nil
  }

  private mutating func endTurn(_ index: Int, at now: Milliseconds) {
    let turn = turns.remove(at: index)
    while lastSpoke.count <= turn.camera.slot { lastSpoke.append(nil) }
    lastSpoke[turn.camera.slot] = turn.silentSince ?? now
  }
}
