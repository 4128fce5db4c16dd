import CallLayout

/// The people of a pretend call and the connections between them, as they really are and as the publisher hears of it.
package struct Network: Sendable {
  /// How long a poor network is only a warning, in milliseconds: long enough to see the warning.
  private static let videoWarningTime: Int = 4000
  /// How long a lost connection keeps its seat, in milliseconds.
  private static let reconnectionTime: Int = 30_000

  /// Everyone in the call, whether or not the publisher has heard of them.
  package private(set) var world: People = People()
  /// What reaches the publisher.
  package internal(set) var reception: Reception = Reception()
  /// Whether the publisher is in the session. While they are not, the others stay in it, unseen.
  package private(set) var isConnected: Bool = true
  /// The time in milliseconds since the call began.
  package private(set) var now: Int = 0

  /// When each troubled link gets worse, soonest first.
  private var timers: [(id: String, time: Int)] = []
  /// The latest people to leave, for telling a user who names one of them.
  private var departures: [(id: String, time: Int)] = []

  init() {
    world.put(Participant(id: Participant.publisherID, arrival: 0, name: "You"))
    note(.connected)
    note(.published)
  }

  var nextTimer: Int? { timers.first?.time }

  func departureTime(of id: String) -> Int? { departures.last { $0.id == id }?.time }

  mutating func note(_ kind: SessionEvent.Kind, about id: String = Participant.publisherID) {
    guard let person = world[id], person.isPublisher || reception.lastHeard == nil else { return }
    reception.note(kind, about: person, at: now)
  }

  mutating func add(_ person: Participant) {
    var person = person
    person.joinedAt = now
    world.put(person)
    reception.receive(nil, person, at: now)
  }

  mutating func remove(_ id: String) {
    guard let person = world[id] else { return }

    world.remove(id)
    if person.link != .good { timers.removeAll { $0.id == id } }
    departures.append((id, now))
    if departures.count > 200 { departures.removeFirst(100) }
    reception.receive(person, nil, at: now)
  }

  /// Changes someone, who falls silent if they can no longer be heard.
  mutating func change(_ id: String, _ edit: (inout Participant) -> Void) {
    guard let old = world[id] else { return }

    var new = old
    edit(&new)
    if !new.canSpeak { new.level = 0 }
    world.put(new)
    reception.receive(old, new, at: now)
  }

  /// Gives the publisher the shape that they had all along, which is no news for the log.
  mutating func deal(_ shape: StreamShape) {
    guard var publisher = world[Participant.publisherID], publisher.media == nil else { return }
    publisher.shape = shape
    world.put(publisher)
    reception.pending.append(.shape(.camera(publisher.id), shape))
  }

  /// Changes someone's network. For a publisher who is out of the session, a working network connects again.
  mutating func setQuality(_ quality: NetworkQuality, of id: String) {
    if id == Participant.publisherID, !isConnected {
      guard quality != .lost else { return }
      connect()
    }

    switch (quality, world[id]?.link) {
    case (.good, .good), (.poor, .poor), (.poor, .audioOnly), (.lost, .lost): break
    case (.good, _): setLink(.good, of: id, for: nil)
    case (.poor, _): setLink(.poor, of: id, for: Self.videoWarningTime)
    case (.lost, _): setLink(.lost, of: id, for: Self.reconnectionTime)
    }
  }

  /// Puts the publisher out of the session. As in OpenTok, the failure is reported before the disconnection.
  mutating func disconnect(after failure: SessionEvent.Kind) {
    note(failure)
    guard isConnected else { return }

    change(Participant.publisherID) {
      $0.level = 0
      $0.streams = []
    }
    timers.removeAll { $0.id == Participant.publisherID }
    isConnected = false
    reception.cutOff(from: world)
    reception.pending.append(.connected(false))
    note(.unpublished)
    note(.disconnected)
  }

  mutating func connect() {
    guard !isConnected, var publisher = world[Participant.publisherID] else { return }

    publisher.link = .good
    publisher.lostAt = nil
    publisher.hasFailed = false
    world.put(publisher)
    isConnected = true
    note(.connected)
    note(.published)
    reception.pending.append(.connected(true))
    reception.resume(with: world, isNewSession: true, at: now)
  }

  /// Moves the clock and fires what is due. Stop at each `nextTimer` on the way, or events will be dated late.
  mutating func advance(to time: Int) {
    now = max(now, time)
    while let timer = timers.first, timer.time <= now {
      timers.removeFirst()
      if world[timer.id]?.link == .poor {
        setLink(.audioOnly, of: timer.id, for: nil)
      } else if timer.id == Participant.publisherID {
        disconnect(after: .reconnectFailed)
      } else {
        remove(timer.id)
      }
    }
  }

  private mutating func setLink(_ link: Link, of id: String, for duration: Int?) {
    if world[id]?.link != .good { timers.removeAll { $0.id == id } }
    if let due = duration.map({ now + $0 }) {
      timers.insert((id, due), at: timers.lastIndex { $0.time <= due }.map { $0 + 1 } ?? 0)
    }
    change(id) { [now] in
      $0.link = link
      $0.lostAt = link == .lost ? now : nil
    }

    guard id == Participant.publisherID else { return }
    if link == .lost {
      reception.cutOff(from: world)
    } else {
      reception.resume(with: world, isNewSession: false, at: now)
    }
  }
}
