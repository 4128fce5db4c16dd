import CallLayout

/// Something that an event says of a person, or of one of their streams.
enum Fact: Hashable, Sendable {
  case joined, left
  case hasTile(Bool)
  case rank(Int)
  case muted(Bool)
  case cameraOn(Bool)
  case handRaised(Bool)
  case captionHeight(Double)

  case started(StreamKind)
  case ended
  case shape(StreamShape)
  case pinned(Bool)
  case whole(Bool)

  /// Whether the two answer the same question, so that the later takes the place of the earlier.
  fileprivate func answersTheSame(as other: Fact) -> Bool {
    switch (self, other) {
    case (.joined, .joined), (.left, .left), (.hasTile, .hasTile), (.muted, .muted), (.cameraOn, .cameraOn),
      (.handRaised, .handRaised), (.captionHeight, .captionHeight), (.started, .started), (.ended, .ended),
      (.shape, .shape), (.pinned, .pinned), (.rank, .rank), (.whole, .whole):
      true
    default: false
    }
  }
}

/// The latest report of each fact about one person, with its time in seconds.
///
/// A leave erases all that is older, and the end of a stream all that is older about that stream. So the same reports
/// remain in whatever order they come. Only of those that share a time does the one that comes last win.
struct Reports: Sendable {
  private struct Report {
    /// What is said of the person is filed under their first camera.
    let stream: StreamName
    let fact: Fact
    var time: Double
    /// The time of the first report that said the same, which a repeat leaves as it is.
    let since: Double
  }

  /// An app may give every share a new name, and those that are over must not pile up.
  private static let mostReportsOfAbsentStreams: Int = 256

  private var reports: [Report] = []

  /// What is known of the person; nil while they are not in the call.
  var person: PersonState? {
    var state = PersonState()
    var hasJoined = false
    for report in reports {
      switch report.fact {
      case .joined: hasJoined = true
      case .hasTile(let hasTile): state.hasTile = hasTile
      case .rank(let rank): state.rank = rank
      case .muted(let isMuted): state.isMuted = isMuted
      case .cameraOn(let isOn): state.isCameraOn = isOn
      case .handRaised(true): state.handRaisedAt = report.since
      default: break
      }
    }
    return hasJoined ? state : nil
  }

  /// The streams that the person has, if they are in the call.
  var streamNames: [StreamName] {
    guard let person else { return [] }

    var names: [StreamName] = person.hasTile ? [.firstCamera] : []
    for report in reports {
      if case .started = report.fact { names.append(report.stream) }
    }
    return names
  }

  /// How many pins and shares there are among them.
  var pinAndShareCount: Int {
    let states = streamNames.map(state)
    return states.count { $0.pinnedAt != nil } + states.count { $0.kind == .share }
  }

  /// What is known of one of those streams.
  func state(of name: StreamName) -> StreamState {
    var state = StreamState()
    for report in reports where report.stream == name {
      switch report.fact {
      case .started(let kind):
        state.kind = kind
        state.startedAt = report.since
      case .shape(let shape): state.shape = shape
      case .whole(let isWhole): state.isWhole = isWhole
      case .pinned(true): state.pinnedAt = report.since
      case .captionHeight(let height): state.captionHeight = height.asLength
      default: break
      }
    }
    return state
  }

  /// Whether what is said at a time belongs to a visit that is over. That of the leave's very moment does, unless the
  /// person came back in the same moment.
  func isOver(at time: Double) -> Bool {
    guard let left = report(of: .left)?.time else { return false }
    return time < left || (time == left && report(of: .joined)?.since != left)
  }

  /// Takes a report in, unless a later one has made it void.
  mutating func record(_ fact: Fact, about stream: StreamName = .firstCamera, at time: Double) {
    let isOutdated = fact == .joined || fact == .left ? time < report(of: .left)?.time ?? 0 : isOver(at: time)
    guard !isOutdated, time >= report(of: .ended, about: stream)?.time ?? 0 else { return }

    if fact == .left { reports.removeAll { $0.time <= time } }
    if fact == .ended { reports.removeAll { $0.stream == stream && $0.time <= time } }

    let new = Report(stream: stream, fact: fact, time: time, since: time)
    guard let index = index(of: fact, about: stream) else {
      reports.append(new)
      return forgetOldestAbsentStream()
    }
    guard time >= reports[index].time else { return }
    if reports[index].fact == fact { reports[index].time = time } else { reports[index] = new }
  }

  private func index(of fact: Fact, about stream: StreamName) -> Int? {
    reports.firstIndex { $0.fact.answersTheSame(as: fact) && $0.stream == stream }
  }

  private func report(of fact: Fact, about stream: StreamName = .firstCamera) -> Report? {
    index(of: fact, about: stream).map { reports[$0] }
  }

  private mutating func forgetOldestAbsentStream() {
    guard reports.count > Self.mostReportsOfAbsentStreams else { return }

    let started = streamNames
    let absent = reports.filter { $0.stream != .firstCamera && !started.contains($0.stream) }
    guard absent.count > Self.mostReportsOfAbsentStreams, let oldest = absent.first?.stream else { return }
    reports.removeAll { $0.stream == oldest }
  }
}

/// What the reports say of someone who is in the call.
package struct PersonState: Equatable, Sendable {
  /// Whether their first camera has a tile. A recorder's or a viewer's has none.
  package var hasTile: Bool = true
  /// Higher ranks sit first.
  package var rank: Int = 0
  /// Whether their microphone is off.
  package var isMuted: Bool = false
  /// Whether their first camera is on.
  package var isCameraOn: Bool = true
  /// When they raised a hand, while it is up.
  package var handRaisedAt: Double?
}

/// What the reports say of a stream.
package struct StreamState: Equatable, Sendable {
  /// The height of a caption that nobody has measured, in points: the room for a name.
  package static var plainCaptionHeight: Double { 25 }

  /// What it shows.
  package var kind: StreamKind = .camera
  /// When it started; 0 for a first camera, which comes with its owner.
  package var startedAt: Double = 0
  /// Its proportions.
  package var shape: StreamShape = .landscape
  /// Whether it has been asked never to be cropped.
  package var isWhole: Bool = false
  /// When it was pinned, while it is.
  package var pinnedAt: Double?
  /// The height of its caption, in a layout that has them.
  package var captionHeight: Double = StreamState.plainCaptionHeight
}
