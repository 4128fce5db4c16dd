import CallSeating
import GridcallSimulation
import GridcallText

/// Hands out the words after a command's name.
struct LineReader {
  var words: ArraySlice<Word>
  let syntax: CommandSyntax

  /// A refusal that ends with how the command is written.
  func misuse(_ cause: String) -> Problem { Problem("\(cause); write \(syntax.usage)") }

  mutating func word(_ what: String) throws(Problem) -> String {
    guard let word = words.popFirst() else { throw misuse("\(syntax.name) needs \(what)") }
    return word.text
  }

  /// A person's or a tile's id. Ids keep their case, but `you` and `/share` are keywords.
  mutating func id() throws(Problem) -> String {
    guard !startsPair(at: words.startIndex) else { throw misuse("\(syntax.name) needs an id") }

    let id = try word("an id")
    let slash = id.utf8.firstIndex(of: UInt8(ascii: "/")) ?? id.endIndex
    let (owner, rest) = (id[..<slash], id[slash...])
    let isPublisher = owner.utf8.count == 3 && owner.lowercased() == Participant.publisherID
    guard isPublisher || !rest.isEmpty else { return id }
    return (isPublisher ? Participant.publisherID : String(owner)) + (rest.lowercased() == "/share" ? "/share" : rest)
  }

  /// A person's id, or that of a further stream which need not be known yet.
  mutating func newTileID() throws(Problem) -> String {
    let id = try id()
    if let name = TileID(id).name { try Values.checkID(name, what: "the stream's name", hint: "") }
    return id
  }

  mutating func onOrOff() throws(Problem) -> Bool { try Values.onOrOff(try word("on or off")) }

  mutating func comparison() throws(Problem) -> Rule.Comparison {
    var sign = try word("a comparison")
    if sign == "!", words.first?.isEquals == true { sign += "=" }
    let spelling: String = ["==": "=", "≤": "<=", "≥": ">="][sign] ?? sign
    guard let comparison = Rule.Comparison.allCases.first(where: { $0.sign == spelling }) else {
      throw Problem("no comparison \(sign.quotedForMessage); choose from =, <, <=, >, >=")
    }
    return comparison
  }

  /// The words up to the next `key=`, as one text, since people write `1.5 s` and `1600 x 900`.
  mutating func value(_ what: String) throws(Problem) -> String {
    let run = takeRun()
    guard !run.isEmpty else { throw misuse("\(syntax.name) needs \(what)") }
    return run.map(\.text).joined(separator: " ")
  }

  /// The next `key=value`, with the key looked up in a table.
  mutating func pair<Key>(among keys: [(String, Key)]) throws(Problem) -> (key: Key, value: ArraySlice<Word>)? {
    guard let first = words.first else { return nil }
    guard startsPair(at: words.startIndex) else { throw misuse("\(first.text.quotedForMessage) is not a key=value") }

    words.removeFirst(2)
    return (try Values.choice(first.text, kind: "option", among: keys), takeRun())
  }

  mutating func settings() throws(Problem) -> [SettingChange] {
    var settings: [SettingChange] = []
    while let (syntax, value) = try pair(among: SettingSyntax.all.map { ($0.key, $0) }) {
      settings.append(try syntax.parse(value.map(\.text).joined(separator: " ")))
    }
    return settings
  }

  /// The rest of the line as it was written, or what its quotes hold.
  mutating func text(of what: String, limit: Int) throws(Problem) -> String {
    defer { words = [] }
    let text = words.map(\.text).joined(separator: " ")
    try Values.checkLength(of: text, what: what, limit: limit)
    return text
  }

  func finish() throws(Problem) {
    if let extra = words.first { throw misuse("\(extra.text.quotedForMessage) is one word too many") }
  }

  private func startsPair(at index: Int) -> Bool {
    index + 1 < words.endIndex && words[index].kind == .plain && words[index + 1].isEquals
  }

  private mutating func takeRun() -> ArraySlice<Word> {
    let end = words.indices.first(where: startsPair(at:)) ?? words.endIndex
    defer { words = words[end...] }
    return words[..<end]
  }
}
