import GridcallText

/// Guesses the columns of a table whose headings are not known, from what they hold.
struct ColumnGuess {
  private(set) var columns: Columns

  private let headings: [String]
  /// The cells of the first rows, by column.
  private let sample: [[String]]

  /// Fills in the roles that are not `given`.
  init(_ table: SheetTable, given: Columns = [:]) {
    let rows = table.rows.prefix(200)
    let width = min(64, max(table.headings.count, rows.map(\.cells.count).max() ?? 0))
    let plain = table.plainHeadings
    headings = (0..<width).map { $0 < plain.count ? plain[$0] : "" }
    sample = (0..<width).map { column in rows.map { $0[column] } }
    columns = given

    take(.duration, unused.first { column in Vocabulary.duration.contains { headings[column].contains($0) } })
    takeTimes()
    take(.name, unused.first { column in Vocabulary.name.contains(where: headings[column].hasPrefix) })
    if columns[.time] != nil { take(.action, unused.first { values(in: $0).contains { $0.hasPrefix("joined") } }) }
    take(.name, unused.first(where: mayHoldNames) ?? unused.first { !values(in: $0).isEmpty })
    if columns[.time] != nil { take(.action, likeliestAction) }
    if columns[.email] == nil, case let found = unused.filter(holdsOwnAddresses), !found.isEmpty {
      columns[.email] = found
    }
    take(
      .skip,
      unused.first { column in
        Vocabulary.waitingRoom.contains { headings[column].contains($0) } && holdsAnswers(column)
      })
    take(
      .meeting, unused.first { headings[$0] == "meeting id" || (headings[$0] == "id" && headings.contains("topic")) })
    if let start = unused.first(where: { headings[$0] == "start time" }) { columns[.meeting]?.append(start) }
  }

  /// The unused columns that could change the answer: other times, a choice of two such as a waiting room's yes and no,
  /// and words beside the name, which may be its other half.
  var leftOver: [Int] {
    unused.filter { column in
      let isChoice = holdsWords(column) && Set(values(in: column)).count == 2 && sample[column].count > 2
      let isBesideName = columns[.name]?.contains { abs($0 - column) == 1 } == true && holdsWords(column)
      return holdsTimes(column) || holdsAnswers(column) || isChoice || isBesideName
    }
  }

  private var unused: [Int] { headings.indices.filter { column in !columns.values.contains { $0.contains(column) } } }

  private var names: [String] {
    columns[.name]?.first.flatMap { sample.indices.contains($0) ? sample[$0] : nil } ?? []
  }

  private mutating func take(_ role: ColumnRole, _ column: Int?) {
    if columns[role] == nil, let column { columns[role] = [column] }
  }

  private mutating func takeTimes() {
    guard columns[.time] == nil else { return }
    var times = unused.filter(holdsTimes)
    if columns[.action] != nil { return take(.time, times.first) }

    // Where the meeting's own start and end are in every row, people's times are the ones that differ.
    if case let varied = times.filter({ Set(sample[$0]).count > 1 }), varied.count >= 2 { times = varied }
    if times.count >= 2, isLater(times[0], than: times[1]) { times.swapAt(0, 1) }
    let join = unused.first { headings[$0].contains("join") && !headings[$0].contains("@") }
    let leave = unused.first { headings[$0].contains("leave") || headings[$0].contains("left") }
    if let join, let leave, join != leave { times = [join, leave] }

    if times.count == 1, columns[.join] == nil, columns[.leave] == nil { return take(.time, times.first) }
    if columns[.join] == nil { take(.join, times.first) }
    take(.leave, times.first(where: unused.contains))
  }

  /// An action is one of a few words, and differs between the rows of one person.
  private var likeliestAction: Int? {
    let candidates = unused.filter { holdsWords($0) && Set(values(in: $0)).count <= 4 }
    func variety(_ column: Int) -> Int { Set(zip(names, sample[column]).map { [$0, $1] }).count }
    // Only in Teams' list of three columns may everyone have joined and nobody left.
    let likeliest = candidates.max { variety($0) < variety($1) }
    return likeliest.flatMap { headings.count == 3 || variety($0) > Set(names).count ? $0 : nil }
  }

  private func values(in column: Int) -> [String] {
    sample[column].map { $0.lowercased() }.filter { !Vocabulary.blanks.contains($0) }
  }

  /// Whether every row has a later time in one column than in another.
  private func isLater(_ column: Int, than other: Int) -> Bool {
    let pairs = zip(sample[column], sample[other]).compactMap { one, two in
      WallTime(one).flatMap { one in WallTime(two).map { (one, $0) } }
    }
    return !pairs.isEmpty && pairs.allSatisfy { one, two in one.isLater(onTheSameDayThan: two) }
  }

  private func holdsTimes(_ column: Int) -> Bool { mostly(column) { WallTime($0) != nil } }

  /// Not numbers, ids, addresses or times.
  private func holdsWords(_ column: Int) -> Bool {
    mostly(column) { text in
      let isCode = !text.contains(" ") && text.contains { $0.isNumber || $0 == "@" }
      return text.contains(where: \.isLetter) && !isCode && WallTime(text) == nil
    }
  }

  /// A name may be a student's number, but is not an address, a session's long id or a yes.
  private func mayHoldNames(_ column: Int) -> Bool {
    let isOther = mostly(column) {
      $0.contains("@") || ($0.count >= 16 && !$0.contains(" ") && $0.contains(where: \.isNumber))
    }
    return !values(in: column).isEmpty && !isOther && !holdsAnswers(column) && !holdsTimes(column)
  }

  private func holdsAnswers(_ column: Int) -> Bool {
    let answers = values(in: column)
    return !answers.isEmpty && answers.allSatisfy { Vocabulary.yes.contains($0) || Vocabulary.no.contains($0) }
  }

  /// The host's address stands in the rows of many people, and says nothing of who they are.
  private func holdsOwnAddresses(_ column: Int) -> Bool {
    let addresses = values(in: column).filter { $0.contains("@") }
    return !addresses.isEmpty && (addresses.count < names.count || 2 * Set(addresses).count > Set(names).count)
  }

  private func mostly(_ column: Int, _ test: (String) -> Bool) -> Bool {
    let cells = values(in: column)
    return !cells.isEmpty && 2 * cells.count(where: test) >= cells.count
  }
}
