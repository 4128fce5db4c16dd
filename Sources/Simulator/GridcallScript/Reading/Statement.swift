import GridcallSimulation
import GridcallText

/// What one line of a scenario, or of the prompt, says.
package enum Statement: Equatable, Sendable {
  /// Declares the format's version.
  case version(Int)
  /// Builds on a built-in design.
  case use(Base)
  /// Moves time on by so many milliseconds.
  case wait(Int)
  /// Moves time on to so many milliseconds from the start.
  case at(Int)
  case command(Command)
  case rule(Rule)

  /// The words that only the prompt takes, and acts on itself. A scenario is data, and cannot write files.
  static let promptCommands: [String] = Topic.ofPrompt.map { String($0.usage.prefix { $0 != " " }) }

  /// What the line does as a step; nil for one that only moves time on, or gives the version or the base.
  package var action: Step.Action? {
    switch self {
    case .command(let command): .command(command)
    case .rule(let rule): .rule(rule)
    case .version, .use, .wait, .at: nil
    }
  }

  /// How long an `at` waits.
  package static func wait(until time: Int, from now: Int) throws(Problem) -> Int {
    guard time >= now else {
      throw Problem(
        "the call is already at \(now.durationText), which is past \(time.durationText); time only moves on")
    }
    return time - now
  }

  /// Reads a line. One that is blank or only a comment says nothing.
  package static func parse(_ line: String, isPrompt: Bool = false) throws(Problem) -> Statement? {
    try parse(Array(line.unicodeScalars), isPrompt: isPrompt)
  }

  static func parse(_ line: [Unicode.Scalar], isPrompt: Bool = false) throws(Problem) -> Statement? {
    let words = try Lexer.words(in: line)
    guard let first = words.first else { return nil }
    guard let syntax = CommandSyntax.named(first.text) else {
      guard !promptCommands.contains(first.text.lowercased()) else {
        throw Problem("\(first.text) works only at the live view's prompt, when it is typed")
      }
      throw .unknown("command", first.text, among: CommandSyntax.all.map(\.name) + (isPrompt ? promptCommands : []))
    }

    var reader = LineReader(words: words.dropFirst(), syntax: syntax)
    let statement = try syntax.parse(&reader)
    try reader.finish()
    return statement
  }
}
