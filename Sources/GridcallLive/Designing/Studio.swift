import GridcallChecking
import GridcallPlayback
import GridcallScript
import GridcallSimulation
import GridcallText

/// Keeps the design in force, the user's draft of it and its file in step.
///
/// One rule governs saving: writing back gives the file as it is on disk, plus the user's own edits, and nothing else.
/// That is the timeline's draft. Flags and a scenario's lines are in force without being in it.
struct Studio {
  /// Whether the user has typed a line of a design, or opened a panel that shows one.
  var isDesigning: Bool = false

  /// Every design that has been opened, since undo may return to any of them.
  private var documents: [DesignDocument]

  init(file: DesignFile?, flagged: Set<String>) { documents = [DesignDocument(file, flagged: flagged)] }

  /// The draft of the design that the call was started with.
  var firstDraft: DesignDraft { DesignDraft(sheet: documents[0].sheet) }

  var paths: [String] { documents.compactMap { $0.file?.path } }

  func document(of timeline: Timeline) -> DesignDocument { documents[timeline.draft.document] }

  /// The user's edits that are in no file. Someone who only plays with the keys is not told of those.
  func unsavedChanges(in timeline: Timeline) -> [String] { unsavedChanges(in: timeline.draft) }

  /// The same for the designs that were open before, each with the name of its design.
  func changesLeftBehind(in timeline: Timeline) -> [String] {
    timeline.draft.earlier.flatMap { draft in
      unsavedChanges(in: draft).map { "\($0) (in \(documents[draft.document].file?.name ?? "the first design"))" }
    }
  }

  private func unsavedChanges(in draft: DesignDraft) -> [String] {
    let document = documents[draft.document]
    let sheet = document.updating(draft).sheet
    guard document.file != nil || isDesigning, sheet != document.sheet else { return [] }
    return DesignChanges(from: document.sheet, to: sheet).lines
  }

  /// Puts items in the place of one that is in force, as one of the user's actions. With none, that one is deleted.
  func replace(_ key: String, with items: [DesignItem], in timeline: inout Timeline) throws(Problem) {
    let document = document(of: timeline)
    var draft = document.updating(timeline.draft)
    // A flag takes its setting out of the `when` lines in force, but the file must keep it.
    let whole = draft.sheet[key] ?? draft.sheet.items.last { $0.without(document.flagged)?.key == key }
    let kept =
      whole?.key == key ? [] : whole?.setting?.when?.settings.filter { document.flagged.contains($0.key) } ?? []
    draft.sheet = draft.sheet.replacing(whole?.key ?? key, with: items.map { $0.keeping(kept) })
    try timeline.play(under: timeline.design.replacing(key, with: items), draft: draft, fileName: nil, isAction: true)
  }

  /// Makes changes to the draft and to the design in force, as one of the user's actions.
  func make(_ changes: DesignChanges, in timeline: inout Timeline) throws(Problem) {
    let document = document(of: timeline)
    var draft = document.updating(timeline.draft)
    draft.sheet = draft.sheet.applying(changes)
    try timeline.play(
      under: timeline.design.applying(changes.without(document.flagged)), draft: draft, fileName: document.file?.name,
      isAction: true)
  }

  /// Opens another design in the place of the present one, as one of the user's actions.
  mutating func load(_ file: DesignFile, in timeline: inout Timeline) throws(Problem) {
    let document = DesignDocument(file)
    var left = timeline.draft
    left.earlier = []
    var draft = DesignDraft(document: documents.count, sheet: document.sheet)
    draft.earlier = timeline.draft.earlier + [left]
    try timeline.play(
      under: document.sheet, draft: draft,
      callSteps: DesignDocument.callSteps(in: file, unlike: nil, flagged: []), fileName: file.name, isAction: true)
    documents.append(document)
  }

  /// Takes the file as it now is, with the unsaved edits on top. A fault changes nothing.
  ///
  /// An edit that the file has changed in another way is then taken back, as an action that can be undone. Those edits
  /// are returned.
  mutating func reload(_ file: DesignFile, in timeline: inout Timeline) throws(Problem) -> [String] {
    var (studio, call) = (self, timeline)
    let document = document(of: timeline)
    let edits = DesignChanges(from: document.sheet, to: document.updating(timeline.draft).sheet)
    let changes = studio.documents[timeline.draft.document].noteChanged(to: file)
    try studio.catchUp(&call)

    var overruling = call.draft.sheet
    for key in edits.keys(changedOtherwiseBy: changes) {
      overruling = overruling.replacing(key, with: changes.new[key].map { [$0] } ?? [])
    }
    let overruled = DesignChanges(from: overruling, to: call.draft.sheet)
    if !overruled.isEmpty { try studio.make(DesignChanges(from: call.draft.sheet, to: overruling), in: &call) }
    (self, timeline) = (studio, call)
    return overruled.lines
  }

  /// Takes over the documents and the draft of a copy of this studio that has gone on with another call.
  mutating func takeOver(from other: Studio, draft theirs: DesignDraft, in timeline: inout Timeline) throws(Problem) {
    self = other
    try catchUp(&timeline)
    // Each design that was opened there is an action of its own here, so that undo finds the edits to each.
    let drafts = theirs.earlier + [theirs]
    for index in drafts.indices.dropFirst(timeline.draft.earlier.count) {
      let document = documents[drafts[index].document]
      var draft = document.updating(drafts[index])
      draft.earlier = Array(drafts[..<index])
      if draft.document != timeline.draft.document {
        try timeline.play(under: draft.sheet, draft: draft, fileName: document.file?.name, isAction: true)
      } else if case let changes = DesignChanges(from: timeline.draft.sheet, to: draft.sheet), !changes.isEmpty {
        try make(changes, in: &timeline)
      }
    }
  }

  /// Puts the outside changes that the draft has missed in force, as it must after a reload, an undo or a redo.
  func catchUp(_ timeline: inout Timeline) throws(Problem) {
    let document = document(of: timeline)
    let missed = document.outsideChanges.dropFirst(timeline.draft.outsideChangeCount)
    let draft = document.updating(timeline.draft)
    let changes = DesignChanges(from: timeline.draft.sheet, to: draft.sheet).without(document.flagged)
    let callSteps = missed.flatMap(\.callSteps)
    guard !missed.isEmpty, !changes.isEmpty || !callSteps.isEmpty else {
      timeline.draft = draft
      return
    }
    try timeline.play(
      under: timeline.design.applying(changes), draft: draft, callSteps: callSteps, fileName: document.file?.name,
      isAction: false)
  }

  /// The text to save. Written back, it is the draft. Under a new name, it is the design as it stands.
  func text(writingBack: Bool, in timeline: Timeline) -> String {
    let document = document(of: timeline)
    let sheet = writingBack ? document.updating(timeline.draft).sheet : timeline.design
    return DesignWriter.text(of: sheet, over: document.file?.bytes ?? [])
  }

  /// Takes note that such a text is now in a file.
  mutating func noteSaved(as file: DesignFile, writingBack: Bool, in timeline: inout Timeline) {
    let index = timeline.draft.document
    guard !writingBack else { return documents[index].noteWrittenBack(as: file) }

    documents[index].noteWritten(from: documents[index].updating(timeline.draft), toNew: file)
    timeline.draft = documents[index].updating(timeline.draft)
  }

  /// What is in force and is not in the file: flags, a scenario's lines, the call's settings, and rules about people.
  func leftOut(in timeline: Timeline) -> [String] {
    let ownSettings = document(of: timeline).file?.steps.flatMap(\.settings) ?? []
    let settings = timeline.callSettings.filter { setting, _ in
      setting != (ownSettings.last { $0.key == setting.key } ?? .screen(nil))
    }
    let rules = timeline.stepsSoFar.filter {
      $0.rule?.isLasting == true && !$0.origin.isInDesign && DesignItem.all(in: $0).isEmpty
    }
    return additions(in: timeline) + rules.compactMap(\.text) + settings.map(Self.words)
  }

  /// What flags and a scenario's lines add to the user's design.
  func additions(in timeline: Timeline) -> [String] {
    let document = document(of: timeline)
    let own = document.updating(timeline.draft).sheet
    let unflagged = own.without(document.flagged)
    return timeline.design.items.filter { own[$0.key] != $0 && unflagged[$0.key] != $0 }.map { item in
      item.setting.map { Self.words(for: $0, from: item.step.origin) } ?? item.text
    }
  }

  private static func words(for setting: Setting, from origin: Step.Origin) -> String {
    origin == .outside ? "--\(setting.key) \(setting.valueText)" : Command.set([setting]).text
  }
}

extension DesignChanges {
  /// The changes as far as flags let them show.
  fileprivate func without(_ flagged: Set<String>) -> DesignChanges {
    flagged.isEmpty ? self : DesignChanges(from: old.without(flagged), to: new.without(flagged))
  }
}

extension DesignItem {
  /// A `when` line with further settings, unless it makes them itself. Any other item stays as it is.
  fileprivate func keeping(_ settings: [Setting]) -> DesignItem {
    guard let when = setting?.when else { return self }

    let kept = settings.filter { setting in !when.settings.contains { $0.key == setting.key } }
    let action = Step.Action.command(.set([.when(When(when.conditions, then: kept + when.settings))]))
    return DesignItem.all(in: Step(action: action, origin: step.origin, time: 0)).first ?? self
  }
}
