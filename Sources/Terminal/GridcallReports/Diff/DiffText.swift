import GridcallChecking
import GridcallText

/// A comparison of designs for a terminal, or for a comment on a pull request.
package struct DiffText {
  /// A comment has room for so many drawings. Later cases have only their words.
  private static let mostDrawn: Int = 12
  private static let width: Int = 80

  private let report: DiffReport
  private let isASCII: Bool

  /// Creates the text of a report.
  package init(_ report: DiffReport, isASCII: Bool) {
    self.report = report
    self.isASCII = isASCII
  }

  /// For a terminal.
  package var lines: [String] {
    let title = isASCII ? report.title.split(separator: "→").joined(separator: "->") : report.title
    var lines = Self.wrapped("\(title): \(report.summary)")
    if !report.patch.isEmpty { lines += [""] + report.patch }
    for (index, (title, found)) in report.found.enumerated() {
      lines += ["", DisplayText(title).description]
      lines += Self.words(of: found).flatMap { Self.wrapped($0, indent: "  ") }
      if index < Self.mostDrawn { lines += sketches(of: found) }
    }
    return lines + [""] + closing.flatMap { Self.wrapped($0) }
  }

  /// In Markdown. No line inside a fence is made of backticks alone, so nothing there can end it.
  package var markdown: [String] {
    var lines = ["### " + Self.escaped(report.title), "", report.summary]
    if !report.patch.isEmpty { lines += Self.fence(report.patch, language: "diff") }
    for (index, (title, found)) in report.found.enumerated() {
      lines += ["", "#### " + Self.escaped(title), ""]
      lines += Self.words(of: found).map { "- " + Self.escaped($0) }
      if index < Self.mostDrawn { lines += Self.fence(Array(sketches(of: found).dropFirst()), language: "text") }
    }
    return lines + closing.flatMap { ["", Self.escaped($0)] }
  }

  private var closing: [String] { report.notes + [report.tried] }

  private static func fence(_ lines: [String], language: String) -> [String] {
    ["", "```" + language] + lines + ["```"]
  }

  private func sketches(of found: DiffCase) -> [String] {
    let sides = [("before", found.before), ("after", found.after)]
    return Sketch.sideBySide(sides.map { ($0, Sketch($1, columns: 38, rows: 14, isASCII: isASCII)) }, width: Self.width)
  }

  private static func words(of found: DiffCase) -> [String] {
    let steps = found.story.count > 6 ? ["…"] + found.story.suffix(5) : found.story
    return (steps.isEmpty ? [] : ["For example, on \(found.screen): \(steps.joined(separator: "; "))."])
      + found.changes.map(\.asSentence)
  }

  private static func wrapped(_ text: String, indent: String = "") -> [String] {
    DisplayText(text).wrapped(to: width - indent.count).map { indent + $0.description }
  }

  /// As references to characters, which Markdown takes for neither markup nor a link.
  private static func escaped(_ text: String) -> String {
    DisplayText(text).description.unicodeScalars.map { scalar in
      scalar == "@"
        ? "@&#8203;" : "\\`*_[]<>&~|#$!".unicodeScalars.contains(scalar) ? "&#\(scalar.value);" : String(scalar)
    }.joined()
  }
}
