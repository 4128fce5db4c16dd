import CallSeating
import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallKeys
import GridcallScript
import GridcallSimulation
import GridcallText

/// Something that only the program's edge can do.
package enum Request: Equatable {
  case save(path: String, replaces: Bool)
  case loadDesign(String)
  /// Without a path, the design goes back to its own file.
  case saveDesign(path: String?, replaces: Bool)
  case editDesign(path: String)
  /// Brings back the edits that were unsaved when a terminal closed.
  case recover
  /// Looks for a call that breaks a design, with some options for `explore`.
  case search(design: String, options: [String])
  case quit
}

/// Carries out what the user asks of the call and its design, and words the answer.
struct UserActions {
  var editor: Editor
  var designs: OpenDesigns
  /// The answer to the last key.
  var notice: Notice?
  var requests: [Request] = []
  /// Whether the last key was a quit that unsaved changes held up.
  var isAskingToQuit: Bool = false
  /// The rules about people that a scenario's file holds.
  var savedRules: Set<Rule> = []
  /// While a find is played, the rules about people that were typed in the user's own call.
  var rulesSetAside: [Rule]?

  var call: Call { editor.timeline.run.call }
  /// The design's file, as it was last read or written.
  var designFile: DesignFile? { designs.file(of: editor.timeline.design) }

  /// The user's work that is in no file: on the designs that were open before, and last on this one.
  var unsavedWork: [UnsavedWork] {
    let present = editor.timeline.design
    var all = (present.earlier + [present]).map {
      UnsavedWork(
        design: designs.file(of: $0), isInView: $0.number == present.number, edits: designs.unsavedEdits(of: $0))
    }
    all[all.count - 1].rules = ((rulesSetAside ?? []) + editor.timeline.typedRulesAboutPeople).filter {
      !savedRules.contains($0)
    }
    return all.filter { !$0.lines.isEmpty }
  }

  mutating func act(_ action: KeyAction.Person) throws(Problem) {
    guard let command = action.command(selecting: editor.navigator.selection, in: call) else {
      notice = Notice(action.advice)
      return
    }
    try perform(command)
  }

  mutating func act(_ action: KeyAction.Layout) throws(Problem) {
    let layout = call.design.layout
    guard let command = action.command(in: call.session, layout: layout) else {
      notice = Notice("that key sets an option that \(layout.name) does not have")
      return
    }

    if command == .set([.layout(.custom)]), call.provider != nil { editor.timeline.restartProvider() }
    try perform(command)
    if action.needsAnnouncing, notice == nil, case .set(let settings) = command, let setting = settings.first {
      notice = Notice("\(setting.key) \(setting.valueText)")
    }
  }

  mutating func perform(_ command: Command, continuesEdit: Bool = false) throws(Problem) {
    if case .set(let settings) = command, needsRereading(settings) {
      try replace([], with: .command(command))
    } else if let trouble = try editor.perform(command, continuesEdit: continuesEdit) {
      notice = Notice(trouble.summary, isError: true)
    }
    if case .set(let settings) = command, let words = call.override(of: settings) { notice = Notice(words) }
  }

  /// Whether a change must hold from the call's start, for the screen to be what the design's text now gives. A change
  /// to a flag or over a base also changes `when` lines, a role is cast as people join, and a find is mended only if its
  /// whole call passes.
  private func needsRereading(_ settings: [SettingChange]) -> Bool {
    guard settings.allSatisfy(\.belongsInDesignText) else { return false }
    let timeline = editor.timeline
    let overrulesFlag = designFile != nil && !timeline.flaggedKeys.isDisjoint(with: settings.map(\.key))
    let namesRole = settings.contains { $0.role != nil || $0.when?.namesRole == true }
    return rulesSetAside != nil || timeline.design.text.hasBase || overrulesFlag || namesRole
  }

  mutating func run(_ statement: Statement) throws(Problem) {
    if !statement.designParts.isEmpty { designs.isDesigning = true }

    switch statement {
    case .command(let command):
      try perform(command)
      guard case .set(let settings) = command else { return }
      let layouts = [call.design.layout]
      notice = notice ?? settings.lazy.compactMap { $0.note(ifIgnoredBy: layouts, as: $0.key) }.first.map { Notice($0) }
      // A target changes nothing on the screen, so nothing else would show that it was taken.
      if settings.contains(where: \.isTarget) { notice = Notice("F, W and explore now cover this target") }
    case .wait(let time): editor.timeline.skip(time)
    case .at(let time): editor.timeline.skip(try Statement.wait(until: time, from: editor.timeline.now))
    case .rule(let rule):
      let standing = try editor.add(rule)
      if let standing, !standing.holds {
        notice = Notice(
          "kept as a target, though it does not hold: got \(standing.got); R shows the rules, u takes it back",
          isError: true)
      } else if let reason = standing?.untestedReason {
        notice = Notice("kept, but not tested yet: " + reason)
      } else {
        notice = Notice((standing?.isInForce == false ? "not in force now: " : "holds: ") + rule.text)
      }
    case .use(let base): throw Problem("use begins a design's file; here, write design \(base.name)")
    case .version: break
    }
  }

  /// Moves a setting up or down where it is decided: in the `when` that is in force, or else in the design itself.
  mutating func step(_ setting: SettingRow, by steps: Int, in winner: DesignPart?) throws(Problem) {
    let value = setting.value(steps: steps, from: call.design)
    guard value != setting.value(call.design) else { return }

    let change = setting.change(to: value)
    guard let winner, let when = winner.setting?.when else { return try perform(.set([change])) }

    // A base's line cannot be changed, and so a line of the design's own overrules it.
    let isOwn = winner.step.origin.base == nil
    let new = When(when.conditions, then: isOwn ? when.settings.map { $0.key == change.key ? change : $0 } : [change])
    try replace(isOwn ? [winner] : [], with: .command(.set([.when(new)])))
  }

  /// Puts a line in the place of some parts of the design, or with nil deletes those.
  mutating func replace(_ old: [DesignPart], with statement: Statement?) throws(Problem) {
    let parts = statement?.designParts ?? []
    guard statement == nil || !parts.isEmpty else { throw Problem("that is no line of a design; the old one stays") }

    var design = editor.timeline.design
    try design.text.replace(old, with: parts)
    try editor.timeline.play(under: design, named: nil, replacing: Set((old + parts).map(\.key)), isAction: true)
    if statement == nil { notice = Notice("deleted: \(old.text); u brings it back") }
  }

  /// Makes the edits of an earlier run again, and returns whether all of its work is back.
  ///
  /// Where the file has since changed the same thing, it wins, as it would have then.
  mutating func recover(_ work: UnsavedWork) throws(Problem) -> Bool {
    var (whole, yielding) = (editor.timeline.design, editor.timeline.design)
    let clashes = work.edits.filter(whole.text.hasOvertaken)
    for edit in work.edits {
      whole.text.make(edit)
      if !clashes.contains(edit) { yielding.text.make(edit) }
    }
    try editor.timeline.play(under: whole, named: nil, isAction: true)
    designs.isDesigning = true

    var waiting: [String] = []
    for rule in work.rules {
      do { _ = try editor.add(rule) } catch { waiting.append(rule.text) }
    }
    if !clashes.isEmpty {
      yielding.text.takeEdits(of: editor.timeline.design.text, since: whole.text, winsClashes: true)
      try editor.timeline.play(under: yielding, named: nil, isAction: true)
    }

    let count = work.lines.count - waiting.count - clashes.count
    let lost = clashes.isEmpty ? "" : "; the file overrules your \(clashes.map(\.text).listed), and u undoes that"
    let rest = waiting.isEmpty ? "" : "; left in the file, for want of the person: \(waiting.listed)"
    notice = Notice("brought back \(count.counting("unsaved change")); Ctrl-S saves the design" + rest + lost)
    return waiting.isEmpty
  }

  mutating func load(_ file: DesignFile) throws(Problem) {
    let lost = designs.unsavedEdits(of: editor.timeline.design)
    try designs.load(file, in: &editor.timeline)
    notice = Notice(
      "loaded \(file.name)"
        + (lost.isEmpty ? "" : "; u brings back the design before, with \(lost.count.counting("unsaved change"))"))
  }

  /// Returns the user's edits that the file overrules.
  mutating func reload(_ file: DesignFile) throws(Problem) -> [String] {
    let lost = try designs.reload(file, in: &editor.timeline).map(\.text)
    let kept = designs.unsavedEdits(of: editor.timeline.design).count
    let words = [
      "reloaded \(file.name)", kept > 0 ? "kept \(kept.counting("unsaved change"))" : nil,
      lost.isEmpty ? nil : "the file overrules your \(lost.listed), and u undoes that",
    ]
    notice = Notice(words.compactMap { $0 }.joined(separator: "; "), isAside: lost.isEmpty)
    return lost
  }

  /// Without a path, the design goes back to its own file.
  mutating func saveDesign(to path: String?, replaces: Bool) throws(Problem) {
    guard path != nil || designFile?.path != nil else {
      throw Problem("save-design needs a file; write save-design FILE")
    }
    requests.append(.saveDesign(path: path, replaces: replaces))
  }

  /// Takes over what was done to the design while another call was played: edits, and files that were loaded or saved.
  mutating func takeDesign(from other: UserActions) throws(Problem) {
    designs = other.designs
    try designs.adopt(other.editor.timeline.design, in: &editor.timeline)
  }

  /// The file's own changes are none of the user's actions, so they stay in force.
  mutating func undo() throws(Problem) {
    notice = Notice(editor.undo() ? "undone" : "nothing to undo")
    try designs.catchUp(&editor.timeline)
  }

  mutating func redo() throws(Problem) {
    notice = Notice(editor.timeline.redo() ? "redone" : "nothing to redo")
    try designs.catchUp(&editor.timeline)
  }

  /// Unsaved work holds the first quit up.
  mutating func quit() {
    guard let work = unsavedWork.last, !isAskingToQuit else { return requests.append(.quit) }
    isAskingToQuit = true
    let changes = work.edits.count.counting("unsaved change")
    let words =
      if work.edits.isEmpty {
        "only this call holds \(work.rules.map(\.text).listed): :save FILE keeps it"
      } else if work.isInView {
        "the design has \(changes): Ctrl-S saves it"
      } else {
        "an earlier design has \(changes): u returns to it"
      }
    notice = Notice(words + ", and q again quits", isError: true)
  }

  mutating func editFile() throws(Problem) {
    guard let path = designFile?.path else {
      throw Problem("the design has no file yet; Ctrl-S saves it to one")
    }
    requests.append(.editDesign(path: path))
  }

  mutating func search(beside wall: Wall) throws(Problem) {
    guard editor.timeline.partsInForce.contains(where: { $0.kind == .rule }) else {
      throw Problem("the design has no rule to break; add one, such as :always face >= 96")
    }
    let options = ScreensToCover(of: editor.timeline).searchOptions(wall: wall.screens, isWallNamed: wall.isNamed)
    requests.append(.search(design: editor.timeline.searchText, options: options))
  }
}
