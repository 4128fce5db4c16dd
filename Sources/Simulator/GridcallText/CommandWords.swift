/// Goes between a command as one text and its words, with a shell's quoting and none of its other powers.
package enum CommandWords {
  /// The words of a command.
  package static func split(_ command: String) throws(Problem) -> [String] {
    var words: [String] = []
    var word: String?
    var quote: Unicode.Scalar?
    var rest = command[...].unicodeScalars

    while let scalar = rest.popFirst() {
      switch (scalar, quote) {
      case (quote, _): quote = nil
      case ("\\", nil): word = (word ?? "") + (rest.popFirst().map(String.init) ?? "")
      case ("\\", "\"") where rest.first == "\"" || rest.first == "\\": word?.unicodeScalars.append(rest.removeFirst())
      case ("'", nil), ("\"", nil):
        quote = scalar
        word = word ?? ""
      case (_, nil) where scalar.properties.isWhitespace:
        words += word.map { [$0] } ?? []
        word = nil
      case (_, nil) where "|&;<>".unicodeScalars.contains(scalar):
        throw Problem("the command runs without a shell, so \"\(scalar)\" has no meaning; put the command in a script")
      default: word = (word ?? "") + String(scalar)
      }
    }
    guard quote == nil else { throw Problem("a quote is never closed") }

    words += word.map { [$0] } ?? []
    guard !words.isEmpty else { throw Problem("the command is empty; write something like 'node my-layout.js'") }
    return words
  }

  /// A command to paste into a shell.
  package static func join(_ words: [String]) -> String {
    words.map { word in
      let isSafe: Bool = word.unicodeScalars.allSatisfy {
        $0.properties.isXIDContinue || "-./:,=@+%".unicodeScalars.contains($0)
      }
      return isSafe && !word.isEmpty
        ? word : "'" + word.unicodeScalars.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
    }.joined(separator: " ")
  }
}
