import GridcallSimulation
import GridcallText

/// Writes a design over the file that it came from. A line that says nothing about a change stays byte for byte.
package struct DesignWriter {
  /// One line of the earlier file.
  private struct Line {
    /// Nil once the line is deleted.
    var text: String?
    /// LF, CRLF or CR; empty on a last line that has none.
    let ending: String
    /// What the line says; nil for a comment or a blank.
    let step: Step?
    let items: [DesignItem]
    /// The new lines that go round it.
    var before: [String] = []
    var after: [String] = []
  }

  private static let byteOrderMark: String = "\u{FEFF}"

  private var lines: [Line]
  private let changes: DesignChanges
  /// For each key, the last line that names it. That is the one which counts.
  private var lastLines: [String: Int] = [:]
  /// For each key, the line that gives it its place among the others.
  private var placingLines: [String: Int] = [:]
  /// The new lines that have no place yet, since the file has none of their kind.
  private var appendix: [String] = []

  /// The text of a design, written over the UTF-8 of an earlier file if there is one.
  package static func text(of sheet: DesignSheet, over earlier: [UInt8] = []) -> String {
    let file = earlier.isEmpty ? "gridcall \(ScenarioReader.version)\n" : String(decoding: earlier, as: UTF8.self)
    let hasMark = file.unicodeScalars.starts(with: byteOrderMark.unicodeScalars)
    var writer = DesignWriter(sheet, over: String(file.unicodeScalars.dropFirst(hasMark ? 1 : 0)))
    guard !writer.changes.isEmpty else { return file }

    writer.changeSettings()
    for kind in DesignItem.Kind.allCases {
      if kind == .target || kind == .setting { writer.addSettings(of: kind) } else { writer.changeLines(of: kind) }
    }
    return (hasMark ? byteOrderMark : "") + writer.text
  }

  private init(_ sheet: DesignSheet, over file: String) {
    lines = Self.lines(in: file)
    changes = DesignChanges(from: DesignSheet(items: lines.flatMap(\.items)), to: sheet)
    for (index, line) in lines.enumerated() {
      for item in line.items {
        lastLines[item.key] = index
        if item.kind == .when || placingLines[item.key] == nil { placingLines[item.key] = index }
        if item.takesBarDown { placingLines[item.key] = nil }
      }
    }
  }

  private static func lines(in file: String) -> [Line] {
    let texts = file.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
    return texts.dropLast(texts.last?.isEmpty == true ? 1 : 0).map { text in
      let step = (try? Statement.parse(String(text)))?.action.map { Step(action: $0, origin: .outside, time: 0) }
      return Line(
        text: String(text), ending: String(file[text.endIndex...].prefix(1)), step: step,
        items: step.map(DesignItem.all) ?? [])
    }
  }

  /// New lines end as the file's first does, and a file without a final line break stays without.
  private var text: String {
    let usual = lines.first { !$0.ending.isEmpty }?.ending ?? "\n"
    var parts: [(text: String, ending: String)] = []
    for line in lines {
      parts += line.before.map { ($0, usual) }
      if let text = line.text { parts.append((text, line.ending.isEmpty ? usual : line.ending)) }
      parts += line.after.map { ($0, usual) }
    }
    parts += appendix.map { ($0, usual) }
    if lines.last?.ending.isEmpty == true, !parts.isEmpty { parts[parts.count - 1].ending = "" }
    return parts.map { $0.text + $0.ending }.joined()
  }

  /// Gives each changed setting its new value where that counts, and takes each removed one out of every line.
  private mutating func changeSettings() {
    for (index, line) in lines.enumerated() {
      guard let step = line.step, let kind = line.items.first?.kind, kind == .setting || kind == .target else {
        continue
      }

      let settings = step.settings.compactMap { setting -> Setting? in
        guard setting.isOfDesign else { return setting }
        guard let new = changes.new[setting.key] else { return nil }
        return lastLines[setting.key] == index && new != changes.old[setting.key] ? new.setting : setting
      }
      guard settings != step.settings else { continue }
      if let text = Self.changingWords(in: line.text ?? "", from: step.settings, to: settings) {
        lines[index].text = text
      } else {
        rewrite(index, as: settings.isEmpty ? nil : Command.set(settings).text)
      }
    }
  }

  /// A line with only the words of the changed settings replaced, so that the others stay as they were typed. It is nil
  /// if the line would then say anything but the new settings, as it may where one value is spelt like another.
  private static func changingWords(in line: String, from old: [Setting], to new: [Setting]) -> String? {
    var words = line.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
    for setting in old where !new.contains(setting) {
      let value = new.first { $0.key == setting.key }?.valueText
      if let index = words.firstIndex(where: { $0.hasPrefix("\(setting.key)=") }) {
        words.replaceSubrange(index...index, with: value.map { ["\(setting.key)=\($0)"] } ?? [])
      } else if let value, let index = words.firstIndex(of: setting.valueText) {
        words[index] = value
      }
    }

    let text = words.joined(separator: " ")
    return (try? Statement.parse(text))?.action == .command(.set(new)) ? text : nil
  }

  private mutating func addSettings(of kind: DesignItem.Kind) {
    let new = changes.written.filter { $0.kind == kind && changes.old[$0.key] == nil }
    guard !new.isEmpty else { return }

    // A target reads best as one line.
    let texts = kind == .target ? [Command.set(new.compactMap(\.setting)).text] : new.map(\.text)
    if let last = lines.lastIndex(where: { $0.items.first?.kind == kind }) {
      lines[last].after += texts
    } else {
      appendix += [""] + texts
    }
  }

  /// Changes the bars, `when` lines or rules, which each have a line to themselves.
  private mutating func changeLines(of kind: DesignItem.Kind) {
    func staysInPlace(_ item: DesignItem) -> Bool {
      changes.old[item.key] != nil && changes.new[item.key] != nil && !changes.movedKeys.contains(item.key)
    }
    let written = Set(changes.written.map(\.key))
    let leaving = changes.old.items.filter { $0.kind == kind && !staysInPlace($0) }
    // A new line takes over one that is given up at the same place, and so gets its comment.
    var vacant = Set(leaving.compactMap { placingLines[$0.key] }).sorted()[...]
    // A bar that the file puts up and takes down again must not take a new one of its name down too.
    let goneKeys = Set((leaving + changes.written.filter { $0.kind == kind && !staysInPlace($0) }).map(\.key))
    var unused = Set(lines.indices.filter { lines[$0].items.first.map { goneKeys.contains($0.key) } == true })

    var previous: Int?
    var waiting: [DesignItem] = []
    func placeWaiting(before next: Int?) {
      while let index = vacant.first, index < next ?? .max {
        vacant.removeFirst()
        guard !waiting.isEmpty, index > previous ?? -1 else { continue }
        rewrite(index, as: waiting.removeFirst().text)
        unused.remove(index)
        previous = index
      }
      let texts = waiting.map(\.text)
      waiting = []
      if let previous {
        lines[previous].after += texts
      } else if let next {
        lines[next].before += texts
      } else if !texts.isEmpty {
        appendix += [""] + texts
      }
    }

    for item in changes.new.items where item.kind == kind {
      guard staysInPlace(item), let place = placingLines[item.key], let last = lastLines[item.key] else {
        waiting.append(item)
        continue
      }
      placeWaiting(before: place)
      if written.contains(item.key) { rewrite(last, as: item.text) }
      previous = place
    }
    placeWaiting(before: nil)
    for index in unused { rewrite(index, as: nil) }
  }

  /// Puts other words on a line, or with nil none. Its indentation and its comment stay.
  private mutating func rewrite(_ index: Int, as words: String?) {
    let scalars = Array((lines[index].text ?? "").unicodeScalars)
    let commentStart = Lexer.commentStart(in: scalars) ?? scalars.count
    let indentation = String(String.UnicodeScalarView(scalars.prefix(while: Lexer.isBlank)))
    let comment = String(String.UnicodeScalarView(scalars[commentStart...]))
    guard let words else {
      lines[index].text = comment.isEmpty ? nil : indentation + comment
      return
    }

    let spaceCount = comment.isEmpty ? 0 : scalars[..<commentStart].reversed().prefix(while: Lexer.isBlank).count
    let space = String(String.UnicodeScalarView(scalars[commentStart - spaceCount..<commentStart]))
    lines[index].text = indentation + words + (comment.isEmpty || !space.isEmpty ? space : " ") + comment
  }
}
