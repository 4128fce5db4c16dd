/// One cue of WebVTT or SRT. Of its text it keeps only what may be a speaker's name.
struct Cue {
  /// The places where transcripts put a name.
  enum Place {
    /// `<v Ana>`, or Webex's `1 "Ana" (1001)` above the times. Nothing but a name stands there.
    case tag
    /// `Ana: text`, at the start or after a dash.
    case beforeColon
    /// `(Ana)`, as Google Meet's captions have it.
    case inBrackets
    /// A line above the text, as in Teams' Word document.
    case firstLine
  }

  /// More than ever speak in one cue.
  private static let mostLabels: Int = 16

  let line: Int
  let timing: CueTiming
  private var labels: [Place: [String]] = [:]
  private var firstLine: String?

  /// `above` is the line before the times.
  init(line: Int, timing: CueTiming, above: String) {
    self.line = line
    self.timing = timing
    let rest = above.drop(while: \.isNumber)
    if above.first?.isNumber == true, rest.hasPrefix(" \""), rest.last == ")", case let quoted = rest.dropFirst(2),
      let end = quoted.lastIndex(of: "\"")
    {
      add(quoted[..<end], at: .tag)
    }
  }

  subscript(place: Place) -> [String] { labels[place] ?? [] }

  mutating func read(_ line: String) {
    for tag in line.split(separator: "<", omittingEmptySubsequences: false).dropFirst() {
      guard tag.first == "v", let next = tag.dropFirst().first, next == "." || next.isWhitespace,
        let end = tag.firstIndex(of: ">")
      else { continue }
      add(tag[..<end].drop { !$0.isWhitespace }, at: .tag)
    }

    let plain = Markup.withoutTags(line.prefix(300)).trimmed
    let text = plain.replacing("&gt;", with: ">").drop { "->– ".contains($0) }
    guard !text.isEmpty else { return }
    if firstLine == nil || plain.hasPrefix("-"), let colon = Self.colon(in: text) {
      add(text[..<colon], at: .beforeColon)
    }
    if text.first == "(",
      let end = text.last == ")" ? text.indices.last : firstLine == nil ? text.firstIndex(of: ")") : nil
    {
      add(text[..<end].dropFirst(), at: .inBrackets)
    }
    if let firstLine { add(firstLine[...], at: .firstLine) } else { firstLine = plain }
  }

  private static func colon(in text: Substring) -> Substring.Index? {
    text.indices.first { text[$0] == "：" || (text[$0] == ":" && text[$0...].dropFirst().first?.isWhitespace != false) }
  }

  private mutating func add(_ text: Substring, at place: Place) {
    let name = Markup.name(text)
    guard !name.isEmpty, self[place].count < Self.mostLabels, !self[place].contains(name) else { return }
    labels[place, default: []].append(name)
  }
}
