import GridcallText

/// Rows under one row of headings. A webinar's report has one table for hosts and another for attendees.
struct SheetTable {
  /// As the file has them; none where it has none.
  let headings: [String]
  let rows: ArraySlice<Delimited.Row>
  var columns: Columns = [:]

  /// The tables that begin at the rows which `isHeadings` picks. Each ends at the next, at a numbered section, or where a
  /// further report has been pasted in, which repeats the first row.
  static func all(in rows: ArraySlice<Delimited.Row>, isHeadings: (Int) -> Bool) -> [SheetTable] {
    let starts = rows.indices.filter(isHeadings)
    // The first cell of a pasted report may still have its byte-order mark.
    let opening = rows.first.map { $0.cells.dropFirst() }.flatMap { $0.count { !$0.isEmpty } >= 2 ? $0 : nil }
    func beginsReport(_ row: Delimited.Row) -> Bool { row.cells.dropFirst() == opening }

    return zip(starts, starts.dropFirst() + [rows.endIndex]).map { start, end in
      var body = rows[(start + 1)..<end].prefix { $0.sectionNumber == nil }
      if end < rows.endIndex { body = body.prefix { !beginsReport($0) } }
      // The next table's title is no row of this one.
      if end < rows.endIndex, body.last?.cells.count == 1 { body.removeLast() }
      return SheetTable(headings: rows[start].cells, rows: body)
    }
  }

  var plainHeadings: [String] { headings.map(\.plainHeading) }

  /// The join and the leave; or a single time, which goes with an action.
  var timeColumns: [Int] { columns[.time] ?? (columns[.join] ?? []) + (columns[.leave] ?? []) }

  /// How a message names a column.
  func title(of column: Int) -> String {
    column < headings.count && !headings[column].isEmpty ? headings[column].quotedForMessage : "column \(column + 1)"
  }

  /// A row's cells of one role that are not empty.
  func cells(_ role: ColumnRole, in row: Delimited.Row) -> [String] {
    (columns[role] ?? []).map { row[$0] }.filter { !$0.isEmpty }
  }
}

extension Delimited.Row {
  /// Teams numbers the sections of a report, as in "2. Participants".
  var sectionNumber: Int? {
    cells.count == 1 && cells[0].dropFirst().hasPrefix(". ") ? cells[0].first?.wholeNumberValue : nil
  }
}
