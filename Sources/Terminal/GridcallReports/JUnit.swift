import GridcallText

/// Test results as CI systems read them. Reporters insist on a time, and 0 keeps the bytes the same from run to run.
struct JUnit {
  struct Case {
    enum Result {
      case passed
      case failed(summary: String, details: [String])
      case skipped(String)
    }

    let name: String
    let file: String
    let line: Int?
    let result: Result

    fileprivate var isFailed: Bool { if case .failed = result { true } else { false } }
    fileprivate var isSkipped: Bool { if case .skipped = result { true } else { false } }
  }

  struct Suite {
    let name: String
    let cases: [Case]
    /// What was tried, as counts.
    var properties: [(name: String, value: Int)] = []
  }

  let suites: [Suite]

  var lines: [String] {
    let cases = suites.flatMap(\.cases)
    return [
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>",
      "<testsuites name=\"gridcall\" tests=\"\(cases.count)\" failures=\"\(cases.count(where: \.isFailed))\" time=\"0\">",
    ] + suites.flatMap(Self.lines(of:)) + ["</testsuites>"]
  }

  private static func lines(of suite: Suite) -> [String] {
    let (name, cases) = (suite.name.markupEscaped, suite.cases)
    let properties = suite.properties.map { "      <property name=\"\($0)\" value=\"\($1)\"/>" }
    let counts =
      "tests=\"\(cases.count)\" failures=\"\(cases.count(where: \.isFailed))\" errors=\"0\" "
      + "skipped=\"\(cases.count(where: \.isSkipped))\""
    var lines = ["  <testsuite name=\"\(name)\" \(counts) time=\"0\">"]
    if !properties.isEmpty { lines += ["    <properties>"] + properties + ["    </properties>"] }
    return lines + cases.map { line(of: $0, in: name) } + ["  </testsuite>"]
  }

  private static func line(of test: Case, in suite: String) -> String {
    let place = "file=\"\(test.file.markupEscaped)\"" + (test.line.map { " line=\"\($0)\"" } ?? "")
    let name = (test.line.map { "line \($0): " } ?? "") + test.name.markupEscaped
    let head = "    <testcase time=\"0\" classname=\"\(suite)\" \(place) name=\"\(name)\""
    switch test.result {
    case .passed: return head + "/>"
    case .skipped(let reason): return "\(head)><skipped message=\"\(reason.markupEscaped)\"/></testcase>"
    case .failed(let summary, let details):
      let body = details.map(\.markupEscaped).joined(separator: "\n")
      return "\(head)><failure message=\"\(summary.markupEscaped)\">\(body)</failure></testcase>"
    }
  }
}
