import CallLayout
import CallSession

/// A call with its settings: who sits where, and the engine that gives them frames.
///
/// Seats keep their order. Only a leave, or the swap that brings a dominant speaker onto the first page, changes it.
package struct Stage {
  /// How many events the log keeps at the least: more than any panel shows.
  private static let logLength: Int = 200

  /// The people and their streams.
  package internal(set) var session: Session = Session()
  /// The choices that decide the layout.
  package internal(set) var settings: Settings = Settings()
  /// Every stream in seat order. The publisher's is always first, even when hidden.
  package internal(set) var seats: [Seat] = [Seat(cameraOf: Participant.publisherID, shape: .landscape)]
  /// The ids of the pinned tiles.
  package internal(set) var pinned: Set<String> = []
  /// The latest events, oldest first.
  package private(set) var log: [SessionEvent] = []
  /// How many events there have ever been.
  package private(set) var eventCount: Int = 0
  /// The terminal that shows the call, if one does.
  package internal(set) var viewport: Viewport?
  /// The source of the `custom` layout.
  package let provider: (any LayoutProvider)?

  var engine: LayoutEngine = LayoutEngine()
  /// Whether only the commands are being tried, so that nothing is ever laid out.
  var isRehearsal: Bool = false
  var page: Int = 0
  /// Set when pages may have gone. Checking takes a layout, so a run of leaves puts it off until the run ends.
  var isPageStale: Bool = false
  /// The ids of the shares, oldest first.
  var shares: [String] = []
  /// The latest dominant speaker other than the publisher, who keeps the stage when the publisher has no tile.
  var lastRemoteSpeaker: String?
  var conversation: Conversation?
  var mediaShapes: [String: StreamShape] = [:]
  /// The highest N among the ids `pN` so far, so that a number is never given out twice.
  var lastNumber: Int = 0

  /// Creates a call with the publisher alone.
  package init(viewport: Viewport? = nil, provider: (any LayoutProvider)? = nil) {
    self.viewport = viewport
    self.provider = provider
    absorbEvents()
  }

  /// The time in milliseconds since the call began.
  package var now: Int { session.now }

  /// The size that is laid out in, in points.
  package var screen: LayoutSize { settings.screen ?? viewport?.size ?? Screens.headless }

  /// Whether the seeded conversation is running.
  package var isAutomatic: Bool { conversation != nil }

  /// The id that the next unnamed person gets.
  package var nextID: String {
    var number: Int = lastNumber + 1
    while session.participants["p\(number)"] != nil { number += 1 }
    return "p\(number)"
  }

  /// The next person to walk in, as by a key: with a seeded shape, unless shapes were chosen.
  package var nextArrival: Arrival {
    let shape: StreamShape = ShapeDeal.mixed.shape(arrival: session.arrivalCount + 1, seed: settings.seed)
    return Arrival(id: nextID, shape: settings.shapes == nil ? shape : nil)
  }

  /// The id of the subscriber who joined last.
  package var newestSubscriber: String? { session.idsByArrival.dropFirst().last }

  /// The seat of the tile with an id.
  package func seat(_ id: String) -> Seat? { seatIndex(of: id).map { seats[$0] } }

  /// The next time at which something happens without a command.
  package var nextTimer: Int? {
    guard let beat = conversation?.nextBeat else { return session.nextTimer }
    return min(beat, session.nextTimer ?? .max)
  }

  /// Moves the clock to the next timer and fires it. If there is none up to `limit`, moves there and returns false.
  package mutating func fireNextTimer(upTo limit: Int) -> Bool {
    guard let time = nextTimer, time <= limit else {
      session.advance(to: limit)
      return false
    }

    session.advance(to: time)
    absorbEvents()
    if var talk = conversation, talk.nextBeat <= time {
      // Someone may have left in the middle of their turn, which is no fault of the user's.
      for command in talk.beat(on: self) { try? apply(command) }
      conversation = talk
    }
    return true
  }

  /// Moves the clock, firing each timer on the way.
  package mutating func advance(to time: Int) {
    while fireNextTimer(upTo: time) {}
  }

  /// Searches from the end, where the people who come and go mostly sit.
  func seatIndex(of id: String) -> Int? { seats.lastIndex { $0.id == id } }

  /// Logs what the session reports, and brings the seats into line with it.
  mutating func absorbEvents() {
    var hasNewSpeaker: Bool = false
    for event in session.takeEvents() {
      log.append(event)
      eventCount += 1
      switch event.kind {
      case .shareStarted:
        seats.append(Seat(shareOf: event.id))
        shares.append(Seat.shareID(of: event.id))
      case .shareEnded:
        vacate(Seat.shareID(of: event.id))
      case .subscriberRemoved:
        vacate(event.id)
      case .disconnected:
        page = 0
      case .dominant:
        if event.id != Participant.publisherID { lastRemoteSpeaker = event.id }
        hasNewSpeaker = true
      default:
        break
      }
    }
    if log.count > 2 * Self.logLength { log.removeFirst(log.count - Self.logLength) }
    if hasNewSpeaker { bringSpeakerIntoView() }
  }

  private mutating func vacate(_ id: String) {
    if let index = seatIndex(of: id) { seats.remove(at: index) }
    pinned.remove(id)
    shares.removeAll { $0 == id }
    if lastRemoteSpeaker == id { lastRemoteSpeaker = nil }
    isPageStale = true
  }
}
