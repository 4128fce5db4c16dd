import CallLayout

/// Someone in the call.
package struct Person: Sendable {
  /// What the reports say of them.
  package fileprivate(set) var state: PersonState = PersonState()
  /// Their streams, oldest first.
  package fileprivate(set) var streams: [StreamKey] = []
  /// Their first camera, unless they have no tile.
  package fileprivate(set) var camera: StreamKey?

  fileprivate(set) var reports: Reports = Reports()
}

/// A camera or a share in the call.
package struct Stream: Equatable, Sendable {
  /// Whose it is.
  package let owner: PersonKey
  /// What the reports say of it.
  package fileprivate(set) var state: StreamState

  let name: StreamName
  /// The shape that it is laid out by, which follows only a change of 1% or more. An SDK's smaller layers are a pixel
  /// off, as 426x240 is from 16:9, and must not rearrange a call.
  fileprivate(set) var layoutShape: StreamShape
  /// Whether it is never cropped: as a share, by its own fact, or by its owner's role.
  package fileprivate(set) var isWhole: Bool = false
  /// The number by which an app's own layout knows it.
  fileprivate(set) var tag: Int = 0

  /// Whether it is the local person's.
  package var isLocal: Bool { owner == .local }
  /// Whether it is the local person's first camera.
  package var isSelfView: Bool { isLocal && isFirstCamera }
  /// Whether it is the camera that its owner joined with.
  package var isFirstCamera: Bool { if case .firstCamera = name { true } else { false } }
  /// Whether it is a share.
  package var isShare: Bool { state.kind == .share }
  /// Whether it is pinned.
  package var isPinned: Bool { state.pinnedAt != nil }
}

/// Who is in the call, and the table of their streams. All of it follows from the people's reports.
package struct Roster: Sendable {
  /// How many people have a tile of their own.
  package private(set) var headcount: Int = 0
  /// The shares that the viewer has not put away, oldest first.
  package private(set) var shares: [StreamKey] = []
  /// Those that they have.
  package private(set) var putAwayShares: [StreamKey] = []
  /// The pinned streams, in the order in which they were pinned.
  package private(set) var pins: [StreamKey] = []
  /// Those who have a hand raised, in the order in which they raised it.
  package private(set) var hands: [PersonKey] = []

  /// The cameras that may not be cropped.
  package private(set) var wholeCameras: [StreamKey] = []

  /// The subject of each stream that has one.
  package private(set) var subjects: [StreamKey: Subject] = [:]

  private(set) var roleHolders: RoleHolders = RoleHolders()

  private var people: SlotTable<Person> = SlotTable()
  private var streams: SlotTable<Stream> = SlotTable()

  /// Every stream in the call, in no particular order.
  package var allStreams: [StreamKey] { streams.slots.map { StreamKey(slot: $0) } }
  /// How many streams there are.
  package var streamCount: Int { streams.count }
  /// The local person's first camera, unless they have no tile.
  package var selfView: StreamKey? { self[.local].camera }

  /// The tile that shows each of the whole cameras with a shorter side of 1. One on the stage has no
  /// say, and none asks for more than a 16:9 camera would.
  var wholeCameraExtent: LayoutSize {
    let most = StreamShape.landscape.aspectRatio
    return wholeCameras.reduce(.zero) { extent, stream in
      let isStaged =
        self[stream].isPinned || (!self[stream].isLocal && role(of: self[stream].owner)?.holdsStage == true)
      guard !isStaged, case let ratio = self[stream].layoutShape.aspectRatio else { return extent }
      return LayoutSize(width: max(extent.width, min(ratio, most)), height: max(extent.height, min(1 / ratio, most)))
    }
  }

  /// How many people there are, with a tile or without.
  var personCount: Int { people.count }

  var allPeople: [PersonKey] { people.slots.map { PersonKey(slot: $0) } }

  /// Whether a stream is in the call.
  package func has(_ stream: StreamKey) -> Bool { streams.contains(stream.slot) }

  /// A stream that is in the call.
  package subscript(stream: StreamKey) -> Stream { streams[stream.slot] }

  /// Someone who is in the call.
  package subscript(person: PersonKey) -> Person { people[person.slot] }

  /// Whether a stream has a picture. Only a first camera stays in the call without one.
  package func hasPicture(_ stream: StreamKey) -> Bool {
    !self[stream].isFirstCamera || self[self[stream].owner].state.isCameraOn
  }

  /// A stream's subject, while it has a picture to show it in.
  package func subject(of stream: StreamKey?) -> Subject? {
    guard !subjects.isEmpty, let stream, let subject = subjects[stream] else { return nil }
    return hasPicture(stream) && self[stream].state.isReceived ? subject : nil
  }

  /// The share that started last.
  package func newestShare(mayBeOwn: Bool) -> StreamKey? { shares.last { mayBeOwn || !self[$0].isLocal } }

  /// The cameras of those who have a role, in no particular order.
  package func cameras(withRole name: RoleName) -> [StreamKey] {
    roleHolders.people(with: name).compactMap { self[$0].camera }
  }

  /// How the design shows someone's role, if it names that.
  func role(of person: PersonKey) -> Design.Role? { roleHolders.role(named: self[person].state.role) }

  /// Someone's own rank, or else that of their role.
  package func rank(of person: PersonKey) -> Int {
    self[person].state.rank != 0 ? self[person].state.rank : role(of: person)?.rank ?? 0
  }

  /// Takes the roles of a design, and returns the streams that are to be shown differently.
  mutating func adopt(_ roles: [Design.Role]) -> [StreamKey] {
    let streams = roleHolders.adopt(roles).sorted { $0.slot.index < $1.slot.index }.flatMap { self[$0].streams }
    for stream in streams { updateWholeness(of: stream) }
    return streams
  }

  func stream(named name: StreamName, of person: PersonKey) -> StreamKey? {
    self[person].streams.first { self[$0].name == name }
  }

  /// Adds someone of whom nothing is known yet.
  mutating func admit() -> PersonKey { PersonKey(slot: people.insert(Person())) }

  /// Takes someone's reports as they now are, and ends the streams that these no longer bear out. It returns those
  /// streams, newest first. `startStreams` must follow, unless the person has left.
  mutating func endStreams(of person: PersonKey, under reports: Reports, spelling: () -> ExactText) -> [StreamKey] {
    let names = reports.streamNames
    let ended = self[person].streams.reversed().filter { stream in
      !names.contains(self[stream].name) || reports.state(of: self[stream].name).kind != self[stream].state.kind
    }
    for stream in ended { end(stream) }

    people[person.slot].reports = reports
    let state = reports.person ?? PersonState()
    roleHolders.change(person, from: self[person].state.role, to: state.role, spelling: spelling)
    setState(state, of: person)
    if reports.person == nil { people.remove(person.slot) }
    return ended
  }

  /// Brings someone's streams up to date with their reports, and starts those that are new.
  mutating func startStreams(of person: PersonKey) {
    let reports = self[person].reports
    for name in reports.streamNames {
      let state = reports.state(of: name)
      setState(state, of: stream(named: name, of: person) ?? start(name, of: person, as: state))
    }
  }

  mutating func setTag(_ tag: Int, of stream: StreamKey) { streams[stream.slot].tag = tag }

  private mutating func start(_ name: StreamName, of person: PersonKey, as state: StreamState) -> StreamKey {
    var unlisted = state
    (unlisted.pinnedAt, unlisted.isPutAway, unlisted.subject) = (nil, false, nil)
    let stream = StreamKey(
      slot: streams.insert(Stream(owner: person, state: unlisted, name: name, layoutShape: state.shape)))
    people[person.slot].streams.append(stream)

    if name == .firstCamera {
      people[person.slot].camera = stream
      headcount += 1
    }
    if state.kind == .share { listShare(stream) }
    return stream
  }

  private mutating func listShare(_ stream: StreamKey) {
    let start = self[stream].state.startedAt
    shares.insert(stream, at: shares.indices.partitionPoint { self[shares[$0]].state.startedAt > start })
  }

  private mutating func unlistShare(_ stream: StreamKey) {
    shares.removeAll { $0 == stream }
    putAwayShares.removeAll { $0 == stream }
  }

  private mutating func updateWholeness(of key: StreamKey) {
    let stream = self[key]
    let isWhole =
      stream.isShare || stream.state.isWhole || (stream.isFirstCamera && role(of: stream.owner)?.isWhole == true)
    guard isWhole != stream.isWhole else { return }
    streams[key.slot].isWhole = isWhole
    guard !stream.isShare else { return }
    if isWhole { wholeCameras.append(key) } else { wholeCameras.removeAll { $0 == key } }
  }

  private mutating func end(_ stream: StreamKey) {
    let owner = self[stream].owner
    if self[stream].isFirstCamera {
      people[owner.slot].camera = nil
      headcount -= 1
    }
    if self[stream].isShare { unlistShare(stream) }
    if self[stream].isPinned { pins.removeAll { $0 == stream } }
    if self[stream].isWhole { wholeCameras.removeAll { $0 == stream } }
    subjects[stream] = nil
    people[owner.slot].streams.removeAll { $0 == stream }
    streams.remove(stream.slot)
  }

  private mutating func setState(_ state: StreamState, of stream: StreamKey) {
    if (state.pinnedAt != nil) != self[stream].isPinned {
      pins.removeAll { $0 == stream }
      if let time = state.pinnedAt {
        pins.insert(stream, at: pins.indices.partitionPoint { self[pins[$0]].state.pinnedAt ?? 0 > time })
      }
    }
    if state.isPutAway != self[stream].state.isPutAway {
      unlistShare(stream)
      if state.isPutAway { putAwayShares.append(stream) } else { listShare(stream) }
    }
    if state.subject != self[stream].state.subject {
      subjects[stream] = state.subject.map { Subject($0, after: subjects[stream]) }
    }
    if !state.shape.isNearly(self[stream].layoutShape) { streams[stream.slot].layoutShape = state.shape }
    streams[stream.slot].state = state
    updateWholeness(of: stream)
  }

  private mutating func setState(_ state: PersonState, of person: PersonKey) {
    if (state.handRaisedAt == nil) != (self[person].state.handRaisedAt == nil) {
      hands.removeAll { $0 == person }
      if let time = state.handRaisedAt {
        hands.insert(person, at: hands.indices.partitionPoint { self[hands[$0]].state.handRaisedAt ?? 0 > time })
      }
    }
    people[person.slot].state = state
  }
}
