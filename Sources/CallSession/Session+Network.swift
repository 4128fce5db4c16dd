/// The time at which someone's poor or lost link gets worse.
struct LinkTimer: Equatable {
  let id: String
  let time: Int
}

extension Session {
  /// How long a poor network is only a warning, in milliseconds: long enough to see the warning.
  package static let videoWarningTime: Int = 4000
  /// How long a lost connection keeps its seat, in milliseconds.
  package static let reconnectionTime: Int = 30_000

  /// Changes someone's network. For a publisher who is out of the session, a working network connects again.
  package mutating func setNetwork(_ quality: NetworkQuality, of id: String) {
    guard let person = participants[id] else { return }
    if person.isPublisher, !isConnected {
      guard quality != .lost else { return }
      connect()
    }

    switch (participants[id]?.link, quality) {
    case (.good, .good), (.poor, .poor), (.audioOnly, .poor), (.lost, .lost), (nil, _):
      break
    case (_, .lost):
      setLevel(0, of: id)
      setLink(
        .lost, of: id, for: Self.reconnectionTime,
        reporting: person.isPublisher ? .reconnecting : .subscriberReconnecting)
    case (.lost, _):
      setLink(.good, of: id, reporting: person.isPublisher ? .reconnected : .subscriberReconnected)
      setNetwork(quality, of: id)
    case (.good, .poor):
      setLink(.poor, of: id, for: Self.videoWarningTime, reporting: .videoWarning)
    case (.poor, .good):
      setLink(.good, of: id, reporting: .videoWarningLifted)
    case (.audioOnly, .good):
      setLink(.good, of: id, reporting: .videoEnabled)
    }
  }

  /// Makes the connection fail, which puts the publisher out of the session until `retry`.
  package mutating func failConnection() {
    disconnect()
    report(.connectFailed)
  }

  /// Makes publishing fail for the publisher, or subscribing for anyone else, until `retry`.
  package mutating func failStream(of id: String) {
    setLevel(0, of: id)
    change(\.hasFailed, to: true, of: id, reporting: id == Participant.publisherID ? .publishFailed : .subscribeFailed)
  }

  /// Tries again whatever failed for someone, and succeeds.
  package mutating func retry(_ id: String) {
    if id == Participant.publisherID, !isConnected { connect() }
    change(\.hasFailed, to: false, of: id, reporting: id == Participant.publisherID ? .published : .subscribed)
  }

  mutating func fireLinkTimers() {
    while let index = linkTimers.firstIndex(where: { $0.time <= now }) {
      let id: String = linkTimers.remove(at: index).id
      if participants[id]?.link == .poor {
        setLink(.audioOnly, of: id, reporting: .videoDisabled)
      } else if !leave(id) {
        disconnect()
      }
    }
  }

  private mutating func setLink(
    _ link: Link, of id: String, for duration: Int? = nil, reporting kind: SessionEvent.Kind
  ) {
    linkTimers.removeAll { $0.id == id }
    if let duration { linkTimers.append(LinkTimer(id: id, time: now + duration)) }
    participants[id]?.lostAt = link == .lost ? now : nil
    change(\.link, to: link, of: id, reporting: kind)
  }

  private mutating func disconnect() {
    guard isConnected else { return }

    for id in idsByArrival { setLevel(0, of: id) }
    if let dominant = speakers.dominant { speakers.forget(dominant) }
    setSharing(false, of: Participant.publisherID)
    linkTimers.removeAll { $0.id == Participant.publisherID }
    isConnected = false
    report(.unpublished)
    report(.disconnected)
  }

  private mutating func connect() {
    isConnected = true
    participants[Participant.publisherID]?.link = .good
    participants[Participant.publisherID]?.lostAt = nil
    participants[Participant.publisherID]?.hasFailed = false
    report(.connected)
    report(.published)
    for id in idsByArrival.dropFirst() { reportArrival(of: id) }
  }
}
