import GridcallSimulation
import GridcallText

/// A name as a record has it.
struct PersonName {
  let text: String

  /// What two spellings of one name share: its words, in lower case.
  var key: String { text.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ") }

  /// A looser form: the words outside brackets, in any order.
  var looseKey: String { Self.inAnyOrder(parts.outside) }

  /// The words in brackets, in any order. Zoom puts an earlier name there, and people put their company.
  var bracketKey: String { Self.inAnyOrder(parts.inside) }

  private var parts: (outside: String, inside: String) {
    var parts = (outside: "", inside: "")
    var depth = 0
    for character in text.lowercased() {
      switch character {
      case "(", "[", "（": depth += 1
      case ")", "]", "）": depth = max(0, depth - 1)
      case _ where depth == 0: parts.outside.append(character)
      default: parts.inside.append(character)
      }
    }
    return parts
  }

  private static func inAnyOrder(_ text: String) -> String {
    text.split { $0.isWhitespace || $0 == "," }.sorted().joined(separator: " ")
  }

  /// The name without addresses, links, tokens and telephone numbers; nil if nothing is left.
  var shown: String? {
    let words = text.split(whereSeparator: \.isWhitespace).filter { word in
      let isAddress =
        word.dropFirst().dropLast().contains { $0 == "@" || $0 == "＠" } || word.contains("://") || word.contains("%40")
      let isNumber = word.split { !$0.isNumber }.contains { $0.count >= 9 }
      return !isAddress && !isNumber
        && !(word.utf8.count >= 32 && word.allSatisfy(\.isASCII) && word.contains(where: \.isNumber))
    }
    let name = String(String.UnicodeScalarView(words.joined(separator: " ").unicodeScalars.prefix(Limits.nameLength)))
    let isNumber = name.count(where: \.isNumber) >= 7 && !name.contains(where: \.isLetter)
    return name.isEmpty || isNumber ? nil : name
  }
}

/// Finds people by a name that is spelled as another file spells it.
struct NameDirectory {
  private var exact: [String: [Int]] = [:]
  private var loose: [String: [Int]] = [:]
  private var bracketed: [String: [(position: Int, owner: String)]] = [:]

  init(_ people: [Attendee]) {
    for (position, person) in people.enumerated() where !person.name.isEmpty {
      for key in Set(person.allNames.union([person.name]).map { PersonName(text: $0).key }).sorted() {
        let name = PersonName(text: key)
        exact[key, default: []].append(position)
        if loose[name.looseKey]?.last != position { loose[name.looseKey, default: []].append(position) }
        if bracketed[name.bracketKey]?.last?.position != position {
          bracketed[name.bracketKey, default: []].append((position, name.looseKey))
        }
      }
    }
  }

  /// The positions of those who have the name, or failing that a form of it.
  func matches(for text: String) -> [Int] {
    let name = PersonName(text: text)
    if let same = exact[name.key] { return same }
    guard !name.looseKey.isEmpty else { return [] }
    if let alike = loose[name.looseKey] { return alike }
    // What several people have in brackets is a company, and not an earlier name.
    let renamed = bracketed[name.looseKey] ?? []
    return Set(renamed.map(\.owner)).count == 1 ? renamed.map(\.position) : []
  }
}

/// Gives people ids that read well in a scenario: a first name where that is enough.
struct IDMaker {
  /// The words that mean something else where an id may stand.
  private var taken: Set<String> = [Participant.publisherID, "auto", "none"]
  private var counts: [String: Int] = [:]

  mutating func id(for name: String) -> String {
    let words = name.lowercased().unicodeScalars.split {
      !$0.properties.isXIDContinue || $0.properties.isDefaultIgnorableCodePoint
    }
    .map { String(String.UnicodeScalarView($0.prefix(32))) }
    let full = words.isEmpty ? "person" : words.prefix(3).joined(separator: "-")
    var id = words.first.flatMap { $0.count > 1 && !taken.contains($0) ? $0 : nil } ?? full
    while !taken.insert(id).inserted {
      counts[full, default: 1] += 1
      id = "\(full)-\(counts[full, default: 1])"
    }
    return id
  }
}
