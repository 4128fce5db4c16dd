import GridcallChecking
import GridcallJSON
import GridcallText

/// What `check` found. The encoded properties are the JSON's fields.
package struct CheckReport: Encodable {
  private enum CodingKeys: CodingKey {
    case version, passed, runs
  }

  /// The verdicts of all the runs.
  package let tally: Tally
  private let version: Int = JSON.version
  private let passed: Bool
  private let runs: [CheckRun]

  /// Creates the report.
  package init(runs: [CheckRun]) {
    self.runs = runs
    tally = Tally(runs.lazy.flatMap(\.verdicts))
    passed = tally.isPass
  }

  /// The report for a person.
  package var text: [String] {
    var lines: [String] = []
    for run in runs {
      let heading = Self.heading(of: run)
      if !run.rules.isEmpty || lines.last != heading { lines.append(heading) }
      lines += run.notes.map { "note  " + $0 }
      for entry in run.rules {
        guard let failure = entry.failure else { continue }
        lines += ["", Self.title(of: entry)] + failure.details.map { "  " + $0 }
      }
      if !run.passed { lines.append("") }
    }

    let untested = tally.untested > 0 ? ", \(tally.untested) not tested" : ""
    let total = "\(runs.count.counting("run")): \(tally.held.counting("rule")) held, \(tally.broken) broken\(untested)"
    if !neverTested.isEmpty, lines.last != "" { lines.append("") }
    return (lines + neverTested + [total]).map { DisplayText($0).description.withoutTrailingSpaces }
  }

  /// A suite for each run and a case for each rule. A file without rules is one skipped case.
  package var junit: [String] {
    JUnit(suites: runs.map { JUnit.Suite(name: "\($0.file) \($0.place)", cases: Self.cases(of: $0)) }).lines
  }

  /// Each rule that no run tested, once. One that is for a phone is not missed on a laptop.
  private var neverTested: [String] {
    let entries = runs.flatMap(\.rules)
    var passedOver = Set(entries.filter(\.tested).map(Self.title))
    let lines = entries.flatMap { entry -> [String] in
      guard let reason = entry.reason, passedOver.insert(Self.title(of: entry)).inserted else { return [] }
      return [Self.title(of: entry), "  not tested: " + reason]
    }
    return lines.isEmpty ? [] : lines + [""]
  }

  private static func title(of entry: CheckRun.Entry) -> String { "\(entry.file):\(entry.line): \(entry.rule)" }

  private static func heading(of run: CheckRun) -> String {
    guard !run.rules.isEmpty else { return "none  \(run.file) has no rules; add an expect or an always line" }

    let tally = Tally(run.verdicts)
    return "\(tally.mark)\(run.file) \(run.place): \(tally.text)"
  }

  private static func cases(of run: CheckRun) -> [JUnit.Case] {
    guard !run.rules.isEmpty else {
      return [JUnit.Case(name: "rules", file: run.file, line: nil, result: .skipped("no rules"))]
    }
    return run.rules.map { entry in
      let failed = entry.failure.map {
        JUnit.Case.Result.failed(summary: $0.summary, details: ["\(entry.file):\(entry.line)"] + $0.details)
      }
      let result = failed ?? entry.reason.map { .skipped("not tested: " + $0) } ?? .passed
      return JUnit.Case(name: entry.rule, file: entry.file, line: entry.line, result: result)
    }
  }
}

extension Tally {
  /// The word in the margin of a report.
  var mark: String { broken > 0 ? "FAIL  " : isPass ? "ok    " : "none  " }
}
