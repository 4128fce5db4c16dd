import CallSeating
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
  /// Looks for a call that breaks a design, with some options for `explore`.
  case search(design: String, options: [String])
  case quit
}

/// Carries out what the user asks of the call and its design, and words the answer.
struct Workbench {
  var editor: Editor
  var studio: Studio
  /// The answer to the last key.
  var notice: Notice?
  var requests: [Request] = []
  /// Whether the last key was a quit that unsaved changes held up.
  var isAskingToQuit: Bool = false

  var call: Call { editor.timeline.run.call }
  /// The design's file, as it was last read or written.
  var designFile: DesignFile? { studio.document(of: editor.timeline).file }

  /// The user's edits that are in no file, to this design and to those that were open before it.
  var allUnsavedChanges: [String] {
    studio.changesLeftBehind(in: editor.timeline) + studio.unsavedChanges(in: editor.timeline)
  }

  mutating func act(_ action: KeyAction.Person) throws(Problem) {
    guard let command = action.command(selecting: editor.navigator.selection, in: call.session) else {
      notice = Notice("select a tile to pin, with Tab, the arrows or a click")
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
    if let trouble = try editor.perform(command, continuesEdit: continuesEdit) {
      notice = Notice(trouble.summary, isError: true)
    }
    if case .set(let settings) = command, let words = call.override(of: settings) { notice = Notice(words) }
  }

  mutating func run(_ statement: Statement) throws(Problem) {
    let step = statement.action.map { Step(action: $0, origin: .outside, time: 0) }
    if step.map(DesignItem.all)?.isEmpty == false { studio.isDesigning = true }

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
    case .version: break
    }
  }

  /// Moves a setting up or down where it is decided: in the `when` that is in force, or else in the design itself.
  mutating func step(_ setting: DesignSetting, by steps: Int, in winner: DesignItem?) throws(Problem) {
    let value = setting.value(steps: steps, from: call.design)
    guard value != setting.value(call.design) else { return }

    let change = setting.change(to: value)
    guard let winner, let when = winner.setting?.when else { return try perform(.set([change])) }

    let new = When(when.conditions, then: when.settings.map { $0.key == change.key ? change : $0 })
    try replace(winner.key, with: .command(.set([.when(new)])))
  }

  /// Puts a line in the place of one of the design's items, or with nil deletes that.
  mutating func replace(_ key: String, with statement: Statement?) throws(Problem) {
    let items = statement?.action.map { DesignItem.all(in: Step(action: $0, origin: .edit(0), time: 0)) } ?? []
    guard statement == nil || !items.isEmpty else { throw Problem("that is no line of a design; the old one stays") }
    guard let old = editor.timeline.design[key] else { return }

    try studio.replace(key, with: items, in: &editor.timeline)
    if statement == nil { notice = Notice("deleted: \(old.text); u brings it back") }
  }

  mutating func load(_ file: DesignFile) throws(Problem) {
    let lost = studio.unsavedChanges(in: editor.timeline)
    try studio.load(file, in: &editor.timeline)
    notice = Notice(
      "loaded \(file.name)"
        + (lost.isEmpty ? "" : "; u brings back the design before, with \(lost.count.counting("unsaved change"))"))
  }

  /// Returns the user's edits that the file overrules.
  mutating func reload(_ file: DesignFile) throws(Problem) -> [String] {
    let lost = try studio.reload(file, in: &editor.timeline)
    let kept = studio.unsavedChanges(in: editor.timeline).count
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
  mutating func takeDesign(from other: Workbench) throws(Problem) {
    try studio.takeOver(from: other.studio, draft: other.editor.timeline.draft, in: &editor.timeline)
  }

  /// The file's own changes are none of the user's actions, so they stay in force.
  mutating func undo() throws(Problem) {
    notice = Notice(editor.undo() ? "undone" : "nothing to undo")
    try studio.catchUp(&editor.timeline)
  }

  mutating func redo() throws(Problem) {
    notice = Notice(editor.timeline.redo() ? "redone" : "nothing to redo")
    try studio.catchUp(&editor.timeline)
  }

  /// An unsaved change to the design holds the first quit up.
  mutating func quit() {
    let count = allUnsavedChanges.count
    guard count > 0, !isAskingToQuit else { return requests.append(.quit) }

    isAskingToQuit = true
    let changes = count.counting("unsaved change")
    let isInView = !studio.unsavedChanges(in: editor.timeline).isEmpty
    let words =
      isInView ? "the design has \(changes): Ctrl-S saves it" : "an earlier design has \(changes): u returns to it"
    notice = Notice(words + ", and q again quits", isError: true)
  }

  mutating func editFile() throws(Problem) {
    guard let path = designFile?.path else {
      throw Problem("the design has no file yet; Ctrl-S saves it to one")
    }
    requests.append(.editDesign(path: path))
  }

  mutating func search(beside wall: Wall) throws(Problem) {
    let sheet = editor.timeline.design
    guard sheet.items.contains(where: { $0.kind == .rule }) else {
      throw Problem("the design has no rule to break; add one, such as :always face >= 96")
    }
    let options = Reach(of: editor.timeline).searchOptions(wall: wall.screens, isWallNamed: wall.isNamed)
    requests.append(.search(design: DesignWriter.text(of: sheet), options: options))
  }
}
