import GridcallChecking
import GridcallScript
import GridcallSimulation
import GridcallText

/// What `explore` covered, and what it found.
package struct ExplorationReport {
  private let exploration: Exploration
  private let design: DesignFile

  /// Words an exploration of a design.
  package init(_ exploration: Exploration, of design: DesignFile) {
    self.exploration = exploration
    self.design = design
  }

  /// The report for a person.
  package var lines: [String] {
    let summary = DisplayText(coverage).wrapped(to: 74).map { "      \($0)" }
    guard let find = exploration.find else {
      return ["ok    \(design.name): \(design.steps.count { $0.rule != nil }.counting("rule")) held"] + summary
    }
    return [
      "FAIL  \(design.name):\(find.breach.origin.number ?? 0): \(find.breach.rule.text)",
      "      " + Self.words(for: find.breach),
      "      the call that shows it, cut from \(find.lengths.found) to \(find.lengths.shrunk.counting("line")), is on standard output",
    ] + summary + find.breach.pageNotes.map { "note  " + $0 }
  }

  /// A case for each rule. A find ends the search, so the other rules are then skipped rather than passed.
  package var junit: [String] {
    let cases = design.steps.compactMap { step in
      step.rule.map { JUnit.Case(name: $0.text, file: design.name, line: step.origin.number, result: result(of: step)) }
    }
    return JUnit(suites: [("explore \(design.name)", cases)]).lines
  }

  private func result(of step: Step) -> JUnit.Case.Result {
    guard let find = exploration.find else { return .passed }
    guard find.breach.origin == step.origin else { return .skipped("the search ended when another rule broke") }

    let call = find.scenario.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    return .failed(summary: Self.words(for: find.breach), details: call)
  }

  private var coverage: String {
    let counts = exploration.headcounts
    let (fewest, most) = (counts.min() ?? 1, counts.max() ?? 1)
    let people = fewest == most ? most.counting("person", "people") : "\(fewest) to \(most) people"
    let kinds = exploration.kinds.filter { $0.count > 0 }.map { "\($0.name) \($0.count.groupedText)" }
    return "tried \(exploration.callCount.groupedText) call\(exploration.callCount == 1 ? "" : "s") of \(people) on "
      + "\(exploration.screenCount.counting("screen")), with \(exploration.eventCount.groupedText) events"
      + (kinds.isEmpty ? "" : ": " + kinds.joined(separator: ", "))
  }

  private static func words(for breach: Breach) -> String {
    "at \(breach.time.durationText) on \(breach.screen): \(breach.summary)"
  }
}
