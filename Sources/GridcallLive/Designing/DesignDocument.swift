import GridcallScript
import GridcallSimulation

/// A design that has been opened, with what is known of its file. Undo does not change it, as it does not change the disk.
struct DesignDocument {
  /// A change that the user did not make by a key, such as one in another editor.
  struct OutsideChange {
    let changes: DesignChanges
    /// The changed lines that belong to the call, such as `screen`.
    var callSteps: [Step] = []
  }

  /// The file as it was last read or written; nil for a design that has none.
  private(set) var file: DesignFile?
  /// What the file says.
  private(set) var sheet: DesignSheet
  /// The keys of the settings that were given as flags, which win over the file.
  private(set) var flagged: Set<String>
  /// Oldest first.
  private(set) var outsideChanges: [OutsideChange] = []

  init(_ file: DesignFile?, flagged: Set<String> = []) {
    self.file = file
    self.flagged = flagged
    sheet = DesignSheet(file?.steps ?? [])
  }

  /// The lines of a file that belong to the call and not to its design, but for those that an earlier one had too.
  static func callSteps(in file: DesignFile, unlike earlier: DesignFile?, flagged: Set<String>) -> [Step] {
    let known = earlier?.steps.flatMap(\.settings) ?? []
    return file.steps.compactMap { step in
      let settings = step.settings.filter { !$0.isOfDesign && !known.contains($0) && !flagged.contains($0.key) }
      return settings.isEmpty ? nil : Step(action: .command(.set(settings)), origin: step.origin, time: 0)
    }
  }

  /// A draft with the outside changes that it has missed. Where both have changed something, the draft's edit stays.
  func updating(_ draft: DesignDraft) -> DesignDraft {
    var draft = draft
    for missed in outsideChanges.dropFirst(draft.outsideChangeCount) {
      draft.sheet = missed.changes.new.applying(DesignChanges(from: missed.changes.old, to: draft.sheet))
    }
    draft.outsideChangeCount = outsideChanges.count
    return draft
  }

  /// Takes the file as someone else has changed it, and returns those changes.
  mutating func noteChanged(to new: DesignFile) -> DesignChanges {
    let changes = DesignChanges(from: sheet, to: DesignSheet(new.steps))
    outsideChanges.append(
      OutsideChange(changes: changes, callSteps: Self.callSteps(in: new, unlike: file, flagged: flagged)))
    (file, sheet) = (new, changes.new)
    return changes
  }

  /// Takes the file that a draft has been written back to.
  mutating func noteWrittenBack(as new: DesignFile) { (file, sheet) = (new, DesignSheet(new.steps)) }

  /// Takes a file of another name. What flags and a scenario had added to the draft is in it too.
  mutating func noteWritten(from draft: DesignDraft, toNew new: DesignFile) {
    noteWrittenBack(as: new)
    outsideChanges.append(OutsideChange(changes: DesignChanges(from: draft.sheet, to: sheet)))
    flagged = []
  }
}
