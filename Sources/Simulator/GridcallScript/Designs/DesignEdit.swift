import GridcallSimulation

/// One part of a design that is added, changed or deleted.
package struct DesignEdit: Equatable, Sendable {
  /// What was there; nil for an addition.
  package let old: DesignPart?
  /// What takes its place; nil for a deletion.
  package let new: DesignPart?
  /// The part that an added one comes before, since the order of bars and `when` lines matters.
  var follower: DesignPart?

  /// Creates an edit.
  package init(old: DesignPart? = nil, new: DesignPart?) {
    self.old = old
    self.new = new
  }

  /// The edit in words, with `no` before a line that has gone.
  package var text: String { new?.text ?? "no " + (old?.text ?? "") }

  /// Two edits of one design are of the same thing if they have the same subject.
  var subject: String? { (old ?? new)?.key }

  /// The `when` line with both this edit and a rival one, where each has only changed what the line sets. They clash if
  /// both have changed one setting, and then this one wins.
  func joined(with rival: DesignEdit) -> (part: DesignPart, isClash: Bool)? {
    guard let base = old?.setting?.when, let own = new?.setting?.when, let theirs = rival.new?.setting?.when,
      own.conditions == base.conditions, theirs.conditions == base.conditions,
      (base.settings + own.settings + theirs.settings).allSatisfy({ !$0.isBar && $0.role == nil })
    else { return nil }

    func changedKeys(in when: When) -> Set<String> {
      Set(
        (when.settings.filter { !base.settings.contains($0) } + base.settings.filter { !when.settings.contains($0) })
          .map(\.key))
    }
    let changed = changedKeys(in: own)
    let kept = theirs.settings.compactMap { setting in
      changed.contains(setting.key) ? own.settings.first { $0.key == setting.key } : setting
    }
    let settings = kept + own.settings.filter { changed.contains($0.key) && !kept.contains($0) }
    guard !settings.isEmpty else { return nil }
    let part = DesignPart(.command(.set([.when(When(base.conditions, then: settings))])), origin: .design(0))
    return (part, !changed.isDisjoint(with: changedKeys(in: theirs)))
  }

  /// The edits that turn some parts into others, deletions first.
  package static func all(from old: [DesignPart], to new: [DesignPart]) -> [DesignEdit] {
    let edits = DesignPart.Kind.allCases.flatMap { kind in
      let (before, after) = (old.filter { $0.kind == kind }, new.filter { $0.kind == kind })
      return kind.sharesLines ? byKey(from: before, to: after) : byPlace(from: before, to: after)
    }
    return edits.filter { $0.new == nil } + edits.filter { $0.new != nil }
  }

  private static func byKey(from old: [DesignPart], to new: [DesignPart]) -> [DesignEdit] {
    let gone = old.filter { part in !new.contains { $0.key == part.key } }
    return gone.map { DesignEdit(old: $0, new: nil) }
      + new.filter { !old.contains($0) }.map { part in DesignEdit(old: old.first { $0.key == part.key }, new: part) }
  }

  /// A line that has come just where another has gone is a change of that one.
  private static func byPlace(from old: [DesignPart], to new: [DesignPart]) -> [DesignEdit] {
    var (gone, come): (Set<Int>, Set<Int>) = ([], [])
    for change in new.difference(from: old) {
      switch change {
      case .remove(let index, _, _): gone.insert(index)
      case .insert(let index, _, _): come.insert(index)
      }
    }
    var edits: [DesignEdit] = []
    var (oldIndex, newIndex) = (0, 0)
    while oldIndex < old.count || newIndex < new.count {
      let (hasGone, hasCome) = (gone.contains(oldIndex), come.contains(newIndex))
      var edit = DesignEdit(old: hasGone ? old[oldIndex] : nil, new: hasCome ? new[newIndex] : nil)
      if hasCome { edit.follower = old.indices[oldIndex...].first { !gone.contains($0) }.map { old[$0] } }
      if hasGone || hasCome { edits.append(edit) }
      if hasGone || !hasCome { oldIndex += 1 }
      if hasCome || !hasGone { newIndex += 1 }
    }
    return edits
  }
}
