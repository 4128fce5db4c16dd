import GridcallScript
import GridcallText

/// The user's edits to one design that are in no file.
package struct UnsavedWork {
  /// The design's file, as it was last read or written.
  package let design: DesignFile?
  /// Whether it is the design in view, and not one that was open before.
  package let isInView: Bool
  let edits: [DesignEdit]
  /// The rules that were typed about a person, which only a scenario can hold.
  var rules: [Rule] = []

  /// The work in words, a line for each edit.
  package var lines: [String] { edits.map(\.text) + rules.map(\.text) }

  /// The work as the lines of a file that `init(text:)` reads. A line that has gone or changed has `no` before it.
  package var text: String {
    let edited = edits.flatMap { [$0.old.map { "no " + $0.text }, $0.new?.text].compactMap { $0 } }
    return (edited + rules.map(\.text)).map { $0 + "\n" }.joined()
  }
}

extension UnsavedWork {
  /// Reads such a file.
  package init(text: String) throws(Problem) {
    var (edits, rules): ([DesignEdit], [Rule]) = ([], [])
    var gone: DesignPart?
    for line in text.split(whereSeparator: \.isNewline) {
      let isGone = line.hasPrefix("no ")
      guard let statement = try Statement.parse(String(line.dropFirst(isGone ? 3 : 0))) else { continue }
      if case .rule(let rule) = statement, statement.designParts.isEmpty { rules.append(rule) }
      for part in statement.designParts {
        let isChange = !isGone && gone?.kind == part.kind
        if let gone, !isChange { edits.append(DesignEdit(old: gone, new: nil)) }
        if !isGone { edits.append(DesignEdit(old: isChange ? gone : nil, new: part)) }
        gone = isGone ? part : nil
      }
    }
    self.init(
      design: nil, isInView: true, edits: edits + (gone.map { [DesignEdit(old: $0, new: nil)] } ?? []), rules: rules)
  }
}
