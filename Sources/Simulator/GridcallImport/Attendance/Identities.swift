/// Decides which rows of an attendance table are one person.
struct Identities {
  /// Someone who joins again under a new name may still be there under the old one for this long, in milliseconds.
  private static let longestOverlap: Int = 60_000

  /// A key for each row. Rows with the same key are one person.
  let keys: [String]
  /// The first line of each name that was taken for someone's further name.
  let renamedLines: [Int]

  /// The rows must be in order of time.
  init(of rows: [AttendanceRow]) {
    let named = Self.keysByName(of: rows)
    let rowsOfKey = Dictionary(grouping: zip(named, rows), by: \.0).mapValues { $0.map(\.1) }

    // People rename themselves. But one account can also serve several people, and their visits then overlap.
    var holders: [String: [(key: String, stays: [Range<Int>])]] = [:]
    var sameAs: [String: String] = [:]
    var lines: [Int] = []
    for (key, row) in zip(named, rows) {
      // Google Meet masks the addresses of guests, as in an****@***.com, and then different people's look alike.
      guard let address = row.address, !address.contains("*"), sameAs[key] == nil else { continue }
      let stays = Self.stays(in: rowsOfKey[key] ?? [])
      if let index = holders[address]?.firstIndex(where: { !Self.overlap($0.stays, stays) }) {
        holders[address]?[index].stays += stays
        sameAs[key] = holders[address]?[index].key
        lines.append(row.line)
      } else {
        holders[address, default: []].append((key, stays))
        sameAs[key] = key
      }
    }
    keys = named.map { sameAs[$0] ?? $0 }
    renamedLines = lines.sorted()
  }

  /// Two people may have one name, and then their addresses tell them apart.
  private static func keysByName(of rows: [AttendanceRow]) -> [String] {
    var firstAddress: [String: String] = [:]
    return rows.map { row in
      let name = PersonName(text: row.name).key
      guard let address = row.address else {
        return !name.isEmpty ? name : row.connection.isEmpty ? "line \(row.line)" : "\n\(row.connection)"
      }
      if firstAddress[name] == nil { firstAddress[name] = address }
      return firstAddress[name] == address ? name : "\(name)\n\(address)"
    }
  }

  /// Rows that each tell of one join or one leave count as one stay, from the first to the last.
  private static func stays(in rows: [AttendanceRow]) -> [Range<Int>] {
    guard rows.allSatisfy({ $0.known.count == 2 }) else {
      let times = rows.flatMap(\.known)
      return [(times.min() ?? 0)..<(times.max() ?? 0)]
    }
    return rows.map { $0.known[0]..<$0.known[1] }
  }

  private static func overlap(_ some: [Range<Int>], _ others: [Range<Int>]) -> Bool {
    some.contains { stay in others.contains { $0.clamped(to: stay).count > longestOverlap } }
  }
}
