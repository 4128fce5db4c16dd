/// What a column of an attendance table may hold.
enum ColumnRole: String, CaseIterable {
  case name, email, join, leave
  /// Some reports have a row for each join and each leave, with one time and a word for what happened.
  case time, action
  /// Says yes in the rows that are no visit, such as stays in the waiting room.
  case skip
  case duration
  /// Tells one person's devices apart.
  case connection
  /// Tells the calls of one report apart.
  case meeting
}

/// Which columns of a table hold what, counted from 0. A name may be in two, and so may an address.
typealias Columns = [ColumnRole: [Int]]

extension String {
  /// The text as headings are compared: in lower case, with single spaces, and with one before a bracket.
  var plainHeading: String {
    lowercased().map { $0 == "(" || $0 == "（" ? " (" : $0 == "）" ? ")" : String($0) }.joined()
      .split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}
