import CallScript
import CallStage
import CallText

/// The faults of one or more scenarios, each as `file:line: cause`.
struct ScenarioFailure: Error {
  var lines: [String]
}

/// A scenario as it was read, with any faults in its text.
struct ScenarioFile {
  /// The name in messages.
  let name: String
  private var written: Scenario
  private let faults: [LineProblem]

  /// The call in which nothing happens.
  static let empty: ScenarioFile = ScenarioFile(name: "gridcall", text: "")

  init(path: String) throws(Problem) {
    let bytes: [UInt8] = try Files.read(path, limit: Limits.scenarioBytes)
    let name: String = path == "-" ? "<stdin>" : path
    guard bytes.count <= Limits.scenarioBytes else {
      throw Problem("\(name) is larger than 16 MB, the limit for a scenario")
    }
    self.init(name: name, reader: ScenarioReader(bytes: bytes, folder: Paths.folder(of: path)))
  }

  init(name: String, text: String) {
    self.init(name: name, reader: ScenarioReader(bytes: Array(text.utf8)))
  }

  private init(name: String, reader: ScenarioReader) {
    (self.name, written, faults) = (name, reader.scenario, reader.problems)
  }

  var withoutLayoutChanges: ScenarioFile {
    var file: ScenarioFile = self
    file.written.removeSettings(key: SettingSyntax.layout.key)
    return file
  }

  /// The scenario under the command line's options, once it is known to play from start to end.
  func scenario(settings: [Setting], people: [Arrival], on stage: Stage) throws(ScenarioFailure) -> Scenario {
    let scenario: Scenario = written.opening(with: settings, people: people)
    let problems: [LineProblem] = (faults + scenario.rehearse(on: stage)).sorted {
      $0.line ?? 0 < $1.line ?? 0
    }
    guard !problems.isEmpty else { return scenario }

    let limit: Int = ScenarioReader.mostProblems
    let lines: [String] = problems.prefix(limit).map {
      ($0.line.map { "\(name):\($0)" } ?? "gridcall") + ": \($0.problem.message)"
    }
    throw ScenarioFailure(lines: lines + (problems.count >= limit ? ["\(name): stopped after \(limit) errors"] : []))
  }
}
