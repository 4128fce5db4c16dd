import GridcallScript
import GridcallText

/// Finds the tables of joins and leaves in a file: by the headings of a known report, or else by a guess.
struct AttendanceSheet {
  private(set) var tables: [SheetTable] = []
  private(set) var report: KnownReport?
  /// What the user should know of the columns, where they are not a known report's.
  private(set) var remarks: [String] = []
  /// Why those columns cannot be relied on, if they cannot.
  private(set) var doubt: [String]?
  private let rows: [Delimited.Row]
  /// Whether it has just two columns, a name and a duration, and so is too narrow to be found as a table.
  private let isListOfTotals: Bool

  init(_ source: ImportSource, limit: Int = .max) {
    rows = Delimited.rows(of: source.bytes.prefix(limit), delimiter: Self.delimiter(of: source))
    isListOfTotals = source.lines(limit: 4096).contains { Self.areHeadingsOfTotals($0.text) }
    let candidates = rows.map { Self.mayBeHeadings($0) ? $0.cells.map(\.plainHeading) : [] }
    for known in KnownReport.all where report == nil {
      guard let first = candidates.first(where: { known.columns(under: $0) != nil }) else { continue }
      report = known
      // A section with the same times under otherwise changed headings must not be passed over.
      let times = SheetTable(headings: first, rows: [], columns: known.columns(under: first) ?? [:]).timeColumns.map {
        first[$0]
      }
      tables = SheetTable.all(in: rows[...]) {
        known.columns(under: candidates[$0]) != nil || times.allSatisfy(candidates[$0].contains)
      }
      for (index, table) in tables.enumerated() {
        tables[index].columns = known.columns(under: table.plainHeadings) ?? ColumnGuess(table).columns
      }
    }
    guard report == nil else { return }
    tables = Self.unknownTables(in: rows)
    guessColumns { _ in [:] }
  }

  /// Whose report it is; nil if it is no table of attendance at all.
  var format: ImportFormat? {
    if let report { return report.format }
    if isListOfTotals || endsWithTotals { return .table }
    guard let table = tables.first, case let times = table.timeColumns.count else { return nil }
    guard times == 2 || (table.headings.count >= 3 && (times == 1 || hasOnlyTotals)) else { return nil }

    // A translated report keeps its vendor's shape.
    if rows.contains(where: { $0.sectionNumber != nil }) || (table.columns[.action] != nil && table.headings.count == 3)
    {
      return .teams
    }
    let isZoom = table.columns[.name] == [0] && table.columns[.join] == [2] && table.headings.first?.last == ")"
    return isZoom ? .zoom : .table
  }

  var hasOnlyTotals: Bool {
    guard report == nil else { return false }
    return endsWithTotals
      || tables.contains {
        $0.timeColumns.isEmpty && (isListOfTotals || ($0.columns[.duration] != nil && $0.columns[.name] != nil))
      }
  }

  /// Whether its people stand under headings of a name and a duration, without times of their own. The only times are
  /// then the meeting's: above them, or the same in each of their rows.
  private var endsWithTotals: Bool {
    let start = rows.lastIndex { row in
      let headings = Self.mayBeHeadings(row) ? row.cells.map(\.plainHeading) : []
      return headings.contains(where: Vocabulary.isAboutNames)
        && headings.contains { heading in Vocabulary.duration.contains { heading.contains($0) } }
    }
    guard let start, case let body = rows[(start + 1)...], !body.isEmpty else { return false }
    let headings = rows[start].cells.map(\.plainHeading)
    let ofMeeting = headings.contains("topic") ? ["start time", "end time", "creation time"] : []
    return body.prefix(50).allSatisfy { row in
      Self.timeColumns(of: row).allSatisfy { $0 < headings.count && ofMeeting.contains(headings[$0]) }
    } && rows[..<start].count { !Self.timeColumns(of: $0).isEmpty } <= 1
  }

  /// Takes the user's word for the columns that they name.
  mutating func apply(_ map: ColumnMap) throws(Problem) {
    let missing = tables.map { map.missingHeading(among: $0.plainHeadings) }
    if !missing.contains(nil), let missing = missing[0] {
      let named = SheetTable.all(in: rows[...]) { [rows] in
        Self.mayBeHeadings(rows[$0]) && map.missingHeading(among: rows[$0].cells.map(\.plainHeading)) == nil
      }
      guard !named.isEmpty else { throw Problem.unknown("heading", missing, among: tables[0].headings) }
      tables = named.map { SheetTable(headings: $0.headings, rows: $0.rows) }
      report = nil
    }
    guard report != nil else { return guessColumns { map.columns(under: $0.plainHeadings) } }

    for index in tables.indices where missing[index] == nil {
      let given = map.columns(under: tables[index].plainHeadings)
      tables[index].columns.merge(given) { _, named in named }
      if given[.join] != nil || given[.leave] != nil { tables[index].columns[.time] = nil }
    }
  }

  private mutating func guessColumns(given: (SheetTable) -> Columns) {
    (remarks, doubt) = ([], nil)
    for (index, table) in tables.enumerated() {
      let guess = ColumnGuess(table, given: given(table))
      tables[index].columns = guess.columns
      doubt = doubt ?? tables[index].doubt(given: given(table), leftOver: guess.leftOver)
      let taken = ColumnRole.allCases.compactMap { role in
        guess.columns[role].map { "\(role) is " + $0.map(table.title).joined(separator: " and ") }
      }
      var lines = ["columns: " + taken.joined(separator: ", ")]
      if case let left = guess.leftOver, !left.isEmpty {
        lines.append("not used, though it could change the answer: " + left.map(table.title).joined(separator: ", "))
      }
      remarks += lines.filter { !remarks.contains($0) && remarks.count < 6 }
    }
  }

  /// The delimiter under which most cells are times.
  private static func delimiter(of source: ImportSource) -> UInt8 {
    let scores = "\t,;|".utf8.map { delimiter in
      let rows = Delimited.rows(of: source.bytes.prefix(16 << 10), delimiter: delimiter)
      let cells = rows.map(\.cells).filter { $0.count >= 3 }.flatMap { $0 }
      let times = cells.compactMap(WallTime.init)
      return (delimiter: delimiter, score: (times.count(where: \.hasDate), times.count, cells.count))
    }
    return scores.max { $0.score < $1.score }?.delimiter ?? UInt8(ascii: "\t")
  }

  /// There is at least one, which may be empty.
  private static func unknownTables(in all: [Delimited.Row]) -> [SheetTable] {
    // Teams' third section has each visit, where the second has only the first join and the last leave.
    var rows = all[...]
    if let title = all.firstIndex(where: { $0.sectionNumber == 3 }) ?? all.firstIndex(where: { $0.sectionNumber == 2 })
    {
      rows = all[(title + 1)...].prefix { $0.sectionNumber == nil }
    }

    // A block about the meeting may come first, with headings and one row of times of its own.
    let timed = Array(rows.indices.lazy.filter { !timeColumns(of: all[$0]).isEmpty }.prefix(2))
    for visit in timed.reversed() {
      let times = timeColumns(of: all[visit])
      let start = rows[..<visit].lastIndex { row in
        mayBeHeadings(row) && timeColumns(of: row).isEmpty && times.allSatisfy { isWording(row[$0]) }
      }
      guard let start, visit == timed.first || start > timed[0] else { continue }
      let words = times.map { all[start][$0] }
      return SheetTable.all(in: rows[start...]) { words.allSatisfy(all[$0].cells.contains) }
    }
    guard timed.isEmpty,
      let start = rows.lastIndex(where: { mayBeHeadings($0) && !$0.cells.joined().contains(where: \.isNumber) })
    else { return [SheetTable(headings: [], rows: rows)] }
    return SheetTable.all(in: rows[start...]) { $0 == start }
  }

  private static func timeColumns(of row: Delimited.Row) -> [Int] {
    row.cells.count < 3 ? [] : row.cells.indices.prefix(64).filter { WallTime(row.cells[$0]) != nil }
  }

  private static func areHeadingsOfTotals(_ line: String) -> Bool {
    let headings = line.split(whereSeparator: "\t,;|".contains).map { $0.lowercased().filter { $0 != "\"" }.trimmed }
    return headings.count == 2 && headings.contains { Vocabulary.name.contains(where: $0.hasPrefix) }
      && headings.contains { heading in Vocabulary.duration.contains { heading.contains($0) } }
  }

  private static func isWording(_ cell: String) -> Bool {
    cell.contains(where: \.isLetter) && !Vocabulary.blanks.contains(cell.lowercased())
  }

  /// A quick test that spares most rows a closer look: no heading has a digit just before a colon, as a time has.
  private static func mayBeHeadings(_ row: Delimited.Row) -> Bool {
    row.cells.count >= 3 && !row.cells.contains { zip($0, $0.dropFirst()).contains { $1 == ":" && $0.isNumber } }
  }
}
