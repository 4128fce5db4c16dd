/// A word that `:help` can explain: a command, a setting or a measure.
package struct Topic: Sendable {
  /// The word.
  package let name: String
  /// How it is written, and what it does.
  package let text: String

  /// The words that only the prompt takes.
  package static let ofPrompt: [(usage: String, summary: String)] = [
    ("save FILE", "writes the call, and not the design, as a scenario; save! replaces a file"),
    ("design NAME|FILE", "loads a design, and keeps the people"),
    ("save-design [FILE]", "writes your edits back to the design's file, or the design to a new one; also Ctrl-S"),
    ("recover", "brings back the edits that were unsaved when a terminal closed"),
    ("people N", "brings the call to that head count"),
    ("help [WORD]", "the keys, or a command, a setting or a measure"),
    ("quit", "leaves gridcall"),
  ]

  /// Every word. Where two have one name, the command comes first.
  package static let all: [Topic] =
    (CommandSyntax.all.map { (usage: $0.usage, summary: $0.summary) } + ofPrompt).map {
      Topic(name: String($0.usage.prefix { $0 != " " }), text: "\($0.usage): \($0.summary)")
    } + SettingSyntax.all.map { Topic(name: $0.key, text: "set \($0.key)=\($0.placeholder): \($0.summary)") }
    + Measure.allCases.map { Topic(name: $0.rawValue, text: "\($0.rawValue): \($0.summary)") }
}
