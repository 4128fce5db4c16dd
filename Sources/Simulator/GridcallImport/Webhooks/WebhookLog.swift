import GridcallJSON
import GridcallScript
import GridcallText

/// Reads a log of webhooks, and keeps the events of one call.
enum WebhookLog {
  /// An event with its time and its line.
  struct Entry {
    let event: WebhookEvent
    let time: Int
    let line: Int
  }

  /// The most events in one call: far more than a day of a large one has.
  private static let mostEvents: Int = 200_000

  /// Whose log a file is, by the first of its events that tells.
  static func vendor(of source: ImportSource) -> ImportFormat? {
    var finder = EventFinder(Array(source.bytes.prefix(4 << 20)))
    while let (bytes, _) = finder.next() {
      if let vendor = (try? JSON.decode(WebhookEvent.Address.self, from: bytes))?.vendor { return vendor }
    }
    // A log whose only events are damaged is still a log, and its lines are to be named.
    let head = String(decoding: source.bytes.prefix(4096), as: UTF8.self)
    guard head.contains("\"event\""), head.contains("{") else { return nil }
    return head.contains("\"sessionId\"") ? .vonage : head.contains("\"room\"") ? .livekit : nil
  }

  static func read(_ source: ImportSource, as format: ImportFormat, call wanted: String?, progress: (Int) -> Void)
    throws(ScenarioFailure) -> Record
  {
    var finder = EventFinder(source.bytes)
    var notes = Notes()
    var calls: [(id: String, alias: String?, count: Int, line: Int)] = []
    var positions: [String: Int] = [:]
    var kept: (id: String, entries: [Entry])?
    var roomIDs: [String: String] = [:]
    let (call, use) = format == .vonage ? SessionUses.parts(of: wanted) : (wanted, nil)

    while let (bytes, line) = finder.next() {
      progress(finder.index)
      guard let address = try? JSON.decode(WebhookEvent.Address.self, from: bytes) else {
        guard !String(decoding: bytes, as: UTF8.self).contains("\"roomID\"") else {
          throw source.failure(
            "this is the log of LiveKit's server, which only says that webhooks were sent; pass the bodies that your endpoint received"
          )
        }
        finder.noteFault("this event is not valid JSON, or its room or session is of the wrong kind", line: line)
        continue
      }
      guard address.vendor == format else {
        notes.add(.skipped("event(s) of no call"), line: line)
        continue
      }
      // Some of LiveKit's events name their room without its id. They are of the room that last had that name.
      var id = address.callID
      if let room = address.room, let name = room.name?.text {
        if let sid = room.sid { roomIDs[name] = sid }
        id = room.sid ?? roomIDs[name] ?? id
      }
      guard positions[id] != nil || address.isOfTheCall else {
        notes.add(.seatsNobody, line: line)
        continue
      }
      let position = positions[id] ?? calls.count
      if position == calls.count {
        positions[id] = position
        calls.append((id, address.room?.name?.text, 0, line))
        if id == call || (kept == nil && (call == nil || call == address.room?.name?.text)) { kept = (id, []) }
      }
      calls[position].count += 1
      guard id == kept?.id else { continue }
      guard calls[position].count <= mostEvents else {
        throw source.failure("a call may have at most \(mostEvents.groupedText) events")
      }
      guard let event = try? JSON.decode(WebhookEvent.self, from: bytes), let time = event.time(as: format) else {
        guard address.isOfTheCall else {
          notes.add(.seatsNobody, line: line)
          continue
        }
        let field = format == .vonage ? "timestamp" : "createdAt"
        finder.noteFault("this event has no time in \(field), or has a field of the wrong kind", line: line)
        continue
      }
      kept?.entries.append(Entry(event: event, time: time, line: line))
    }
    try source.require(finder.faults)
    guard !calls.isEmpty else { throw source.failure("it has no events of \(format.title)") }

    let names = calls.map { id, alias, count, line in
      CallName(
        id: id, alias: alias, detail: (alias.map { "\($0), " } ?? "") + "\(count.counting("event")) from line \(line)")
    }
    _ = try source.choose(call, among: names)
    let uses = SessionUses.split(kept?.entries ?? [])
    let useNames = uses.enumerated().map { index, entries in
      let detail = "\(entries.count.counting("event")) from line \(entries.first?.line ?? 1)"
      return CallName(id: "\(kept?.id ?? "")#\(index + 1)", detail: detail)
    }
    let entries = uses[try source.choose(use == nil ? nil : wanted, among: useNames)]
    notes.add(.skipped("other call(s)"), count: calls.count - 1 + uses.count - 1)
    notes.add(.strayLine, count: finder.strays.count, line: finder.strays.first)
    return record(of: entries, as: format, notes: notes)
  }

  private static func record(of entries: [Entry], as format: ImportFormat, notes: Notes) -> Record {
    var record = Record(format: format, amount: entries.count.counting("event"), notes: notes)
    var seen: Set<String> = []
    var fresh: [Entry] = []
    for entry in entries {
      let event = entry.event
      let subject = event.stream?.id ?? event.connection?.id
      if let key = event.id?.text ?? subject.map({ "\(event.event) \(entry.time) \($0)" }), !seen.insert(key).inserted {
        record.notes.add(.repeated, line: entry.line)
        continue
      }
      if entry.time < fresh.last?.time ?? .min { record.notes.add(.disordered, line: entry.line) }
      fresh.append(entry)
    }

    fresh.sort { $0.time < $1.time }
    record.extent = (fresh.first?.time ?? 0)...(fresh.last?.time ?? 0)
    record.people =
      format == .vonage
      ? VonageCall.people(in: fresh, notes: &record.notes) : LiveKitCall.people(in: fresh, notes: &record.notes)
    return record
  }
}
