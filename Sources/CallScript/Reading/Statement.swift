import CallStage
import CallText

/// What one line of a scenario, or of the prompt, says.
package enum Statement: Equatable, Sendable {
  /// Declares the format's version.
  case version(Int)
  /// Moves time on by so many milliseconds.
  case wait(Int)
  case command(Command)
  case rule(Rule)

  /// Reads a line. One that is blank or only a comment says nothing. The caller's own commands are suggested too.
  package static func parse(_ line: String, otherCommands: [String] = []) throws(Problem) -> Statement? {
    try parse(Array(line.unicodeScalars), otherCommands: otherCommands)
  }

  static func parse(_ line: [Unicode.Scalar], otherCommands: [String] = []) throws(Problem) -> Statement? {
    let words: [Word] = try Lexer.words(in: line)
    guard let first = words.first else { return nil }
    guard let syntax = CommandSyntax.named(first.text) else {
      throw .unknown("command", first.text, among: CommandSyntax.all.map(\.name) + otherCommands)
    }

    var reader: LineReader = LineReader(words: words.dropFirst(), syntax: syntax)
    let statement: Statement = try syntax.parse(&reader)
    try reader.finish()
    return statement
  }
}
