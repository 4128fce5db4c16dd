import GridcallText

/// One word of a line: a run of characters, a quoted text, or a sign such as `=` or `<=`.
struct Word: Equatable {
  enum Kind {
    case plain, quoted, sign
  }

  let text: String
  let kind: Kind

  var isEquals: Bool { kind == .sign && text == "=" }
}

/// Splits a line into words, and drops its comment.
struct Lexer {
  private static let doubleQuotes: Set<Unicode.Scalar> = ["\"", "“", "”", "„", "«", "»"]
  private static let singleQuotes: Set<Unicode.Scalar> = ["'", "‘", "’", "‚"]

  private let line: [Unicode.Scalar]
  private var index: Int = 0

  static func words(in line: [Unicode.Scalar]) throws(Problem) -> [Word] { try split(line).words }

  /// A line's comment, with its `#`.
  static func comment(in line: [Unicode.Scalar]) -> String? {
    guard let start = commentStart(in: line) else { return nil }
    return String(
      String.UnicodeScalarView(line[start...].filter { $0.properties.generalCategory != .control || $0 == "\t" }[...]))
  }

  /// The position of the `#` that begins a line's comment.
  static func commentStart(in line: [Unicode.Scalar]) -> Int? {
    guard line.contains("#"), let start = try? split(line).end, start < line.count else { return nil }
    return start
  }

  private static func split(_ line: [Unicode.Scalar]) throws(Problem) -> (words: [Word], end: Int) {
    var lexer = Lexer(line: line)
    var words: [Word] = []
    words.reserveCapacity(4)
    while true {
      let end = lexer.index
      while lexer.index < line.count, isBlank(line[lexer.index]) { lexer.index += 1 }
      // What touches an equals sign is its value, whatever it holds: `name=#1`, `media=a=b.png`.
      let isValue = lexer.index == end && words.last?.isEquals == true
      guard lexer.index < line.count, isValue || line[lexer.index] != "#" else { return (words, lexer.index) }
      words.append(try lexer.word(isValue: isValue))
    }
  }

  /// Spaces of every width, and the invisible characters that editors leave: byte-order marks and DOS's end of file.
  static func isBlank(_ scalar: Unicode.Scalar) -> Bool {
    guard scalar.value >= 0x80 else { return scalar == " " || (9...13).contains(scalar.value) || scalar.value == 0x1A }
    return scalar.properties.isWhitespace || scalar == "\u{FEFF}" || scalar == "\u{200B}"
  }

  private static func isSign(_ scalar: Unicode.Scalar) -> Bool {
    scalar == "=" || scalar == "<" || scalar == ">" || scalar == "≤" || scalar == "≥"
  }

  private mutating func word(isValue: Bool) throws(Problem) -> Word {
    let start = index
    let first = line[start]
    if first.value < 0x30 || first.value >= 0x80 {
      if Self.doubleQuotes.contains(first) { return try quoted(closedBy: Self.doubleQuotes) }
      if Self.singleQuotes.contains(first) { return try quoted(closedBy: Self.singleQuotes) }
    }

    let isSign = !isValue && Self.isSign(first)
    if isSign {
      index += line[(start + 1)...].first == "=" ? 2 : 1
    } else {
      while index < line.count, !Self.isBlank(line[index]), isValue || !Self.isSign(line[index]) { index += 1 }
    }
    var text = ""
    for scalar in line[start..<index] { text.unicodeScalars.append(scalar) }
    return Word(text: text, kind: isSign ? .sign : .plain)
  }

  /// A quote closes only at the end of a word, so that `'O'Brien'` works. Autocorrection may curl one end alone, so a
  /// straight quote is closed by a curly one when no straight one follows.
  private mutating func quoted(closedBy quotes: Set<Unicode.Scalar>) throws(Problem) -> Word {
    let opening = line[index]
    for closers in opening.isASCII ? [[opening], quotes] : [quotes] {
      var text = String.UnicodeScalarView()
      var position = index + 1
      while position < line.count {
        let isLast = position + 1 == line.count || Self.isBlank(line[position + 1]) || line[position + 1] == "#"
        if closers.contains(line[position]), isLast {
          index = position + 1
          guard line[index...].first != "#" || line[index...].count(where: closers.contains) == 0 else {
            throw Problem(
              "a quote ends just before a #, which would drop the rest; write \\\" for a quote within quotes")
          }
          return Word(text: String(text), kind: .quoted)
        }
        let (scalar, length) = escape(at: position) ?? (line[position], 1)
        text.append(scalar)
        position += length
      }
    }
    throw Problem(
      "a quote is never closed; end the text with \(opening.isASCII ? opening : "\"") and a space or the line's end")
  }

  /// Reads `\"`, `\\` or `\u{1B}`. Any other backslash is itself.
  private func escape(at position: Int) -> (Unicode.Scalar, Int)? {
    guard line[position] == "\\", position + 1 < line.count else { return nil }

    let rest = line[(position + 1)...].prefix(9)
    if let next = rest.first, next == "\\" || next == "\"" { return (next, 2) }
    guard rest.starts(with: ["u", "{"]), let end = rest.firstIndex(of: "}"),
      let value = UInt32(String(String.UnicodeScalarView(line[position + 3..<end])), radix: 16),
      let scalar = Unicode.Scalar(value)
    else { return nil }
    return (scalar, end - position + 1)
  }
}
