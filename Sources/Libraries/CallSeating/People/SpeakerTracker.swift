/// Follows audio levels, and decides by a `SpeakerRule` who the dominant speaker is.
struct SpeakerTracker: Sendable {
  /// A run of speech, short gaps included.
  private struct Turn {
    let person: PersonKey
    /// When it began, or would have if its early gaps had been taken out of it.
    var start: Milliseconds
    /// When the present gap began, while there is one.
    var silentSince: Milliseconds?
    /// The highest level so far.
    var peak: Double = 0
    /// The lowest level since it first fell well below that.
    var dip: Double?
    /// Whether it sounds like a voice. A fan that is switched on stands out from the silence before it too, and may
    /// start with a click, but it does not fall and rise again.
    var isVoice: Bool = false
    /// Whether it is faint, and a far louder voice is speaking.
    var isDrowned: Bool = false
    mutating func hear(_ level: Double) {
      let hasRisenAgain = dip.map { $0 < level * SpeakerTracker.dipOfAVoice } ?? false
      if hasRisenAgain || NoiseFloor.isAboveAnyNoise(level) { isVoice = true }
      peak = max(peak, level)
      if level < peak * SpeakerTracker.dipOfAVoice { dip = min(dip ?? level, level) }
    }

    func length(at time: Milliseconds) -> Milliseconds { (silentSince ?? time) - start }
  }

  /// What is remembered of someone's sound.
  private struct History {
    /// When their last turn ended.
    var lastSpoke: Milliseconds?
    /// The time in seconds that their latest sample was reported for.
    var lastSample: Double = 0
    var noise: NoiseFloor = NoiseFloor()
    var murmur: Murmur?
  }

  /// A faint sound that has been drowned, for as long as it goes on as it did then.
  private struct Murmur {
    /// Its highest level when it was last drowned.
    var level: Double
    /// When it first was, and when it last was, in the stretches of `NoiseFloor`.
    let first: Milliseconds
    var last: Milliseconds

    /// One that has lasted for two seconds is noise, and does not become a voice just because the voice has paused.
    var isNoise: Bool { last - first >= 4 }
  }

  /// Between syllables a voice falls below this share of its peak.
  private static let dipOfAVoice: Double = 0.6
  /// A voice drowns a faint sound if it is this many times as loud.
  private static let drowning: Double = 2.5
  private(set) var dominant: PersonKey?

  private var delay: Milliseconds = 0
  private var hold: Milliseconds = 0
  /// How long it takes to talk over the holder, under a rule that favours them.
  private var barge: Milliseconds?
  /// Whether a server chooses the speaker.
  private var isOverridden: Bool = false
  private var gap: Milliseconds = 0
  private var threshold: Double = 0
  private var adapts: Bool = false

  private var dominantSince: Milliseconds = 0
  /// In the order in which they began.
  private var turns: [Turn] = []
  /// By the index of each person's slot.
  private var histories: [History] = []

  mutating func follow(_ rule: SpeakerRule) {
    let isFloor = rule.kind == .floor
    delay = Milliseconds(seconds: rule.delay ?? (isFloor ? 0.7 : 1))
    hold = Milliseconds(seconds: rule.hold ?? (isFloor ? 1 : 2))
    barge = isFloor ? max(delay, Milliseconds(seconds: rule.barge)) : nil
    gap = Milliseconds(seconds: rule.gap)
    threshold = rule.threshold > 0 ? rule.threshold : 0
    adapts = rule.adapts
  }

  func isSpeaking(_ person: PersonKey) -> Bool { turns.contains { $0.person == person } }

  /// Those who are being heard at this moment.
  var speaking: [PersonKey] { turns.filter { $0.silentSince == nil }.map { $0.person } }

  /// When someone was last heard: the largest time for someone who is speaking, and nil for one who never has.
  func lastHeard(_ person: PersonKey) -> Milliseconds? {
    isSpeaking(person) ? .max : self[person].lastSpoke
  }

  /// Takes a sample, unless a later one has come before it.
  mutating func hear(_ level: Double, from person: PersonKey, sampledAt time: Double, now: Milliseconds) {
    guard time >= self[person].lastSample else { return }
    self[person].lastSample = time

    if adapts {
      endMurmur(of: person, unlessItGoesOnAt: level, now: now)
      self[person].noise.hear(level, at: now)
    }
    let isLoud = level > threshold && (!adapts || self[person].noise.isSpeech)
    if isLoud, !isSpeaking(person) { turns.append(Turn(person: person, start: now)) }
    guard let index = turns.firstIndex(where: { $0.person == person }) else { return }

    turns[index].hear(level)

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
  mutating func silence(_ person: PersonKey, at now: Milliseconds) {
    if let index = turns.firstIndex(where: { $0.person == person }) { endTurn(index, at: now) }
  }

  mutating func forget(_ person: PersonKey) {
    turns = turns.filter { $0.person != person }
    self[person] = History()
    if dominant == person { dominant = nil }
  }

  mutating func silenceEveryone(at now: Milliseconds) {
    while !turns.isEmpty { endTurn(turns.count - 1, at: now) }
    if !isOverridden { dominant = nil }
  }

  /// Takes a server's choice of speaker, which is nil while that person is not in the call.
  mutating func obey(_ person: PersonKey?, at now: Milliseconds) {
    isOverridden = true
    if let person { crown(person, at: now) } else { dominant = nil }
  }

  mutating func goBackToLevels() { isOverridden = false }

  /// The next time after `now` at which `update` may have something to do.
  func nextChange(after now: Milliseconds) -> Milliseconds? {
    var next = Milliseconds.max
    let free = dominant == nil ? now : dominantSince + hold
    for turn in turns {
      if adapts { next = min(next, self[turn.person].noise.nextChange(after: now) ?? .max) }
      if let since = turn.silentSince {
        // A sample that comes just as the gap is up still goes on with the turn.
        next = min(next, since + gap + 1)
      } else if !isOverridden, turn.person != dominant || turns.count > 1 {
        let due = max(free, turn.start + delay)
        let later = due > now ? due : turn.start + (barge ?? 0)
        if later > now { next = min(next, later) }
      }
    }
    return next == .max ? nil : next
  }

  mutating func update(at now: Milliseconds) {
    if adapts { endSteadyNoise(at: now) }
    while let index = turns.firstIndex(where: { $0.silentSince.map { gap == 0 || now > $0 + gap } == true }) {
      endTurn(index, at: now)
    }
    if adapts { drownFaintSounds(at: now) }
    guard !isOverridden, dominant == nil || now >= dominantSince + hold, let leader = leader(at: now) else { return }
    crown(leader, at: now)
  }

  private subscript(person: PersonKey) -> History {
    get { person.slot.index < histories.count ? histories[person.slot.index] : History() }
    set {
      while histories.count <= person.slot.index { histories.append(History()) }
      histories[person.slot.index] = newValue
    }
  }

  /// A level that has held for long enough has become the noise, though no sample says so.
  private mutating func endSteadyNoise(at now: Milliseconds) {
    for index in turns.indices where turns[index].silentSince == nil {
      let person = turns[index].person
      guard self[person].noise.nextChange(after: now) != nil else { continue }
      self[person].noise.advance(to: now)
      if !self[person].noise.isSpeech { turns[index].silentSince = now }
    }
  }

  /// Each microphone alone cannot tell noise that wavers from a quiet voice. Beside a clear voice, it need not.
  private mutating func drownFaintSounds(at now: Milliseconds) {
    for turn in turns { self[turn.person].noise.advance(to: now) }
    let loudest = turns.reduce(0) { $1.isVoice ? max($0, self[$1.person].noise.high) : $0 }
    for index in turns.indices {
      let noise = self[turns[index].person].noise
      turns[index].isDrowned = noise.isFaint && noise.high * Self.drowning <= loudest
      guard turns[index].isDrowned else { continue }
      let first = self[turns[index].person].murmur?.first ?? noise.stretch
      self[turns[index].person].murmur = Murmur(level: noise.high, first: first, last: noise.stretch)
    }
  }

  /// A murmur is over once it has paused, or its person has begun to speak over it. Their turn then starts anew.
  private mutating func endMurmur(of person: PersonKey, unlessItGoesOnAt level: Double, now: Milliseconds) {
    self[person].noise.advance(to: now)
    guard let murmur = self[person].murmur, level > 2 * murmur.level || self[person].noise.latestHigh < murmur.level / 3
    else { return }
    self[person].murmur = nil
    if murmur.isNoise { silence(person, at: now) }
  }

  private mutating func crown(_ person: PersonKey, at now: Milliseconds) {
    guard person != dominant else { return }
    dominant = person
    dominantSince = now
  }

  /// A gap keeps a turn that has the stage, but cannot win it.
  private func leader(at now: Milliseconds) -> PersonKey? {
    let turns = adapts ? turns.filter { $0.isVoice && !$0.isDrowned && self[$0.person].murmur?.isNoise != true } : turns
    var latest = turns.last { $0.length(at: now) >= delay }
    if let barge, let holder = turns.first(where: { $0.person == dominant }) {
      latest = turns.last { $0.start > holder.start && $0.length(at: now) >= barge }
    }
    return latest?.silentSince == nil ? latest?.person : nil
  }

  private mutating func endTurn(_ index: Int, at now: Milliseconds) {
    let turn = turns.remove(at: index)
    self[turn.person].lastSpoke = turn.silentSince ?? now
  }
}
