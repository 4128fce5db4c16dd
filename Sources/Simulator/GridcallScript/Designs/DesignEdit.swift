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
