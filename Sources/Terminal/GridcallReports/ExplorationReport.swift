import GridcallChecking
import GridcallJSON
import GridcallScript
import GridcallSimulation
import GridcallText

/// What `explore` covered, and what became of each rule. The encoded properties are the JSON's fields.
package struct ExplorationReport: Encodable {
  private struct Entry: Encodable {
    let file: String
    let line: Int
    let rule: String
    /// Whether it never broke, as one that was not tested has not.
    let passed: Bool
    let tested: Bool
    /// Why it was not tested.
    let reason: String?
    let failure: Failure?

    var title: String { "\(file):\(line): \(rule)" }
  }

  private struct Failure: Encodable {
    /// In seconds.
    let time: Double
    let screen: String
    let summary: String
    /// The shortest call that was found to break it.
    let scenario: String
  }

  private enum CodingKeys: CodingKey {
    case version, passed, calls, events, rules
  }

  /// The verdicts.
  package let tally: Tally
  private let version: Int = JSON.version
  private let passed: Bool
  private let calls: Int
  private let events: Int
  private let rules: [Entry]
  private let exploration: Exploration
  private let name: String

  /// Words an exploration of a design.
  package init(_ exploration: Exploration, of design: DesignFile) {
    self.exploration = exploration
    name = design.name
    tally = Tally(exploration.verdicts)
    (passed, calls, events) = (tally.isPass, exploration.callCount, exploration.eventCount)
    rules = zip(design.steps.filter { $0.rule != nil }, exploration.verdicts).map { step, verdict in
      let failure = exploration.finds.first { $0.breach.origin == step.origin }.map { find in
        Failure(
          time: Double(find.breach.time) / 1000, screen: find.breach.screen, summary: Self.words(for: find.breach),
          scenario: find.scenario)
      }
      return Entry(
        file: step.origin.file(scenario: design.name, design: design.name), line: step.origin.number ?? 0,
        rule: step.text ?? "", passed: failure == nil,
        tested: verdict.untestedReason == nil, reason: verdict.untestedReason, failure: failure)
    }
  }

  /// The finds from one on, for a person. With `printsFirst`, the first find's call is on standard output.
  package func lines(ofFindsFrom start: Int, printsFirst: Bool) -> [String] {
    exploration.finds.enumerated().dropFirst(start).flatMap { index, find in
      let title = Self.title(of: find.breach, in: name)
      let (found, shrunk) = find.lengths
      let call = "the call that shows it, \(found > shrunk ? "cut from \(found) to" : "of") \(shrunk.counting("line")),"
      let place =
        !printsFirst ? "is in the report" : index == 0 ? "is on standard output" : "is in --format junit or json"
      return ["FAIL  " + title, "      " + Self.words(for: find.breach), "      \(call) \(place)"]
        + find.breach.pageNotes.map { "note  " + $0 }
    }
  }

  /// What follows the finds: the rules that were not tested, the tally, and what was tried.
  package var closingLines: [String] {
    let untested = rules.flatMap { entry in
      entry.reason.map { ["skip  " + entry.title, "      not tested: " + $0] } ?? []
    }
    return untested + ["\(tally.mark)\(name): \(tally.text)", "      " + exploration.coverage]
  }

  /// A case for each rule, and the count of each kind of event.
  package var junit: [String] {
    let cases = rules.map { entry in
      let failed = entry.failure.map { failure in
        let call = failure.scenario.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
        return JUnit.Case.Result.failed(summary: failure.summary, details: call)
      }
      let result = failed ?? entry.reason.map { .skipped("not tested: " + $0) } ?? .passed
      return JUnit.Case(name: entry.rule, file: entry.file, line: entry.line, result: result)
    }
    let counts =
      [("calls", calls), ("events", events)] + EventKind.all.map { ($0.name, exploration.kindCounts[$0] ?? 0) }
    return JUnit(suites: [JUnit.Suite(name: "explore \(name)", cases: cases, properties: counts)]).lines
  }

  private static func title(of breach: Breach, in design: String) -> String {
    "\(breach.origin.file(scenario: design, design: design)):\(breach.origin.number ?? 0): \(breach.rule.text)"
  }

  private static func words(for breach: Breach) -> String {
    "at \(breach.time.durationText) on \(breach.screen): \(breach.summary)"
  }
}

extension Exploration {
  /// What was tried, in words.
  var coverage: String {
    let (fewest, most) = (headcounts.min() ?? 1, headcounts.max() ?? 1)
    let people = fewest == most ? most.counting("person", "people") : "\(fewest) to \(most) people"
    return "tried \(callCount.groupedText) call\(callCount == 1 ? "" : "s") of \(people) on "
      + "\(screens.count.counting("screen")), with \(eventCount.groupedText) events"
      + (hasWalked ? ", after every head count on each screen" : "")
  }
}
