/// A vendor's attendance report, known by its English headings. To teach gridcall another, add a row to `all`.
struct KnownReport {
  let format: ImportFormat
  let title: String
  /// One of these headings must be there too. They tell this report from others with the same columns.
  let marks: [String]
  /// The headings of each role, in lower case. A `|` parts the ways in which the vendor has worded one heading.
  let headings: [ColumnRole: [String]]

  /// The first that fits is taken, so Teams' list of visits comes before its summary of them.
  static let all: [KnownReport] = [
    KnownReport(
      format: .zoom, title: "a Zoom webinar report", marks: ["time in session (minutes)"],
      headings: [
        .name: ["user name (original name)|user name|name (original name)"], .email: ["email"],
        .join: ["join time"], .leave: ["leave time"], .duration: ["time in session (minutes)"],
      ]),
    KnownReport(
      format: .zoom, title: "a Zoom usage report", marks: ["topic"],
      headings: [
        .name: ["name (original name)"], .email: ["email|user email"], .join: ["join time"], .leave: ["leave time"],
        .duration: ["duration (minutes)"], .skip: ["in waiting room"], .meeting: ["meeting id|id", "start time"],
      ]),
    KnownReport(
      format: .zoom, title: "a Zoom meeting report",
      marks: ["name (original name)", "user email", "duration (minutes)", "in waiting room"],
      headings: [
        .name: ["name (original name)|name"], .email: ["user email|email"], .join: ["join time"],
        .leave: ["leave time"], .duration: ["duration (minutes)"], .skip: ["in waiting room"],
        .meeting: ["meeting id", "start time"],
      ]),
    KnownReport(
      format: .teams, title: "a Teams meeting report", marks: ["role", "participant id (upn)", "userprincipalname"],
      headings: [
        .name: ["name|full name"], .email: ["email", "participant id (upn)|userprincipalname"], .join: ["join time"],
        .leave: ["leave time"], .duration: ["duration"],
      ]),
    KnownReport(
      format: .teams, title: "the summary of a Teams meeting report", marks: ["in-meeting duration"],
      headings: [
        .name: ["name"], .email: ["email", "participant id (upn)"], .join: ["first join"], .leave: ["last leave"],
        .duration: ["in-meeting duration"],
      ]),
    KnownReport(
      format: .teams, title: "a Teams attendance list", marks: ["user action"],
      headings: [.name: ["full name"], .time: ["timestamp"], .action: ["user action"]]),
    KnownReport(
      format: .teams, title: "a Teams live event report", marks: ["session id"],
      headings: [
        .name: ["full name"], .email: ["participant id"], .time: ["utc event timestamp"], .action: ["action"],
        .connection: ["session id"],
      ]),
    KnownReport(
      format: .meet, title: "a Google Meet attendance report", marks: ["time exited"],
      headings: [
        .name: ["first name", "last name|surname"], .email: ["email"], .join: ["time joined"], .leave: ["time exited"],
        .duration: ["duration"],
      ]),
  ]

  /// The columns under these plain headings, or nil if they are not this report's.
  func columns(under found: [String]) -> Columns? {
    guard marks.contains(where: found.contains) else { return nil }
    // A usage report has the meeting's columns first, and then the person's under some of the same headings.
    let own = Self.withoutHostsAddress(found)
    let columns = headings.mapValues { wanted in
      wanted.compactMap { $0.split(separator: "|").lazy.compactMap { own.lastIndex(of: String($0)) }.first }
    }
    let needed: [ColumnRole] = [.name, .join, .leave, .time, .action]
    return needed.allSatisfy { columns[$0]?.isEmpty != true } ? columns.filter { !$0.value.isEmpty } : nil
  }

  /// A usage report repeats the host's address in every row, beside the host's name and under the heading that the
  /// person's own has. That heading is blanked.
  private static func withoutHostsAddress(_ found: [String]) -> [String] {
    guard found.contains("topic"), let name = found.firstIndex(of: "name (original name)"),
      let host = found.firstIndex(where: ["user name", "host name", "host"].contains)
    else { return found }
    return found.enumerated().map { index, heading in
      heading.hasSuffix("email") && abs(index - host) <= abs(index - name) ? "" : heading
    }
  }
}
