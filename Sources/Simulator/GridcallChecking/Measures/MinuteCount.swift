/// Counts what happened in the last 60 s.
struct MinuteCount {
  private static let minute: Int = 60_000

  /// How much has ever happened.
  private(set) var total: Int = 0
  /// When something happened, and how much had happened before it.
  private var entries: ArraySlice<(time: Int, before: Int)> = []

  mutating func add(_ count: Int, at time: Int) {
    while let first = entries.first, first.time <= time - Self.minute { entries.removeFirst() }
    // A slice holds on to all that has been dropped from it.
    if entries.startIndex > entries.count + 32 { entries = ArraySlice(Array(entries)) }
    if entries.last?.time != time { entries.append((time, total)) }
    total += count
  }

  func count(at time: Int, since start: Int) -> Int {
    entries.first { $0.time > time - Self.minute && $0.time >= start }.map { total - $0.before } ?? 0
  }
}
