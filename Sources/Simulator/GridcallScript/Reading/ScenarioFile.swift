import GridcallSimulation
import GridcallText

/// The faults of one or more scenarios, each as `file:line: cause`.
package struct ScenarioFailure: Error {
  /// The faults.
  package let lines: [String]

  /// Creates a failure.
  package init(lines: [String]) { self.lines = lines }

  /// Creates a failure from the faults of a file, and of the design that goes with it.
  package init(_ problems: [LineProblem], in name: String, design: String = "") {
    let limit = ScenarioReader.mostProblems
    let lines = problems.sorted { $0.line ?? 0 < $1.line ?? 0 }.prefix(limit).map { fault in
      (fault.line.map { "\(fault.origin.file(scenario: name, design: design)):\($0)" } ?? "gridcall")
        + ": \(fault.problem.message)"
    }
    self.lines = lines + (problems.count >= limit ? ["\(name): stopped after \(limit) errors"] : [])
  }
}

/// A scenario as it was read, with any faults in its text.
package struct ScenarioFile: Sendable {
  /// The name in messages.
  package let name: String
  /// What could be read.
  package var written: Scenario
  /// Whether it was made from the record of a real call.
  package var isImported: Bool = false
  let faults: [LineProblem]
  let firstWaitLine: Int?

  /// The call in which nothing happens.
  package static let empty: ScenarioFile = ScenarioFile(name: "gridcall", text: "")

  /// Reads a file's bytes. Relative `media=` paths are taken from `folder`, which is empty or ends in a slash.
  package init(name: String, bytes: [UInt8], folder: String = "") {
    let reader = ScenarioReader(bytes: bytes, folder: folder)
    self.name = name
    firstWaitLine = reader.firstWaitLine
    guard !reader.isSomethingElse else {
      let problem = Problem(
        "this is not a scenario: its lines are not commands such as join or wait; see gridcall help scenarios")
      written = Scenario()
      faults = [LineProblem(line: reader.problems.first?.line, problem: problem)]
      return
    }
    written = reader.scenario
    faults = reader.problems
  }

  /// Whether any line could not be read.
  package var hasFaults: Bool { !faults.isEmpty }

  /// Whether it says nothing at all.
  package var isEmpty: Bool { !hasFaults && written.steps.isEmpty && written.duration == 0 }

  /// Reads a scenario that is built in.
  package init(name: String, text: String) { self.init(name: name, bytes: Array(text.utf8)) }

  /// The scenario under the command line's options, once it is known to play from start to end.
  package func scenario(under opening: Opening, hasOwnLayout: Bool) throws(ScenarioFailure) -> Scenario {
    let scenario = opening.applied(to: written)
    let problems = faults + scenario.rehearse(hasOwnLayout: hasOwnLayout) + scenario.roleProblems
    guard problems.isEmpty else { throw ScenarioFailure(problems, in: name, design: opening.design?.name ?? "") }
    return scenario
  }
}
