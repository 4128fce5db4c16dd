import GridcallSimulation
import GridcallText

/// The text of a design, which is all that is kept of one that is being edited. An edit changes one line, and every
/// other stays byte for byte.
package struct DesignText: Equatable, Sendable, CustomStringConvertible {
  private static let byteOrderMark: Unicode.Scalar = "\u{FEFF}"

  private var lines: [DesignLine]
  private let hasByteOrderMark: Bool
  private let endsInBreak: Bool
  /// New lines end as the first does.
  private let usualEnding: String

  /// Takes the text of a file. Without one, it is a new design that says nothing.
  package init(_ file: String = "gridcall \(ScenarioReader.version)\n") {
    hasByteOrderMark = file.unicodeScalars.first == Self.byteOrderMark
    let text = String(file.unicodeScalars.dropFirst(hasByteOrderMark ? 1 : 0))
    let pieces = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
    let endings = pieces.dropLast().map { String(text[$0.endIndex]) }
    usualEnding = endings.first ?? "\n"
    endsInBreak = pieces.last?.isEmpty != false
    lines = zip(pieces.dropLast(endsInBreak ? 1 : 0), endings + [usualEnding]).map {
      DesignLine(String($0), ending: $1)
    }
  }

  /// The text as a file has it.
  package var description: String {
    let text = lines.map { $0.text + $0.ending }.joined().dropLast(endsInBreak ? 0 : 1)
    return (hasByteOrderMark ? String(Self.byteOrderMark) : "") + text
  }

  /// What it says itself, without its base.
  package var parts: [DesignPart] { DesignPart.inForce(after: lines.compactMap(\.step), isOverBase: hasBase) }

  /// Whether it builds on a built-in design.
  package var hasBase: Bool { lines.contains(where: \.isBase) }

  /// The edits that lead to it from an earlier text.
  package func edits(since earlier: DesignText) -> [DesignEdit] {
    self == earlier ? [] : DesignEdit.all(from: earlier.parts, to: parts)
  }

  /// Changes the line that an edit concerns. An addition is made as if it had been typed at the end of the file.
  package mutating func make(_ edit: DesignEdit) {
    let old = edit.old.flatMap { $0.kind.sharesLines || parts.contains($0) ? $0 : nil }
    guard let old else {
      if let new = edit.new { add(new, before: edit.follower) }
      return
    }
    guard let new = edit.new else { return remove(key: old.key) }
    if old.kind != new.kind || old.kind.sharesLines || new.takesBarDown {
      if old.key != new.key { remove(key: old.key) }
      return add(new, before: nil)
    }
    if old.key != new.key { remove(key: new.key) }
    if let index = lastLine(with: old.key) { rewrite(index, as: new.step.action) }
    if old.key != new.key { remove(key: old.key) }
  }

  /// Puts the parts of one line in the place of those of another. What is the base's stays, though a setting, a bar or a
  /// role of the text's own overrules it.
  package mutating func replace(_ old: [DesignPart], with new: [DesignPart]) throws(Problem) {
    let own = old.filter { $0.step.origin.base == nil }
    if own.isEmpty, let part = old.first, let base = part.step.origin.base {
      if new.isEmpty, case .bar(let name, _)? = part.setting?.form {
        return make(DesignEdit(new: DesignPart(.command(.set([.bar(named: name, nil)])), origin: .design(0))))
      }
      guard !new.isEmpty, part.kind != .rule, part.kind != .when else {
        let cure =
          part.kind == .rule ? "rules=off after use leaves out all its rules" : "a line of your own overrules it"
        throw Problem("that line belongs to \(base.name); \(cure)")
      }
    }

    // The new parts come first, so that a line which is shared keeps its place.
    let changed = own.count == 1 && own[0].kind != .role ? own[0] : nil
    for (index, part) in new.enumerated() where changed != nil || !old.contains(part) {
      make(DesignEdit(old: index == 0 ? changed : nil, new: part))
    }
    for part in own where (changed == nil || new.isEmpty) && !new.contains(where: { $0.key == part.key }) {
      make(DesignEdit(old: part, new: nil))
    }
  }

  /// Whether the text no longer has what an edit was made on, and has something else in its place.
  package func hasOvertaken(_ edit: DesignEdit) -> Bool {
    let present = parts.first { $0.key == edit.subject }
    return present != edit.old && present != edit.new && edit.new.map(parts.contains) != true
  }

  /// Makes the edits by which one's own text differs from a base, in this one, which someone else has made from that base.
  ///
  /// - Returns: The edits that clash with theirs. With `winsClashes` those are made too.
  @discardableResult
  package mutating func takeEdits(of own: DesignText, since base: DesignText, winsClashes: Bool) -> [DesignEdit] {
    let theirs = edits(since: base)
    var clashes: [DesignEdit] = []
    for edit in own.edits(since: base) {
      guard let rival = theirs.first(where: { $0.subject == edit.subject }) else {
        make(edit)
        continue
      }
      guard rival.new != edit.new else { continue }
      let joint = edit.joined(with: rival)
      if let joint, !joint.isClash || winsClashes { make(DesignEdit(old: rival.new, new: joint.part)) }
      guard joint?.isClash != false else { continue }
      clashes.append(edit)
      if winsClashes, joint == nil { make(DesignEdit(old: rival.new, new: edit.new)) }
    }
    return clashes
  }

  private mutating func add(_ part: DesignPart, before follower: DesignPart?) {
    // A `when` line that is said again moves to the end, and so does a bar that had been taken down.
    if part.kind == .when || part.takesBarDown || follower != nil || !parts.contains(where: { $0.key == part.key }) {
      remove(key: part.key)
    }
    guard !part.takesBarDown || hasBase else { return }
    if let role = part.setting?.role, part.setting?.valueText == "", parts.contains(where: { $0.setting?.role == role })
    {
      return
    }
    if let index = lastLine(with: part.key) {
      guard let settings = lines[index].step?.settings, let new = part.setting else { return }
      return rewrite(index, as: .command(.set(settings.map { $0.key == new.key ? new : $0 })))
    }

    let line = DesignLine(part.text, ending: usualEnding)
    if let next = lines.firstIndex(where: { $0.parts.contains { $0.key == follower?.key } }) {
      lines.insert(line, at: next)
    } else if let own = lines.lastIndex(where: { $0.parts.first.map(part.sharesLine) == true }) {
      let settings = (lines[own].step?.settings ?? []) + part.step.settings
      rewrite(own, as: .command(.set(settings.filter { !$0.valueText.isEmpty })))
    } else if let last = lines.lastIndex(where: { $0.parts.first?.kind == part.kind }) {
      lines.insert(line, at: last + 1)
    } else {
      lines += (lines.last?.text.isEmpty == false ? [DesignLine("", ending: usualEnding)] : []) + [line]
    }
  }

  private mutating func remove(key: String) {
    while let index = lastLine(with: key) {
      rewrite(index, as: lines[index].step?.removingDesign { $0.key == key }?.action)
    }
  }

  private func lastLine(with key: String) -> Int? { lines.lastIndex { $0.parts.contains { $0.key == key } } }

  private mutating func rewrite(_ index: Int, as action: Step.Action?) {
    lines.replaceSubrange(index...index, with: lines[index].saying(action).map { [$0] } ?? [])
  }
}
