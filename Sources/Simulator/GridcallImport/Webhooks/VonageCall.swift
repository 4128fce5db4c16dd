/// Makes people of the events of Vonage's session monitoring. A connection is a person while it has a stream.
enum VonageCall {
  private struct Published {
    let connection: String
    var name: String = ""
    var videoType: String?
    var life: Ledger = Ledger()
  }

  static func people(in entries: [WebhookLog.Entry], notes: inout Notes) -> [Attendee] {
    var streams: [Published] = []
    var positions: [String: Int] = [:]
    var connections: Set<String> = []
    var ends: [String: Int] = [:]

    for entry in entries {
      let event = entry.event
      switch (event.event, event.stream, event.stream?.connection?.id ?? event.connection?.id) {
      case ("connectionCreated", _, let connection?): connections.insert(connection)
      case ("connectionDestroyed", _, let connection?):
        connections.insert(connection)
        ends[connection] = ends[connection] ?? entry.time
      case ("streamCreated", let stream?, let connection?), ("streamDestroyed", let stream?, let connection?):
        let key = stream.id ?? "\(connection) \(stream.videoType ?? "")"
        let position = positions[key] ?? streams.count
        if position == streams.count { streams.append(Published(connection: connection)) }
        positions[key] = position
        streams[position].life.mark(entry.time, isStart: event.event == "streamCreated")
        if streams[position].name.isEmpty { streams[position].name = stream.name?.text.trimmed ?? "" }
        streams[position].videoType = streams[position].videoType ?? stream.videoType
      default: notes.add(.seatsNobody, line: entry.line)
      }
    }

    var cast = Cast()
    var named: Set<String> = []
    for stream in streams {
      let end = ends[stream.connection] ?? Spans.never
      let ranges = stream.life.ranges(isOneLife: true, notes: &notes).map { $0.clamped(to: Spans.always..<end) }
      let isShare = stream.videoType == "screen"
      let hasPicture = !isShare && stream.videoType?.isEmpty == false
      cast[stream.connection, name: stream.name].absorb(
        Attendee(name: "", visits: ranges, shares: isShare ? ranges : [], camera: hasPicture ? ranges : []))
      // A share's name is often that of a window.
      if !isShare, !stream.name.isEmpty, named.insert(stream.connection).inserted {
        cast[stream.connection, name: ""].name = stream.name
      }
      connections.remove(stream.connection)
    }
    notes.add(.skipped("viewer(s) without a stream"), count: connections.count)
    return cast.people
  }
}
