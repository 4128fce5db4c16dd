import CallLayout

/// Something that an event says of a person, or of one of their streams.
package enum Report: Hashable, Sendable {
  case joined, left
  case hasTile(Bool)
  case rank(Int)
  case cameraOn(Bool)
  case captionHeight(Double)

  case started(StreamKind)
  case ended
  case shape(StreamShape)
  case fact(Fact, FactValue)

  /// What a report answers. A later answer to the same question takes the place of the earlier.
  fileprivate enum Question: Equatable {
    case joined, left, hasTile, rank, cameraOn, captionHeight, started, ended, shape
    case fact(Fact)
  }

  fileprivate var question: Question {
    switch self {
    case .joined: .joined
    case .left: .left
    case .hasTile: .hasTile
    case .rank: .rank
    case .cameraOn: .cameraOn
    case .captionHeight: .captionHeight
    case .started: .started
    case .ended: .ended
    case .shape: .shape
    case .fact(let fact, _): .fact(fact)
    }
  }
}

/// The latest answer to each question about one person, with its time in seconds.
///
/// A leave erases all that is older, and the end of a stream all that is older about that stream. So the same reports
/// remain in whatever order they come. Only of those that share a time does the one that comes last win.
struct Reports: Sendable {
  private struct Entry {
    /// What is said of the person is filed under their first camera.
    let stream: StreamName
    let report: Report
    var time: Double
    /// The time of the first report that said the same, which a repeat leaves as it is.
    let since: Double
  }

  /// An app may give every share a new name, and those that are over must not pile up.
  private static let mostReportsOfAbsentStreams: Int = 256

  private var entries: [Entry] = []

  /// What is known of the person; nil while they are not in the call.
  var person: PersonState? {
    var state = PersonState()
    var hasJoined = false
    for entry in entries {
      switch entry.report {
      case .joined: hasJoined = true
      case .hasTile(let hasTile): state.hasTile = hasTile
      case .rank(let rank): state.rank = rank
      case .cameraOn(let isOn): state.isCameraOn = isOn
      case .fact(let fact, let value):
        if case .person(let keep) = fact.row.keeper { keep(&state, value, entry.since) }
      case .left, .captionHeight, .started, .ended, .shape: break
      }
    }
    return hasJoined ? state : nil
  }

  /// The streams that the person has, if they are in the call.
  var streamNames: [StreamName] {
    guard let person else { return [] }

    var names: [StreamName] = person.hasTile ? [.firstCamera] : []
    for entry in entries {
      if case .started = entry.report { names.append(entry.stream) }
    }
    return names
  }

  /// How many pins and shares there are among them, but for shares that are put away.
  var pinAndShareCount: Int {
    var count = 0
    for name in streamNames {
      let state = state(of: name)
      if state.pinnedAt != nil { count += 1 }
      if state.kind == .share, !state.isPutAway { count += 1 }
    }
    return count
  }

  /// What is known of one of those streams.
  func state(of name: StreamName) -> StreamState {
    var state = StreamState()
    for entry in entries where entry.stream == name {
      switch entry.report {
      case .started(let kind):
        state.kind = kind
        state.startedAt = entry.since
      case .shape(let shape): state.shape = shape
      case .captionHeight(let height): state.captionHeight = height.asLength
      case .fact(let fact, let value):
        if case .stream(let keep) = fact.row.keeper { keep(&state, value, entry.since) }
      case .joined, .left, .hasTile, .rank, .cameraOn, .ended: break
      }
    }
    if state.kind == .share, let pin = entry(of: .fact(.pinned, .flag(false)), about: name) {
      state.isPutAway = state.pinnedAt == nil && pin.time >= state.startedAt
    }
    return state
  }

  /// What has been said of a stream that outlasts a reconnect.
  func lastingFacts(about name: StreamName) -> [(fact: Fact, value: FactValue)] {
    entries.compactMap { entry in
      guard entry.stream == name, case .fact(let fact, let value) = entry.report else { return nil }
      return fact.outlastsReconnect && value != fact.plain ? (fact, value) : nil
    }
  }

  /// Whether there is an answer to the question that a report answers.
  func hasAnswer(like report: Report, about stream: StreamName) -> Bool { index(of: report, about: stream) != nil }

  /// Whether what is said at a time belongs to a visit that is over. That of the leave's very moment does, unless the
  /// person came back in the same moment.
  func isOver(at time: Double) -> Bool {
    guard let left = entry(of: .left)?.time else { return false }
    return time < left || (time == left && entry(of: .joined)?.since != left)
  }

  /// Takes a report in, unless a later one has made it void.
  mutating func record(_ report: Report, about stream: StreamName = .firstCamera, at time: Double) {
    let isOutdated = report == .joined || report == .left ? time < entry(of: .left)?.time ?? 0 : isOver(at: time)
    guard !isOutdated, time >= entry(of: .ended, about: stream)?.time ?? 0 else { return }

    if report == .left { entries = entries.filter { $0.time > time } }
    if report == .ended { entries = entries.filter { $0.stream != stream || $0.time > time } }

    let new = Entry(stream: stream, report: report, time: time, since: time)
    guard let index = index(of: report, about: stream) else {
      entries.append(new)
      return forgetOldestAbsentStream()
    }
    guard time >= entries[index].time else { return }
    if entries[index].report == report { entries[index].time = time } else { entries[index] = new }
  }

  private func index(of report: Report, about stream: StreamName) -> Int? {
    entries.firstIndex { $0.report.question == report.question && $0.stream == stream }
  }

  private func entry(of report: Report, about stream: StreamName = .firstCamera) -> Entry? {
    index(of: report, about: stream).map { entries[$0] }
  }

  private mutating func forgetOldestAbsentStream() {
    guard entries.count > Self.mostReportsOfAbsentStreams else { return }

    let started = streamNames
    let absent = entries.filter { $0.stream != .firstCamera && !started.contains($0.stream) }
    guard absent.count > Self.mostReportsOfAbsentStreams, let oldest = absent.first?.stream else { return }
    entries = entries.filter { $0.stream != oldest }
  }
}
