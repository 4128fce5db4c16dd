import CallLayout
import GridcallSimulation
import GridcallText

/// Makes people of LiveKit's events. A person is an identity, and each of their connections has a `sid` of its own.
enum LiveKitCall {
  private enum TrackSource {
    case camera, microphone, screen

    /// Fields with the value 0 are left out, so a track without a type is audio.
    init?(_ track: WebhookEvent.Track) {
      switch track.source?.text.uppercased() ?? "0" {
      case "CAMERA", "1": self = .camera
      case "MICROPHONE", "2": self = .microphone
      case "SCREEN_SHARE", "3": self = .screen
      case "UNKNOWN", "0":
        let type = track.type?.text.uppercased() ?? "0"
        guard type != "DATA", type != "2" else { return nil }
        self = type == "VIDEO" || type == "1" ? .camera : .microphone
      default: return nil
      }
    }
  }

  private struct Track {
    let source: TrackSource
    let hasID: Bool
    var isMuted: Bool = false
    var life: Ledger = Ledger()
  }

  private struct Connection {
    let identity: String
    let hasID: Bool
    let firstSeen: Int
    var person: Attendee = Attendee(name: "", camera: [])
    var isHidden: Bool = false
    var life: Ledger = Ledger()
    var hasJoined: Bool = false
    var isAgent: Bool = false
    var canOnlyWatch: Bool = false
    var aborted: (time: Int, line: Int)?
    var tracks: [String: Track] = [:]

    /// An agent with a face has a tile, and so has a viewer who was later allowed to speak.
    var hasTile: Bool { isAgent ? tracks.values.contains { $0.source == .camera } : !canOnlyWatch || !tracks.isEmpty }
  }

  static func people(in entries: [WebhookLog.Entry], notes: inout Notes) -> [Attendee] {
    var connections: [Connection] = []
    var positions: [String: Int] = [:]
    var end = Spans.never
    for entry in entries where entry.event.event != "room_started" {
      if entry.event.event == "room_finished" {
        end = entry.time
        continue
      }
      guard let participant = entry.event.participant, let key = participant.sid ?? participant.identity?.text else {
        notes.add(.seatsNobody, line: entry.line)
        continue
      }
      let position = positions[key] ?? connections.count
      if position == connections.count {
        connections.append(
          Connection(identity: participant.identity?.text ?? key, hasID: participant.sid != nil, firstSeen: entry.time))
      }
      positions[key] = position
      take(entry, of: participant, into: &connections[position], notes: &notes)
    }

    var cast = Cast()
    var seated: Set<String> = []
    for connection in connections {
      guard !connection.isHidden else {
        notes.add(.skipped("hidden participant(s) or recorder(s)"))
        continue
      }
      let person = finish(connection, by: end, notes: &notes)
      guard !person.visits.isEmpty else { continue }
      cast[connection.identity, name: connection.identity].absorb(person)
      if connection.hasTile { seated.insert(connection.identity) }
      cast[connection.identity, name: ""].hasTile = seated.contains(connection.identity)
      if !person.name.isEmpty { cast[connection.identity, name: ""].name = person.name }
    }
    if case let count = cast.people.count(where: { !$0.hasTile }), count > 0 {
      notes.remarks.append("tile=off for \(count.counting("agent or viewer", "agents or viewers")), who sent no video")
    }
    return cast.people
  }

  private static func take(
    _ entry: WebhookLog.Entry, of participant: WebhookEvent.Participant, into connection: inout Connection,
    notes: inout Notes
  ) {
    if let name = participant.name?.text.trimmed, !name.isEmpty { connection.person.name = name }
    if participant.permission?.hidden == true || ["EGRESS", "2"].contains(participant.kind?.text.uppercased()) {
      connection.isHidden = true
    }
    if participant.permission?.agent == true || ["AGENT", "4"].contains(participant.kind?.text.uppercased()) {
      connection.isAgent = true
    }
    if let permission = participant.permission { connection.canOnlyWatch = permission.canOnlyWatch }

    switch (entry.event.event, entry.event.track) {
    case ("participant_joined", _):
      connection.life.mark(entry.time, isStart: true)
      connection.hasJoined = true
    case ("participant_left", _): connection.life.mark(entry.time, isStart: false)
    case ("participant_connection_aborted", _) where connection.hasJoined:
      connection.life.mark(entry.time, isStart: false)
    case ("participant_connection_aborted", _): connection.aborted = (entry.time, entry.line)
    case ("track_published", let track?), ("track_unpublished", let track?):
      guard let source = TrackSource(track) else {
        return notes.add(.skipped("event(s) of tracks that have no tile"), line: entry.line)
      }
      let isStart = entry.event.event == "track_published"
      let key = track.sid ?? "\(source)"
      var known = connection.tracks[key] ?? Track(source: source, hasID: track.sid != nil)
      known.life.mark(entry.time, isStart: isStart)
      if isStart { known.isMuted = track.muted == true }
      connection.tracks[key] = known
      if isStart, source != .microphone, let width = track.width?.number, let height = track.height?.number,
        min(width, height) >= 1, max(width, height) < 1e6
      {
        connection.person.shapes.append(
          (entry.time, StreamShape(pixelsWide: Int(width), high: Int(height)), source == .screen))
      }
    default: notes.add(.seatsNobody, line: entry.line)
    }
  }

  private static func finish(_ connection: Connection, by end: Int, notes: inout Notes) -> Attendee {
    var person = connection.person
    var visits = connection.life.ranges(isOneLife: connection.hasID, notes: &notes)
    if visits.isEmpty, !connection.tracks.isEmpty {
      notes.add(.repaired("publisher(s) without a join, taken as joining with their first track"))
      visits = [connection.firstSeen..<(connection.aborted?.time ?? Spans.never)]
    } else if let aborted = connection.aborted {
      notes.add(.skipped("attempt(s) to join that failed"), line: aborted.line)
    }
    person.visits = visits.map { $0.clamped(to: Spans.always..<end) }

    let present = Spans(person.visits)
    for (_, track) in connection.tracks.sorted(by: { $0.key < $1.key }) {
      let life = track.life.ranges(
        isOneLife: track.hasID, unopened: .repaired("track(s) that ended without a start"), notes: &notes)
      let ranges = Spans(life).intersection(present).ranges
      switch track.source {
      case .camera: if !track.isMuted { person.camera? += ranges }
      case .microphone: if track.isMuted { person.mutes += ranges }
      case .screen: person.shares += ranges
      }
    }
    return person
  }
}
