import GridcallScript
import GridcallText

/// A file to import, as UTF-8.
package struct ImportSource {
  /// The most bytes in a webhook log, which may hold a day of a whole service's calls.
  package static let mostLogBytes: Int = 512 << 20
  /// The most bytes in any other file. A day of subtitles takes about 3 MB.
  static let mostOtherBytes: Int = 32 << 20

  let name: String
  let bytes: [UInt8]

  /// Takes a file's text.
  package init(name: String, bytes: [UInt8]) {
    self.name = name
    self.bytes = bytes
  }

  /// How many bytes it has.
  package var size: Int { bytes.count }

  /// The lines without the space round them, numbered from 1.
  func lines(limit: Int = .max) -> [(number: Int, text: String)] {
    var lines: [(number: Int, text: String)] = []
    TextLines.forEach(in: limit < bytes.count ? Array(bytes[..<limit]) : bytes) { number, line in
      lines.append((number, String(String.UnicodeScalarView(line)).trimmed))
      return true
    }
    return lines
  }

  /// A refusal of the whole file.
  func failure(_ cause: String) -> ScenarioFailure { ScenarioFailure(lines: ["\(name): \(cause)"]) }

  /// Refuses the file if any of its lines is damaged.
  func require(_ faults: Faults) throws(ScenarioFailure) {
    if !faults.problems.isEmpty { throw ScenarioFailure(faults.problems, in: name) }
  }

  /// The one call that is wanted among those in the file, or a refusal that says what to pass.
  func choose(_ wanted: String?, among calls: [CallName]) throws(ScenarioFailure) -> Int {
    var matches = Array(calls.indices)
    if let wanted {
      matches = calls.indices.filter { calls[$0].id == wanted }
      if matches.isEmpty { matches = calls.indices.filter { calls[$0].alias == wanted } }
    }
    if matches.count == 1 { return matches[0] }

    let listed = matches.isEmpty ? calls : matches.map { calls[$0] }
    let cause =
      matches.isEmpty
      ? "it holds no call \((wanted ?? "").quotedForMessage)"
      : "it holds \(matches.count.groupedText) calls" + (wanted.map { " named \($0.quotedForMessage)" } ?? "")
    throw ScenarioFailure(
      lines: ["\(name): \(cause); choose one with gridcall import --call ID:"]
        + listed.prefix(20).map { "  \($0.id)  (\($0.detail))" }
        + (listed.count > 20 ? ["  and \((listed.count - 20).groupedText) more"] : []))
  }
}

/// One of the calls in a file.
struct CallName {
  let id: String
  /// Another name for it, which other calls may share.
  var alias: String?
  /// What tells it from the others.
  let detail: String
}

/// A file's damaged lines. They are never quoted, since they may hold spoken words or tokens.
struct Faults {
  private(set) var problems: [LineProblem] = []

  var isFull: Bool { problems.count >= ScenarioReader.mostProblems }

  mutating func add(_ cause: String, line: Int) {
    if !isFull { problems.append(LineProblem(line: line, problem: Problem(cause))) }
  }
}

extension StringProtocol {
  /// The text without the spaces and invisible marks at its ends.
  var trimmed: String {
    func isBlank(_ scalar: Unicode.Scalar) -> Bool {
      scalar.value <= 0x20
        || (scalar.value > 0x7F
          && (scalar.properties.isWhitespace || "\u{FEFF}\u{200B}\u{200E}\u{200F}".unicodeScalars.contains(scalar)))
    }
    var scalars = Substring(self).unicodeScalars.drop(while: isBlank)
    while scalars.last.map(isBlank) == true { scalars.removeLast() }
    return String(scalars)
  }
}
