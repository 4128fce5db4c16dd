import GridcallCanvas
import GridcallKeys
import GridcallScript
import GridcallText

/// The line editor behind `:`, with its history.
struct Prompt {
  /// What a key at the prompt comes to.
  enum Response {
    case editing
    case offering([String])
    /// A line, with the parts of the design that it is to replace.
    case entered(String, replacing: [DesignPart])
  }

  /// Bounds on memory that no typist meets.
  private static let longestLine: Int = 8192
  private static let longestHistory: Int = 200

  var isOpen: Bool = false

  private var replaced: [DesignPart] = []
  private var line: [Unicode.Scalar] = []
  private var cursor: Int = 0
  private var history: [String] = []
  /// Which entry of the history is shown, and the unfinished line that it replaced.
  private var recalled: (index: Int, draft: String)?

  var before: String { String(String.UnicodeScalarView(line[..<cursor])) }
  var after: String { String(String.UnicodeScalarView(line[cursor...])) }

  /// Opens the prompt with a line to finish, which may be to take the place of a part of the design.
  mutating func open(with text: String, replacing parts: [DesignPart] = []) {
    close()
    insert(text)
    replaced = parts
    isOpen = true
  }

  /// As many candidates as fit in some lines of a width, and how many more there are.
  static func listing(_ candidates: [String], width: Int, rows: Int) -> String {
    func text(_ count: Int) -> String {
      (candidates.prefix(count) + (count < candidates.count ? ["(\(candidates.count - count) more)"] : [])).joined(
        separator: "  ")
    }
    let counts = (0...min(candidates.count, width * rows / 3)).reversed()
    return text(counts.first { DisplayText(text($0)).wrapped(to: width).count <= rows } ?? 0)
  }

  /// Takes a key. `ids` and `roles` are what to complete from.
  mutating func handle(_ key: Key, ids: @autoclosure () -> [String], roles: [String]) -> Response {
    switch key {
    case .enter:
      let replaced = replaced
      return .entered(submit(), replacing: replaced)
    case .backspace where line.isEmpty, .escape, .control("g"): close()
    case .tab:
      let candidates = complete(ids: ids(), roles: roles)
      if !candidates.isEmpty { return .offering(candidates) }
    default: edit(key)
    }
    return .editing
  }

  /// Opens the prompt with pasted text at the cursor, and returns the lines that the text completes. What follows its
  /// last line break is left to edit.
  mutating func paste(_ text: String) -> [String] {
    let clean = String(
      text.map { $0.isNewline ? "\n" : $0.unicodeScalars.first?.properties.generalCategory == .control ? " " : $0 })
    let lines = (before + clean).split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    line.removeFirst(cursor)
    cursor = 0
    insert(lines.last ?? "")
    isOpen = !line.isEmpty
    return lines.dropLast()
  }

  /// As in a shell, a word is a run of letters and digits.
  private static func isInWord(_ scalar: Unicode.Scalar) -> Bool { scalar.properties.isXIDContinue }

  private var wordStart: Int { line[..<cursor].reversed().drop { !Self.isInWord($0) }.drop(while: Self.isInWord).count }
  private var wordEnd: Int { line[cursor...].drop { !Self.isInWord($0) }.drop(while: Self.isInWord).startIndex }

  private mutating func edit(_ key: Key) {
    switch key {
    case .character(let scalar): insert(String(scalar))
    case .left, .control("b"): cursor -= before.last?.unicodeScalars.count ?? 0
    case .right, .control("f"): cursor += after.first?.unicodeScalars.count ?? 0
    case .home, .control("a"): cursor = 0
    case .end, .control("e"): cursor = line.count
    case .backspace: erase(from: cursor - (before.last?.unicodeScalars.count ?? 0))
    case .delete, .control("d"): line.removeSubrange(cursor..<cursor + (after.first?.unicodeScalars.count ?? 0))
    case .control("u"): erase(from: 0)
    case .control("k"): line.removeSubrange(cursor...)
    case .control("w"): erase(from: line[..<cursor].reversed().drop { $0 == " " }.drop { $0 != " " }.count)
    case .alt("b"): cursor = wordStart
    case .alt("f"): cursor = wordEnd
    case .alt("d"): line.removeSubrange(cursor..<wordEnd)
    case .alt("\u{7F}"): erase(from: wordStart)
    case .up, .control("p"): recall(by: -1)
    case .down, .control("n"): recall(by: 1)
    default: break
    }
  }

  /// Extends the word before the cursor as far as the candidates agree, and returns them if there are several.
  private mutating func complete(ids: [String], roles: [String]) -> [String] {
    let candidates = Completion.candidates(for: before, ids: ids, roles: roles)
    guard let first = candidates.first else { return [] }

    let shared = candidates.reduce(first) { String(zip($0, $1).prefix { $0 == $1 }.map(\.0)) }
    let typed = Completion.lastWord(of: before)
    if shared.count >= typed.count {
      erase(from: cursor - typed.unicodeScalars.count)
      insert(shared + (candidates.count == 1 && first.last != "=" ? " " : ""))
    }
    return candidates.count > 1 ? candidates : []
  }

  /// Empties the editor, and returns the line, which joins the history.
  private mutating func submit() -> String {
    let text = before + after
    if !text.allSatisfy(\.isWhitespace), history.last != text {
      history = history.suffix(Self.longestHistory - 1) + [text]
    }
    close()
    return text
  }

  private mutating func close() {
    isOpen = false
    line = []
    cursor = 0
    recalled = nil
    replaced = []
  }

  private mutating func insert(_ text: String) {
    let text = String(text.unicodeScalars.prefix(max(0, Self.longestLine - line.count)))
    line.insert(contentsOf: text.unicodeScalars, at: cursor)
    cursor += text.unicodeScalars.count
  }

  private mutating func erase(from start: Int) {
    line.removeSubrange(start..<cursor)
    cursor = start
  }

  private mutating func recall(by step: Int) {
    let (current, draft) = recalled ?? (history.count, before + after)
    let index = current + step
    guard (0...history.count).contains(index) else { return }

    line = Array((index < history.count ? history[index] : draft).unicodeScalars)
    cursor = line.count
    recalled = index < history.count ? (index, draft) : nil
  }
}
