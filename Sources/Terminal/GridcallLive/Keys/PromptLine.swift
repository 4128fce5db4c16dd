import GridcallScript
import GridcallSimulation
import GridcallText

/// What a line that was entered at the prompt asks for.
enum PromptLine {
  case quit
  /// The keys, or with some text that of a topic.
  case help(String?)
  case save(path: String, replaces: Bool)
  case design(String)
  case saveDesign(path: String?, replaces: Bool)
  case recover
  case people(Int)
  case statement(Statement)

  /// Returns nil for a line that says nothing.
  init?(_ line: String) throws(Problem) {
    let text = line.drop(while: \.isWhitespace)
    let name = text.prefix { !$0.isWhitespace }
    func rest() throws(Problem) -> String? { try Values.path(String(text[name.endIndex...])) }

    switch name.lowercased() {
    case "q", "quit": self = .quit
    case "help", "?":
      let word = try rest()
      guard let word, word.lowercased() != "keys" else {
        self = .help(nil)
        return
      }
      self = .help(
        try Values.choice(word, kind: "command, setting or measure", among: Topic.all.map { ($0.name, $0.text) }))
    case "save", "save!":
      guard let path = try rest() else { throw Problem("save needs a file; write save FILE") }
      self = .save(path: path, replaces: name.last == "!")
    case "design":
      guard let path = try rest() else { throw Problem("design needs a name or a file; try design standard") }
      self = .design(path)
    case "save-design", "save-design!": self = .saveDesign(path: try rest(), replaces: name.last == "!")
    case "recover": self = .recover
    case "people":
      self = .people(try Values.whole(try rest() ?? "", of: "the number of people", in: 1...Limits.participants))
    default:
      guard let statement = try Statement.parse(line, isPrompt: true) else { return nil }
      self = .statement(statement)
    }
  }
}
