extension String {
  /// The candidate that this word is most likely a slip for, or nil when none is close.
  package func nearest(among candidates: [String]) -> String? {
    let word: [UInt8] = Array(lowercased().utf8)
    let allowed = Swift.min(3, Swift.max(1, (word.count + 1) / 3))
    var best: (word: String, distance: Int)?
    for candidate in candidates {
      let other: [UInt8] = Array(candidate.lowercased().utf8)
      var distance: Int = abs(other.count - word.count) <= allowed ? Self.editDistance(word, other) : .max
      if word.count >= 3, other.starts(with: word) { distance = Swift.min(distance, allowed) }
      if distance <= allowed, distance < best?.distance ?? .max { best = (candidate, distance) }
    }
    return best?.word
  }

  /// Insertions, deletions, substitutions and swaps of neighbours each count as one.
  private static func editDistance(_ first: [UInt8], _ second: [UInt8]) -> Int {
    var older: [Int] = []
    var previous: [Int] = Array(0...second.count)
    for (row, letter) in first.enumerated() {
      var current: [Int] = [row + 1]
      for (column, other) in second.enumerated() {
        var cost = Swift.min(previous[column + 1] + 1, current[column] + 1)
        cost = Swift.min(cost, previous[column] + (letter == other ? 0 : 1))
        if row > 0, column > 0, letter == second[column - 1], first[row - 1] == other {
          cost = Swift.min(cost, older[column - 1] + 1)
        }
        current.append(cost)
      }
      (older, previous) = (previous, current)
    }
    return previous[second.count]
  }
}
