import GridcallSimulation

/// One line of a design's text, with what it says.
struct DesignLine: Equatable, Sendable {
  let text: String
  /// LF, CRLF or CR.
  let ending: String
  /// Nil for a comment, a blank, the version or the base.
  let step: Step?
  /// Whether it is the `use` line.
  let isBase: Bool

  init(_ text: String, ending: String) {
    self.text = text
    self.ending = ending
    let statement = try? Statement.parse(text)
    isBase = if case .use? = statement { true } else { false }
    step = statement?.action.map { Step(action: $0, origin: .design(0), time: 0) }
  }

  var parts: [DesignPart] { step?.designParts ?? [] }

  /// The line as it says something else, or with nil nothing. Its indentation and its comment stay, and so do the
  /// words of the settings that have not changed. It is nil if nothing is left.
  func saying(_ action: Step.Action?) -> DesignLine? {
    let new = action.map { Step(action: $0, origin: .design(0), time: 0) }
    if let new, case let line = changingWords(to: new), line.step == new { return line }

    let scalars = Array(text.unicodeScalars)
    let commentStart = Lexer.commentStart(in: scalars) ?? scalars.count
    let indentation = String(String.UnicodeScalarView(scalars.prefix(while: Lexer.isBlank)))
    let comment = String(String.UnicodeScalarView(scalars[commentStart...]))
    guard let words = new?.text else {
      return comment.isEmpty ? nil : DesignLine(indentation + comment, ending: ending)
    }
    let spaceCount =
      comment.isEmpty ? 0 : max(1, scalars[..<commentStart].reversed().prefix(while: Lexer.isBlank).count)
    return DesignLine(indentation + words + String(repeating: " ", count: spaceCount) + comment, ending: ending)
  }

  /// Where one value is spelt like another, the result may say something else, and so the caller must read it.
  private func changingWords(to new: Step) -> DesignLine {
    func settings(of step: Step?) -> [SettingChange] { step?.settings.flatMap { $0.when?.settings ?? [$0] } ?? [] }
    var words = text.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
    for old in settings(of: step) where !settings(of: new).contains(old) {
      let value = settings(of: new).first { $0.key == old.key }?.valueText
      if let index = words.firstIndex(where: { $0.hasPrefix("\(old.word)=") }) {
        words.replaceSubrange(index...index, with: value.map { ["\(old.word)=\($0)"] } ?? [])
      } else if let value, let index = words.firstIndex(of: old.valueText) {
        words[index] = value
      }
    }
    return DesignLine(words.joined(separator: " "), ending: ending)
  }
}
