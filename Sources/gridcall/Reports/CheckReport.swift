import CallText

/// What `check` found. The names of the properties are the JSON's, and may never change.
struct CheckReport: Encodable {
  /// One scenario on one screen with one layout.
  struct Run: Encodable {
    let file: String
    let screen: String
    let layout: String
    let passed: Bool
    let rules: [Verdict]
    let notes: [String]

    var place: String { "on \(screen) with \(layout)" }
    var brokenCount: Int { rules.count { !$0.passed } }
  }

  struct Verdict: Encodable {
    let line: Int
    let rule: String
    let passed: Bool
    let failure: Failure?
  }

  struct Failure: Encodable {
    /// In seconds.
    let time: Double
    let screen: String
    let layout: String
    let wanted: String
    let got: String
    let drawing: [String]
    let command: String

    var summary: String { "wanted \(wanted), got \(got)" }

    var details: [String] {
      ["at \(time.text(decimals: 3))s on \(screen) with \(layout): \(summary)"] + drawing + ["see it: \(command)"]
    }
  }

  let version: Int = JSON.version
  let passed: Bool
  let runs: [Run]

  init(runs: [Run]) { (self.runs, passed) = (runs, runs.allSatisfy(\.passed)) }

  var text: [String] {
    var lines: [String] = []
    for run in runs {
      let count: String = run.rules.count.counting("rule")
      if run.rules.isEmpty {
        let note: String = "none  \(run.file) has no rules; add an expect or an always line"
        if lines.last != note { lines.append(note) }
      } else {
        lines.append(
          run.passed
            ? "ok    \(run.file) \(run.place): \(count)"
            : "FAIL  \(run.file) \(run.place): \(run.brokenCount) of \(count) broken")
      }
      lines += run.notes.map { "note  " + $0 }
      for verdict in run.rules {
        guard let failure = verdict.failure else { continue }
        lines += ["", "\(run.file):\(verdict.line): \(verdict.rule)"] + failure.details.map { "  " + $0 }
      }
      if !run.passed { lines.append("") }
    }
    let held: Int = ruleCount - brokenCount
    return (lines + ["\(runs.count.counting("run")): \(held.counting("rule")) held, \(brokenCount) broken"]).map {
      DisplayText($0).description.withoutTrailingSpaces
    }
  }

  /// A suite for each run and a case for each rule. A file without rules is one skipped case.
  var junit: [String] {
    let emptyCount: Int = runs.count { $0.rules.isEmpty }
    return [
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>",
      "<testsuites name=\"gridcall\" tests=\"\(ruleCount + emptyCount)\" failures=\"\(brokenCount)\">",
    ]
      + runs.flatMap(Self.suite(for:)) + ["</testsuites>"]
  }

  private var ruleCount: Int { runs.reduce(0) { $0 + $1.rules.count } }
  private var brokenCount: Int { runs.reduce(0) { $0 + $1.brokenCount } }

  private static func suite(for run: Run) -> [String] {
    let name: String = "\(run.file) \(run.place)".markupEscaped
    let common: String = "    <testcase classname=\"\(name)\" file=\"\(run.file.markupEscaped)\""
    let cases: [String] = run.rules.map { verdict in
      let head: String =
        "\(common) line=\"\(verdict.line)\" name=\"line \(verdict.line): \(verdict.rule.markupEscaped)\""
      guard let failure = verdict.failure else { return head + "/>" }
      let body: String = (["\(run.file):\(verdict.line)"] + failure.details).map(\.markupEscaped).joined(
        separator: "\n")
      return "\(head)><failure message=\"\(failure.summary.markupEscaped)\">\(body)</failure></testcase>"
    }
    let counts: String =
      "tests=\"\(max(1, cases.count))\" failures=\"\(run.brokenCount)\" errors=\"0\" skipped=\"\(cases.isEmpty ? 1 : 0)\""
    return ["  <testsuite name=\"\(name)\" \(counts)>"]
      + (cases.isEmpty ? ["\(common) name=\"rules\"><skipped message=\"no rules\"/></testcase>"] : cases) + [
        "  </testsuite>"
      ]
  }
}
