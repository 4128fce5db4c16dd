import CallSeating

/// What reaches the publisher's device: the people as last heard of, and each change as an event and a line of the log.
///
/// While the publisher is cut off, the others stay as they were. What changed meanwhile arrives on reconnecting.
package struct Reception: Sendable {
  /// How many events the log keeps at the least: more than the panel shows in any but a giant terminal.
  private static let logLength: Int = 64

  /// The latest events, oldest first.
  package private(set) var log: [SessionEvent] = []
  /// How many events there have ever been.
  package private(set) var eventCount: Int = 0

  /// The events that the grid has yet to be given.
  var pending: [CallEvent<String>] = []
  /// The people as last heard of, while the publisher is cut off.
  package private(set) var lastHeard: People?

  /// A server's choice of speaker that was made meanwhile.
  private var missedChoice: CallEvent<String>?

  /// Passes on a server's choice of speaker; nil leaves it to the levels.
  mutating func receive(choice id: String?) {
    if lastHeard == nil { pending.append(.dominant(id)) } else { missedChoice = .dominant(id) }
  }

  mutating func note(_ kind: SessionEvent.Kind, about person: Participant, stream: String = "", at time: Int) {
    let name = person.name.isEmpty ? person.id : person.name
    log.append(SessionEvent(kind: kind, time: time, id: person.id, name: name, stream: stream))
    eventCount += 1
    if log.count > Self.logLength + Self.logLength / 2 { log.removeFirst(log.count - Self.logLength) }
  }

  /// Passes on a change to someone, if it can be heard of. Nil stands for not being in the call.
  mutating func receive(_ old: Participant?, _ new: Participant?, at time: Int) {
    guard lastHeard != nil else { return deliver(old, new, at: time) }
    guard let new, let known = lastHeard?[new.id], known.arrival == new.arrival else { return }

    // Your own streams, your pins and what you receive are on your own device.
    var heard = new.isPublisher ? new : known
    for name in [nil] + new.streams.map(\.name) {
      for fact in [Fact.pinned, .receive] { heard[factsOf: name][fact] = new[factsOf: name][fact] }
    }
    lastHeard?.put(heard)
    deliver(known, heard, at: time)
  }

  /// Stops news of the others, whose sound stops too.
  mutating func cutOff(from world: People) {
    guard lastHeard == nil else { return }

    lastHeard = world
    for var person in world.all where person.isSpeaking && !person.isPublisher {
      person.level = 0
      lastHeard?.put(person)
      pending.append(.level(person.id, 0))
    }
  }

  /// Catches up with what was missed. A new session is told of every stream afresh, and not of what has changed.
  mutating func resume(with world: People, isNewSession: Bool, at time: Int) {
    guard let heard = lastHeard else { return }

    lastHeard = nil
    let gone = heard.all.filter { world[$0.id]?.arrival != $0.arrival }.map { ($0, nil) as Pair }
    let here = world.all.map { (heard[$0.id]?.arrival == $0.arrival ? heard[$0.id] : nil, $0) as Pair }
    for (old, new) in gone + here {
      guard isNewSession else {
        deliver(old, new, at: time)
        continue
      }
      queueEvents(old, new)
      if let new, !new.isPublisher { logChanges(nil, new, at: time) }
    }
    if let choice = missedChoice.take() { pending.append(choice) }
  }

  private typealias Pair = (Participant?, Participant?)

  private mutating func deliver(_ old: Participant?, _ new: Participant?, at time: Int) {
    logChanges(old, new, at: time)
    queueEvents(old, new)
  }

  private mutating func queueEvents(_ old: Participant?, _ new: Participant?) {
    guard let new else {
      pending += old.map { [.left($0.id)] } ?? []
      return
    }

    let id = new.id
    if new.hasTile != old?.hasTile || new.rank != old?.rank {
      pending.append(.joined(id, shape: new.shape, hasTile: new.hasTile, rank: new.rank, role: new.role))
    }
    var newcomer = Participant(id: id, arrival: new.arrival, name: "", shape: new.shape)
    newcomer.facts[.role] = new.facts[.role]
    let old = old ?? newcomer
    if new.shape != old.shape { pending.append(.shape(.camera(id), new.shape)) }
    if new.isCameraOn != old.isCameraOn { pending.append(.camera(id, isOn: new.isCameraOn)) }
    if new.facts != old.facts { pending += new.facts.events(about: .camera(id), since: old.facts) }
    if new.level != old.level { pending.append(.level(id, new.level)) }

    for stream in old.streams where stream.counterpart(in: new.streams) == nil {
      pending.append(stream.event(of: id, isOn: false))
    }
    for stream in new.streams {
      let (before, tile) = (stream.counterpart(in: old.streams), TileID("\(id)/\(stream.name)"))
      if before == nil { pending.append(stream.event(of: id, isOn: true)) }
      if stream.shape != before?.shape ?? .landscape { pending.append(.shape(tile, stream.shape)) }
      pending += stream.facts.events(about: tile, since: before?.facts ?? FactValues())
    }
  }

  private mutating func logStreams(
    of person: Participant, from old: [FurtherStream], to new: [FurtherStream], at time: Int
  ) {
    for stream in old where stream.counterpart(in: new) == nil {
      let isFirstShare = stream.name == FurtherStream.firstShareName
      note(isFirstShare ? .shareEnded : .streamEnded, about: person, stream: stream.name, at: time)
    }
    for stream in new where stream.counterpart(in: old) == nil {
      let isFirstShare = stream.name == FurtherStream.firstShareName
      note(isFirstShare ? .shareStarted : .streamStarted, about: person, stream: stream.name, at: time)
    }
  }

  private mutating func logChanges(_ old: Participant?, _ new: Participant?, at time: Int) {
    guard let person = new ?? old else { return }
    func note(_ kind: SessionEvent.Kind, if applies: Bool = true) {
      if applies { self.note(kind, about: person, at: time) }
    }

    guard let new else {
      logStreams(of: person, from: person.streams, to: [], at: time)
      note(.streamDestroyed)
      return note(.subscriberRemoved)
    }
    guard let old else {
      note(.streamCreated)
      note(new.hasFailed ? .subscribeFailed : .subscribed)
      return logStreams(of: new, from: [], to: new.streams, at: time)
    }

    let isOwn = new.isPublisher
    note(new.isSpeaking ? .speaking : .silent, if: new.level != old.level)
    note(new.isMuted ? .muted : .unmuted, if: new.isMuted != old.isMuted)
    note(new.isCameraOn ? .cameraOn : .cameraOff, if: new.isCameraOn != old.isCameraOn)
    logStreams(of: new, from: old.streams, to: new.streams, at: time)
    note(new.isHandRaised ? .handRaised : .handLowered, if: new.isHandRaised != old.isHandRaised)
    note(.shapeChanged, if: new.shape != old.shape)
    note(.shapeChanged, if: new.streams.contains { old[stream: $0.name]?.shape ?? $0.shape != $0.shape })
    note(isOwn ? .publishFailed : .subscribeFailed, if: new.hasFailed && !old.hasFailed)
    note(isOwn ? .published : .subscribed, if: old.hasFailed && !new.hasFailed)

    guard new.link != old.link else { return }
    note(isOwn ? .reconnected : .subscriberReconnected, if: old.link == .lost)
    switch new.link {
    case .lost: note(isOwn ? .reconnecting : .subscriberReconnecting)
    case .audioOnly: note(.videoDisabled)
    case .poor: note(.videoWarning)
    case .good: note(old.link == .poor ? .videoWarningLifted : .videoEnabled, if: old.link != .lost)
    }
  }
}

extension FurtherStream {
  /// The same stream as it was earlier or is later, if it is on then.
  fileprivate func counterpart(in streams: [FurtherStream]) -> FurtherStream? {
    streams.first { $0.name == name && $0.kind == kind }
  }
}
