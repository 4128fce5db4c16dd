import CallSeating
import GridcallCall
import GridcallSimulation

/// Adds up for how long speakers were in view and out of it. Times are in milliseconds.
struct SpeechMeter {
  /// The dominant speaker, while they are out of view, and since when a dominant speaker has been.
  private(set) var hidden: (speaker: StreamKey, since: Int)?
  private var longestHidden: Int = 0

  private var observedAt: Int = 0
  /// Whether there is a dominant speaker whom the design would show, and whether there ever was.
  private var hasSpeaker: Bool = false
  private var hadSpeaker: Bool = false
  /// Whether someone who is speaking is shown; nil in silence.
  private var isShown: Bool?
  private var speechTime: Int = 0
  private var shownTime: Int = 0

  mutating func observe(_ call: Call, tiles: [PageTile], isVisible: [Bool]) {
    let now = call.now
    longestHidden = longestHidden(until: now)
    (speechTime, shownTime) = times(until: now)
    observedAt = now

    let selfView = call.roster.selfView
    func shows(_ stream: StreamKey) -> Bool { tiles.indices.contains { tiles[$0].stream == stream && isVisible[$0] } }
    // While you are out of the session nobody has a tile, though a server's choice of speaker still stands.
    hasSpeaker = call.session.isConnected && call.speakerToShow != nil
    hadSpeaker = hadSpeaker || hasSpeaker
    if hasSpeaker, let speaker = call.speakerToShow, !shows(speaker) {
      hidden = (speaker, hidden?.since ?? now)
    } else {
      hidden = nil
    }

    isShown = nil
    let speaking = call.speaking
    guard !speaking.isEmpty else { return }
    let hasStage = call.design.stagedSpeakerCount > 0 && tiles.contains { $0.role == .stage }
    let countsYou =
      speaking.contains { $0 == selfView }
      && (hasStage ? call.design.selfView == .tile && call.design.stagesSelf : call.design.selfView != .hide)
    for speaker in speaking where isShown != true && (speaker != selfView || countsYou) {
      let owned = call.roster[call.roster[speaker].owner].streams
      isShown =
        hasStage ? tiles.contains { $0.role == .stage && $0.stream.map(owned.contains) == true } : shows(speaker)
    }
  }

  var hasHadSpeech: Bool { speechTime > 0 || isShown != nil }

  func hasHadSpeaker(since start: Int) -> Bool { start == 0 ? hadSpeaker : hasSpeaker }

  /// From a later start than 0 it is the present stretch alone, which a rule sees at every moment.
  func longestHidden(until now: Int, since start: Int = 0) -> Int {
    max(start == 0 ? longestHidden : 0, hidden.map { now - max(start, $0.since) } ?? 0)
  }

  /// Before anyone has spoken, nobody has been missed.
  func shownShare(until now: Int) -> Double {
    let (speech, shown) = times(until: now)
    return speech > 0 ? Double(shown) / Double(speech) : 1
  }

  private func times(until now: Int) -> (speech: Int, shown: Int) {
    (speechTime + (isShown == nil ? 0 : now - observedAt), shownTime + (isShown == true ? now - observedAt : 0))
  }
}
