import CallSeating
import GridcallSimulation
import GridcallText

/// Reads the words after `expect` or `always`.
struct ClaimReader {
  private static let truths: [(String, Bool)] = [
    ("yes", true), ("no", false), ("true", true), ("false", false), ("1", true), ("0", false),
  ]

  private var line: LineReader

  static func claim(in line: inout LineReader) throws(Problem) -> Rule.Claim {
    var reader = ClaimReader(line: line)
    defer { line = reader.line }
    return try reader.claim()
  }

  private mutating func claim() throws(Problem) -> Rule.Claim {
    let subject: String = try Values.choice(
      try line.word("a measure"), kind: "measure", among: Rule.subjects.map { ($0, $0) })
    if let measure = Measure(rawValue: subject) {
      guard line.words.count > 2, line.words.first?.kind != .sign, line.words.first?.text != "!" else {
        return .measure(measure, try line.comparison(), try amount(of: measure))
      }
      guard measure.takesTile else {
        throw Problem("\(subject) is of the whole screen; only smallest, face, crop and covered take a tile")
      }
      return .tile(try tile(), measure, try line.comparison(), try amount(of: measure))
    }

    if subject == "stage" {
      try equality(of: subject)
      let id = try tile()
      return .stage(id.lowercased() == Rule.nobody ? Rule.nobody : id)
    }
    let id = try tile()
    guard !line.words.isEmpty else { return .visible(id, true) }
    try equality(of: subject)
    return .visible(id, try Values.choice(try line.word("yes or no"), kind: "answer", among: Self.truths))
  }

  /// Reads an id on its own, since an equals sign after it does not make it a key.
  private mutating func tile() throws(Problem) -> String {
    var single = LineReader(words: line.words.prefix(1), syntax: line.syntax)
    line.words = line.words.dropFirst()
    let id = try single.id()
    guard id.first != "/" else {
      if let fixed = Rule.Part.fixed.first(where: { $0.id == id.lowercased() }) { return fixed.id }
      return Rule.Part.role(try RoleReader.name(String(id.dropFirst()))).id
    }
    guard id.last != "/", id.count(where: { $0 == "/" }) <= 1 else {
      throw Problem("no tile \(id.quotedForMessage); a tile is ID, ID/share or ID/NAME, or a role such as /share")
    }
    return id
  }

  private mutating func equality(of subject: String) throws(Problem) {
    guard try line.comparison() == .equal else { throw Problem("\(subject) is not a number, so it takes only =") }
  }

  private mutating func amount(of measure: Measure) throws(Problem) -> Double {
    let text = try line.value("a value")
    switch measure.unit {
    case .count: return Double(try Values.whole(text, of: measure.rawValue, in: 0...1_000_000))
    case .points: return try Values.length(text, of: measure.rawValue)
    case .share: return try Values.share(text, of: measure.rawValue)
    case .seconds: return Double(try Values.duration(text)) / 1000
    }
  }
}
