import GridcallText

/// Makes people and their visits of one call's rows, which are in order of time.
struct Visits {
  /// For how long someone who joins again may still be there on their old connection, in milliseconds.
  private static let longestHandover: Int = 5 * 60_000

  private(set) var notes: Notes
  /// How many rows told nothing that could be used.
  private(set) var skippedCount: Int = 0
  private var cast: Cast = Cast()
  /// For each name without an address, when each of those who have it last left.
  private var ends: [String: [Int]] = [:]

  var people: [Attendee] { cast.people }

  init(_ rows: [AttendanceRow], notes: Notes) {
    self.notes = notes
    let identities = Identities(of: rows)
    for line in identities.renamedLines {
      self.notes.add(.repaired("further name(s) under one address, taken as the same person"), line: line)
    }
    let all = Array(zip(rows, identities.keys))
    take(visits: all.filter { $0.0.action == nil })
    take(actions: all.filter { $0.0.action != nil })
  }

  private mutating func take(visits rows: [(row: AttendanceRow, key: String)]) {
    let end = rows.flatMap(\.row.known).max() ?? 0
    let joins = Dictionary(grouping: rows, by: \.key).mapValues { $0.compactMap { $0.row.times[0] } }
    var seen: Set<String> = []
    for (row, key) in rows {
      let own = joins[key] ?? []
      switch (row.times[0], row.times[1], row.duration) {
      case (let join?, let leave?, _):
        guard seen.insert("\(key) \(join) \(leave)").inserted else {
          notes.add(.repeated, line: row.line)
          continue
        }
        add(join..<leave, of: row, key: key)
      case (nil, let leave?, let duration?):
        notes.add(.repaired("leave(s) without a join, dated by the report's duration"), line: row.line)
        cast[key, name: row.name].visits.append((leave - duration)..<leave)
      case (nil, let leave?, nil) where own.first.map({ $0 <= leave }) == true:
        notes.add(.skipped("row(s) without a join, of someone whose other rows have theirs"), line: row.line)
        skippedCount += 1
      case (nil, let leave, _):
        notes.add(.leaveWithoutJoin, line: row.line)
        cast[key, name: row.name].visits.append(Spans.always..<(leave ?? Spans.never))
      case (let join?, nil, let duration):
        // A report saved during the call gives the duration so far.
        let stated = duration.flatMap { $0 > 0 && join + $0 + StatedDuration.tolerance < end ? join + $0 : nil }
        let leave = stated ?? own[own.indices.partitionPoint { own[$0] > join }...].first
        let repair = "join(s) without a leave, ended by the report's duration or by the next join"
        notes.add(leave == nil ? .stayWithoutLeave : .repaired(repair), line: row.line)
        cast[key, name: row.name].visits.append(join..<(leave ?? Spans.never))
      }
    }
  }

  private mutating func take(actions rows: [(row: AttendanceRow, key: String)]) {
    let joining = Self.joiningActions(in: rows)
    var ledgers: [[String]: Ledger] = [:]
    for (row, key) in rows {
      ledgers[[key, row.connection], default: Ledger()].mark(row.known[0], isStart: joining.contains(row.action ?? ""))
    }
    for (row, key) in rows {
      for range in ledgers.removeValue(forKey: [key, row.connection])?.ranges(isOneLife: false, notes: &notes) ?? [] {
        if range.upperBound == Spans.never { notes.add(.stayWithoutLeave) }
        add(range, of: row, key: key)
      }
    }
  }

  /// The actions may be translated. What begins someone's rows is a join, unless it is what usually follows a join.
  private static func joiningActions(in rows: [(row: AttendanceRow, key: String)]) -> Set<String> {
    func commonest(_ actions: [String]) -> String? {
      Dictionary(actions.map { ($0, 1) }, uniquingKeysWith: +).max { ($0.value, $0.key) < ($1.value, $1.key) }?.key
    }
    let histories = Dictionary(grouping: rows, by: \.key).values.map { $0.compactMap(\.row.action) }
    let english = Set(histories.joined().filter { $0.hasPrefix("join") })
    guard english.isEmpty else { return english }

    let openings = histories.compactMap(\.first)
    let join = commonest(openings)
    let leave = commonest(histories.filter { $0.first == join }.compactMap { $0.first { $0 != join } })
    return Set(openings).subtracting([leave ?? "left", "left"])
  }

  /// Without addresses, two who are there at once under one name, as with "iPhone", are two people.
  private mutating func add(_ visit: Range<Int>, of row: AttendanceRow, key: String) {
    var (visit, key) = (visit, key)
    if visit.isEmpty {
      // A report rounds its times, often to minutes.
      visit = visit.lowerBound..<visit.lowerBound + (visit.lowerBound % 60_000 == 0 ? 30_000 : 1000)
      notes.add(
        .repaired("visit(s) too short for the report's times, taken as half a minute or a second"), line: row.line)
    }
    if row.address == nil, !row.name.contains("@") {
      var known = ends[key] ?? []
      let namesake = known.firstIndex { $0 <= visit.lowerBound + Self.longestHandover } ?? known.count
      if namesake == known.count { known.append(visit.upperBound) }
      known[namesake] = visit.upperBound
      ends[key] = known
      if namesake > 0 { key += "\n\(namesake)" }
    }
    cast[key, name: row.name].visits.append(visit)
    cast[key, name: row.name].allNames.insert(row.name)
  }
}
