/// A simulated call as its publisher sees it, on a clock that moves only when told to.
///
/// A change to someone who is not in the call does nothing.
package struct Session: Equatable, Sendable {
  /// Everyone in the call, by id.
  package internal(set) var participants: [String: Participant]
  /// Everyone's id in the order in which they joined, the publisher's first.
  package private(set) var idsByArrival: [String] = [Participant.publisherID]
  /// The time in milliseconds since the call began.
  package private(set) var now: Int = 0
  /// Whether the publisher is in the session. While they are not, the others stay in it, unseen.
  package internal(set) var isConnected: Bool = true
  /// Who the dominant speaker is, and the rules for that.
  package var speakers: SpeakerTracker = SpeakerTracker()
  /// How many subscribers have ever joined.
  package private(set) var arrivalCount: Int = 0

  /// When each troubled link gets worse.
  var linkTimers: [LinkTimer] = []
  private var pendingEvents: [SessionEvent] = []

  /// Creates a session that has connected and is publishing.
  package init() {
    participants = [Participant.publisherID: Participant(id: Participant.publisherID, arrival: 0, name: "You")]
    report(.connected)
    report(.published)
  }

  /// Hands over the events since the last call, oldest first.
  package mutating func takeEvents() -> [SessionEvent] {
    defer { pendingEvents = [] }
    return pendingEvents
  }

  /// Subscribes to a new stream. An id that is already here keeps its place, takes the name, and has its network back.
  package mutating func join(_ id: String, name: String) {
    guard participants[id] == nil else {
      participants[id]?.name = name
      if participants[id]?.link == .lost { setNetwork(.good, of: id) }
      return
    }
    arrivalCount += 1
    idsByArrival.append(id)
    participants[id] = Participant(id: id, arrival: arrivalCount, name: name)
    reportArrival(of: id)
  }

  /// Ends a subscriber's streams. Returns false, and does nothing, for the publisher.
  @discardableResult
  package mutating func leave(_ id: String) -> Bool {
    guard id != Participant.publisherID else { return false }

    setSharing(false, of: id)
    report(.streamDestroyed, about: id)
    report(.subscriberRemoved, about: id)
    participants[id] = nil
    if let index = idsByArrival.lastIndex(of: id) { idsByArrival.remove(at: index) }
    speakers.forget(id)
    linkTimers.removeAll { $0.id == id }
    return true
  }

  /// Sets an audio level from 0 to 1. Someone who cannot be heard stays silent.
  package mutating func setLevel(_ level: Double, of id: String) {
    guard let person = participants[id], person.level != level else { return }
    guard level == 0 || (person.canSpeak && isConnected) else { return report(.unheard, about: id) }

    participants[id]?.level = level
    if level == 0 { participants[id]?.lastSpoke = now }
    speakers.setLevel(level, of: id, at: now)
    report(level > 0 ? .speaking : .silent, about: id)
  }

  /// Turns a microphone off or on.
  package mutating func setMuted(_ isMuted: Bool, of id: String) {
    if isMuted { setLevel(0, of: id) }
    change(\.isMuted, to: isMuted, of: id, reporting: isMuted ? .muted : .unmuted)
  }

  /// Turns a camera on or off.
  package mutating func setCamera(isOn: Bool, of id: String) {
    change(\.isCameraOn, to: isOn, of: id, reporting: isOn ? .cameraOn : .cameraOff)
  }

  /// Starts or ends a second stream that carries someone's screen.
  package mutating func setSharing(_ isSharing: Bool, of id: String) {
    change(\.isSharing, to: isSharing, of: id, reporting: isSharing ? .shareStarted : .shareEnded)
  }

  /// Reports that someone's video has new dimensions.
  package mutating func noteShapeChange(of id: String) { report(.shapeChanged, about: id) }

  /// The next time at which something happens without a command.
  package var nextTimer: Int? {
    linkTimers.reduce(speakers.nextChange(from: now)) { min($0 ?? .max, $1.time) }
  }

  /// Moves the clock and fires what is due. Stop at each `nextTimer` on the way, or events will be dated late.
  package mutating func advance(to time: Int) {
    now = max(now, time)
    fireLinkTimers()
    if let id = speakers.update(at: now) { report(.dominant, about: id) }
  }

  mutating func change<Value: Equatable>(
    _ property: WritableKeyPath<Participant, Value>, to value: Value, of id: String, reporting kind: SessionEvent.Kind
  ) {
    guard let person = participants[id], person[keyPath: property] != value else { return }
    participants[id]?[keyPath: property] = value
    report(kind, about: id)
  }

  mutating func reportArrival(of id: String) {
    guard isConnected else { return }
    report(.streamCreated, about: id)
    report(participants[id]?.hasFailed == true ? .subscribeFailed : .subscribed, about: id)
  }

  mutating func report(_ kind: SessionEvent.Kind, about id: String = Participant.publisherID) {
    guard let name = participants[id]?.name else { return }
    pendingEvents.append(SessionEvent(kind: kind, time: now, id: id, name: name.isEmpty ? id : name))
  }
}
