/// The reports about those who are not in the call: who have left, or whose join has yet to come.
///
/// They are kept in two batches. When the newer is full the older goes, so between `limit` and twice as many people
/// are remembered, and no event pays for a search.
struct AbsentPeople<ID: Hashable & Sendable>: Sendable {
  let limit: Int

  private var newer: [ID: Reports] = [:]
  private var older: [ID: Reports] = [:]

  init(limit: Int) { self.limit = limit }

  var ids: [ID] { Array(newer.keys) + older.keys }

  subscript(id: ID) -> Reports? { newer[id] ?? older[id] }

  /// Hands over what is known of someone, which is nothing for a stranger.
  mutating func take(_ id: ID) -> Reports {
    newer.removeValue(forKey: id) ?? older.removeValue(forKey: id) ?? Reports()
  }

  mutating func keep(_ reports: Reports, about id: ID) {
    if newer.count >= limit {
      swap(&newer, &older)
      newer.removeAll(keepingCapacity: true)
    }
    newer[id] = reports
  }
}
