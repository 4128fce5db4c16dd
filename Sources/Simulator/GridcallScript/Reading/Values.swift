import CallLayout
import GridcallSimulation
import GridcallText

/// Reads the values that flags, the prompt and scenarios share. Each refusal says what was wrong and what would do.
package enum Values {
  private static let timeUnits: [String: Double] = [
    "ms": 1, "msec": 1, "millisecond": 1, "milliseconds": 1,
    "s": 1000, "sec": 1000, "secs": 1000, "second": 1000, "seconds": 1000,
    "m": 60_000, "min": 60_000, "mins": 60_000, "minute": 60_000, "minutes": 60_000,
    "h": 3_600_000, "hr": 3_600_000, "hour": 3_600_000, "hours": 3_600_000,
  ]

  /// One of the listed words, in any case. An underscore or a space may stand for a hyphen.
  package static func choice<Value>(_ text: String, kind: String, among options: [(String, Value)]) throws(Problem)
    -> Value
  {
    if let exact = options.first(where: { $0.0 == text }) { return exact.1 }

    let word = keyword(text)
    guard let match = options.first(where: { $0.0 == word }) else {
      throw .unknown(kind, text, among: options.map(\.0))
    }
    return match.1
  }

  /// One of an enumeration's cases, by its name.
  package static func choice<Value: CaseIterable & RawRepresentable<String>>(_ text: String, kind: String)
    throws(Problem) -> Value
  {
    try choice(text, kind: kind, among: Value.allCases.map { ($0.rawValue, $0) })
  }

  static func onOrOff(_ text: String) throws(Problem) -> Bool {
    try choice(text, kind: "switch", among: [("on", true), ("off", false)])
  }

  /// Whether a text takes back a setting that starts without a value.
  static func isDefault(_ text: String) -> Bool { text.lowercased() == "default" }

  /// A whole number in a range.
  package static func whole(_ text: String, of what: String, in range: ClosedRange<Int>) throws(Problem) -> Int {
    // Messages write 10,000, so that must read too.
    let digits = trimmed(text[...])
    let grouped = digits.contains(",") ? Int(digits.filter { $0 != "," }) : nil
    guard let value = Int(digits) ?? (grouped?.groupedText == String(digits) ? grouped : nil), range.contains(value)
    else {
      let bounds = "\(range.lowerBound.groupedText) to \(range.upperBound.groupedText)"
      throw Problem("\(what) must be a whole number from \(bounds), not \(text.quotedForMessage)")
    }
    return value
  }

  /// The ends of a range of whole numbers, written `1..13` or `1-13`. A single number has no last.
  package static func rangeEnds(_ text: String, of what: String, in limits: ClosedRange<Int>) throws(Problem) -> (
    first: Int, last: Int?
  ) {
    let separator = ["...", "..", "…", "-", "–"].first { text.dropFirst().contains($0) } ?? ".."
    let ends = text.split(separator: separator, maxSplits: 1, omittingEmptySubsequences: false)
    let first = try whole(String(ends.first ?? ""), of: what, in: limits)
    guard ends.count == 2 else { return (first, nil) }

    let last = try whole(String(ends[1]), of: what, in: limits)
    guard first <= last else { throw Problem("the range \(text.quotedForMessage) runs backwards; write it like 1..25") }
    return (first, last)
  }

  /// A page's number. There may be one for each stream.
  package static func page(_ text: String) throws(Problem) -> Int {
    try whole(text, of: "a page", in: 1...Limits.streams)
  }

  /// A length in points, which may be 0.
  package static func length(_ text: String, of what: String) throws(Problem) -> Double {
    let limit = Limits.screenSide.upperBound
    guard let value = decimal(text[...], unit: "pt") ?? decimal(text[...]), value <= limit else {
      throw Problem(
        "\(what) must be a number of points from 0 to \(Int(limit).groupedText), not \(text.quotedForMessage)")
    }
    return value
  }

  /// A share from 0 to 1, written `25%` or `0.25`.
  package static func share(_ text: String, of what: String) throws(Problem) -> Double {
    if let percent = decimal(text[...], unit: "%"), percent <= 100 { return percent / 100 }
    guard let value = decimal(text[...]), value <= 1 else {
      throw Problem("\(what) must be a share from 0% to 100%, such as 25% or 0.25, not \(text.quotedForMessage)")
    }
    return value
  }

  /// A part of a picture, written `15%,20%,20%,45%`; nil for `none`.
  static func box(_ text: String) throws(Problem) -> LayoutRect? {
    guard text.lowercased() != "none" else { return nil }
    let parts = text.split(separator: ",", omittingEmptySubsequences: false).map { String(trimmed($0)) }
    guard parts.count == 4 else {
      throw Problem(
        "a subject must be X,Y,WIDTH,HEIGHT, such as 15%,20%,20%,45%, or none, not \(text.quotedForMessage)")
    }
    let box = LayoutRect(
      x: try share(parts[0], of: "a subject's x"), y: try share(parts[1], of: "a subject's y"),
      width: try share(parts[2], of: "a subject's width"), height: try share(parts[3], of: "a subject's height"))
    guard box.size.area > 0 else { throw Problem("the subject is empty; to forget a subject, write none") }
    guard max(box.maxX, box.maxY) <= 1 + LayoutRect.slack else {
      let sum = box.maxX > box.maxY ? "x and width" : "y and height"
      throw Problem("the subject reaches outside the picture: its \(sum) add up to more than 100%")
    }
    return box
  }

  /// A size in points, written `1600x900`.
  package static func size(_ text: String, of what: String) throws(Problem) -> LayoutSize {
    let range = Limits.screenSide
    guard let (width, height) = pair(text, separators: ["x", "X", "×", "*"]), range.contains(width),
      range.contains(height)
    else {
      throw Problem(
        "\(what) must be WIDTHxHEIGHT with each side from 1 to \(Int(range.upperBound).groupedText), "
          + "not \(text.quotedForMessage)")
    }
    return LayoutSize(width: width, height: height)
  }

  /// Four lengths in the order of CSS, written `59,0,34,0`.
  static func insets(_ text: String, of what: String) throws(Problem) -> LayoutInsets {
    let sides = try list(text).map { side throws(Problem) in try length(side, of: "each side of \(what)") }
    guard sides.count == 4 else {
      throw Problem("\(what) must be TOP,RIGHT,BOTTOM,LEFT, such as 59,0,34,0, not \(text.quotedForMessage)")
    }
    return LayoutInsets(top: sides[0], left: sides[3], bottom: sides[2], right: sides[1])
  }

  /// A shape, written `16:9` or `16/9`.
  package static func shape(_ text: String) throws(Problem) -> StreamShape {
    guard let (width, height) = pair(text, separators: [":", "/", "x", "X", "×", "∶"]), width > 0, height > 0 else {
      throw Problem("a shape must be two numbers above 0, such as 16:9, not \(text.quotedForMessage)")
    }
    guard max(width / height, height / width) <= Limits.shapeRatio else {
      let limit = Limits.shapeRatio.exactText
      throw Problem("a shape must lie between 1:\(limit) and \(limit):1, and \(text.quotedForMessage) does not")
    }
    return StreamShape(width: width, height: height)
  }

  /// A span in milliseconds, written `200ms`, `1.5 s`, `1m30s` or `1:30`.
  package static func duration(_ text: String) throws(Problem) -> Int {
    guard let total = clockTime(text) ?? unitTime(text) else {
      let hint =
        decimal(text[...]) == nil ? "write it like 200ms, 1.5s or 2m" : "give it a unit: \(text)s or \(text)ms"
      throw Problem("\(text.quotedForMessage) is not a time; \(hint)")
    }
    guard total <= Double(Limits.scenarioTime) else {
      throw Problem("a time may be at most 24 hours, not \(text.quotedForMessage)")
    }
    guard total == 0 || total >= 0.5 else {
      throw Problem("the clock counts whole milliseconds, and \(text.quotedForMessage) is less")
    }
    return Int(total.rounded())
  }

  /// A path that is the rest of a line: in quotes, or bare with its spaces. Returns nil for a blank one.
  package static func path(_ text: String) throws(Problem) -> String? {
    let bare = trimmed(text[...])
    guard let first = bare.first else { return nil }
    guard "\"'“‘".contains(first) else { return String(bare) }

    let scalars = Array(bare.unicodeScalars)
    let words = try Lexer.words(in: scalars)
    if let extra = words.dropFirst().first?.text ?? Lexer.comment(in: scalars) {
      throw Problem("\(extra.quotedForMessage) is one word too many; put the whole name in the quotes")
    }
    return words.first?.text
  }

  /// The parts of a list that commas set apart.
  package static func list(_ text: String) -> [String] {
    text.split(separator: ",", omittingEmptySubsequences: false).map { String(trimmed($0)) }
  }

  /// Refuses an id, or a stream's name, that would not read back as one word.
  static func checkID(_ text: String, what: String, hint: String) throws(Problem) {
    try checkLength(of: text, what: "an id", limit: Limits.nameLength)
    let isPlain = text.unicodeScalars.allSatisfy {
      $0.properties.isXIDContinue || $0 == "-" || $0 == "." || $0 == "@" || $0 == "+"
    }
    guard isPlain, !text.isEmpty else {
      throw Problem("\(what) \(text.quotedForMessage) may hold only letters, digits and _ - . @ +\(hint)")
    }
  }

  static func checkLength(of text: String, what: String, limit: Int) throws(Problem) {
    // One character can carry any number of combining marks, so bytes are bounded too.
    guard text.utf8.count > limit, text.utf8.count > 32 * limit || text.count > limit else { return }
    throw Problem("\(what) may have at most \(limit.groupedText) characters")
  }

  static func keyword(_ text: String) -> String {
    String(text.lowercased().map { "_ ‐‑–—".contains($0) ? "-" : $0 })
  }

  /// Digits with at most one point, and then the unit. Unlike `Double.init`, it takes no sign, NaN or hexadecimal.
  static func decimal(_ text: Substring, unit: String = "") -> Double? {
    guard unit.isEmpty || text.lowercased().hasSuffix(unit) else { return nil }

    let digits = trimmed(text.dropLast(unit.count))
    guard digits.utf8.allSatisfy({ (0x30...0x39).contains($0) || $0 == 0x2E }) else { return nil }
    return Double(digits).flatMap { $0.isFinite ? $0 : nil }
  }

  private static func trimmed(_ text: Substring) -> Substring {
    var scalars = text.unicodeScalars.drop(while: Lexer.isBlank)
    while scalars.last.map(Lexer.isBlank) == true { scalars.removeLast() }
    return Substring(scalars)
  }

  private static func pair(_ text: String, separators: [Unicode.Scalar]) -> (Double, Double)? {
    guard let middle = text.unicodeScalars.firstIndex(where: separators.contains), let first = decimal(text[..<middle]),
      let second = decimal(text[text.unicodeScalars.index(after: middle)...])
    else { return nil }
    return (first, second)
  }

  private static func clockTime(_ text: String) -> Double? {
    guard text.utf8.contains(0x3A) else { return nil }

    let parts = text.split(separator: ":", omittingEmptySubsequences: false).map { decimal($0) }
    guard parts.count <= 3, !parts.contains(nil) else { return nil }
    return parts.reduce(0) { $0 * 60 + ($1 ?? 0) } * 1000
  }

  /// Works on bytes, since `wait` is every other line of a long scenario.
  private static func unitTime(_ text: String) -> Double? {
    func isLetter(_ byte: UInt8) -> Bool { (0x61...0x7A).contains(byte | 0x20) }

    var rest: ArraySlice<UInt8> = Array(text.utf8)[...]
    var total: Double = 0
    repeat {
      let number = rest.prefix { $0 == 0x2E || (0x30...0x39).contains($0) }
      let unit = rest[number.endIndex...].drop { $0 == 0x20 }.prefix(while: isLetter)
      guard let value = Double(String(decoding: number, as: UTF8.self)) else { return nil }
      guard let scale = timeUnits[String(decoding: unit.map { $0 | 0x20 }, as: UTF8.self)] else {
        return value == 0 && number.count == text.utf8.count ? 0 : nil
      }
      total += value * scale
      rest = rest[unit.endIndex...].drop { $0 == 0x20 }
    } while !rest.isEmpty
    return total
  }
}
