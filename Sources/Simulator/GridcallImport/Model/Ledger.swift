/// Pairs starts with ends, which may be repeated, missing or out of order.
struct Ledger {
  private var marks: [(time: Int, isStart: Bool)] = []

  mutating func mark(_ time: Int, isStart: Bool) { marks.append((time, isStart)) }

  /// The spans between the marks. With `isOneLife`, as for an id that is never used again, there is just one.
  ///
  /// An end without a start counts as `unopened`, and runs from the beginning.
  func ranges(isOneLife: Bool, unopened: Notes.Kind = .leaveWithoutJoin, notes: inout Notes) -> [Range<Int>] {
    // The sort is stable, so marks of one time keep the order of the file.
    let sorted = marks.sorted { isOneLife && $0.isStart != $1.isStart ? $0.isStart : $0.time < $1.time }
    var ranges: [Range<Int>] = []
    var start: Int?
    for mark in sorted {
      switch (mark.isStart, start) {
      case (true, nil): start = mark.time
      case (false, let since?):
        ranges.append(since..<max(since, mark.time))
        start = nil
      case (false, nil) where ranges.isEmpty:
        notes.add(unopened)
        ranges.append(Spans.always..<mark.time)
      case (true, _?), (false, nil): notes.add(.repeated)
      }
    }
    return ranges + (start.map { [$0..<Spans.never] } ?? [])
  }
}
