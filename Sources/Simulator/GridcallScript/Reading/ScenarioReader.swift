import GridcallSimulation
import GridcallText

/// Something wrong with one line of a scenario.
package struct LineProblem: Equatable, Sendable {
  /// The line's number from 1, or nil when the fault lies with the command line's options.
  package let line: Int?
  /// What is wrong.
  package let problem: Problem

  /// Where the line stands, if it is a step's.
  package private(set) var origin: Step.Origin = .outside

  /// Creates a problem with a step.
  package init(origin: Step.Origin, problem: Problem) {
    self.init(line: origin.number, problem: problem)
    self.origin = origin
  }

  /// Creates a problem with its place.
  package init(line: Int?, problem: Problem) {
    self.line = line
    self.problem = problem
  }
}

/// Reads the text of a scenario, and goes on past a bad line so that all faults are found in one go.
package struct ScenarioReader {
  /// The newest version of the format.
  package static let version: Int = 1
  /// After this many faults the file is most likely no scenario at all, and reading stops.
  package static let mostProblems: Int = 100

  /// What could be read.
  package private(set) var scenario: Scenario = Scenario()
  /// What could not.
  package private(set) var problems: [LineProblem] = []

  /// Whether the file is plainly no scenario, so that listing its faults would not help.
  package private(set) var isSomethingElse: Bool = false

  /// The first line that moves time on.
  private(set) var firstWaitLine: Int?

  private let folder: String
  private var isFirstStatement: Bool = true
  private var base: Base?
  private var ruleCount: Int = 0
  private var isHopeless: Bool = false

  /// Reads a file's UTF-8. Relative `media=` paths are taken from `folder`, which is empty or ends in a slash.
  package init(bytes: [UInt8], folder: String = "") {
    self.folder = folder
    var goodCount = 0
    var strangerCount = 0
    TextLines.forEach(in: bytes) { number, line in
      if let text = Lexer.comment(in: line) { scenario.comments.append(Comment(line: number, text: text)) }
      do throws(Problem) {
        guard let statement = try Statement.parse(line) else { return true }
        try add(statement, line: number)
        goodCount += 1
      } catch {
        problems.append(LineProblem(line: number, problem: error))
        admitPerson(in: line, number: number)
        let word = line.drop(while: Lexer.isBlank).prefix { !Lexer.isBlank($0) }.prefix(20)
        if CommandSyntax.named(String(String.UnicodeScalarView(word))) == nil { strangerCount += 1 }
      }
      isFirstStatement = false
      return !isHopeless && problems.count < Self.mostProblems
    }

    if let base { scenario.steps = base.steps(with: scenario.steps) }

    // Even a scenario with many typos begins most of its lines with a command.
    let isBinary = goodCount == 0 && strangerCount > 0 && bytes.prefix(4096).contains { $0 < 9 }
    isSomethingElse =
      isBinary || (strangerCount >= 5 && strangerCount > 3 * (goodCount + problems.count - strangerCount))
  }

  private mutating func add(_ statement: Statement, line: Int) throws(Problem) {
    switch statement {
    case .use(let base):
      guard self.base == nil, scenario.steps.isEmpty, scenario.duration == 0 else {
        throw Problem("use must come before every other line, and only once")
      }
      self.base = base
    case .version(let version):
      guard version <= Self.version else {
        problems = []
        scenario = Scenario()
        isHopeless = true
        throw Problem(
          "this scenario has format version \(version), newer than the \(Self.version) that this gridcall reads; upgrade gridcall"
        )
      }
      guard isFirstStatement else { throw Problem("the version must come before every command") }
    case .at(let time):
      try add(.wait(try Statement.wait(until: time, from: scenario.duration)), line: line)
    case .wait(let time):
      guard scenario.duration + time <= Limits.scenarioTime else {
        isHopeless = true
        throw Problem("a scenario may last at most 24 hours, and this wait goes past that")
      }
      scenario.duration += time
      firstWaitLine = firstWaitLine ?? line
    case .command(.join(var arrival)):
      arrival.media = arrival.media.map { $0.hasPrefix("/") || $0.hasPrefix("~/") ? $0 : folder + $0 }
      scenario.append(.command(.join(arrival)), line: line)
    case .command(let command):
      scenario.append(.command(command), line: line)
    case .rule(let rule):
      ruleCount += 1
      guard ruleCount <= Limits.rules else {
        isHopeless = true
        throw Problem("a scenario may have at most \(Limits.rules.groupedText) rules")
      }
      scenario.append(.rule(rule), line: line)
    }
  }

  /// Lets the person of a faulty `join` in after all, or every later line that names them would be reported too.
  private mutating func admitPerson(in line: [Unicode.Scalar], number: Int) {
    let words = line.split(maxSplits: 2, whereSeparator: Lexer.isBlank)
    guard words.count >= 2, words[0].count <= 5, "jJ".unicodeScalars.contains(where: words[0].contains),
      case .command(let join)? = try? Statement.parse(Array("join ".unicodeScalars) + words[1])
    else { return }
    scenario.append(.command(join), line: number)
  }
}
