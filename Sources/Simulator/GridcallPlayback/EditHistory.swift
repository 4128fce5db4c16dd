import GridcallScript

/// The user's actions, for undo and redo.
struct EditHistory {
  struct Edit {
    let number: Int32
    /// When and where it began.
    let time: Int
    var position: Int
    /// The user's design as it was.
    let earlierDesign: EditedDesign
    /// All the steps as they were, if it changed those of the past.
    var earlierSteps: [Step]?

    /// The first step that it changed.
    var start: Int { earlierSteps == nil ? position : 0 }
  }

  /// An edit with the call as it was before that was undone.
  struct Undone {
    var edit: Edit
    /// The steps from the edit's start on.
    var steps: [Step]
    let design: EditedDesign
    let position: Int
    let time: Int
  }

  /// Each change to the past keeps a copy of all the steps, so this many steps are the most that such copies hold.
  private static let mostCopiedSteps: Int = 200_000

  /// Oldest first.
  private(set) var edits: [Edit] = []
  var undone: [Undone] = []

  var nextNumber: Int32 { (edits.last?.number ?? 0) &+ 1 }

  mutating func add(at time: Int, position: Int, earlierDesign: EditedDesign, earlierSteps: [Step]? = nil) {
    edits.append(
      Edit(number: nextNumber, time: time, position: position, earlierDesign: earlierDesign, earlierSteps: earlierSteps)
    )
    undone = []
    if earlierSteps != nil { limitCopies() }
  }

  /// The steps as they were before an edit, given those after it.
  static func steps(before edit: Edit, among steps: [Step], isLive: Bool) -> [Step] {
    if let earlier = edit.earlierSteps { return earlier }

    // A playback's later actions are undone by now, so the steps before this one are as they were.
    let start = min(edit.position, steps.count)
    // All that follows a live action is resizes, and the terminal's present size stands for them.
    return steps[..<start] + (isLive ? [] : steps[start...].filter { $0.origin != .edit(edit.number) })
  }

  /// Gives the next undo and the next redo whole copies of their steps, since the present ones are about to change.
  mutating func detach(from steps: [Step], isLive: Bool) {
    if let last = edits.last {
      edits[edits.count - 1].earlierSteps = Self.steps(before: last, among: steps, isLive: isLive)
    }
    if var next = undone.popLast() {
      next.steps = steps.prefix(next.edit.start) + next.steps
      next.edit.earlierSteps = next.edit.earlierSteps ?? steps
      undone.append(next)
    }
    limitCopies()
  }

  private mutating func limitCopies() {
    while edits.reduce(0, { $0 + ($1.earlierSteps?.count ?? 0) }) > Self.mostCopiedSteps,
      let oldest = edits.dropLast().firstIndex(where: { $0.earlierSteps != nil })
    {
      edits.removeFirst(oldest + 1)
    }
  }

  mutating func takeLast() -> Edit? { edits.popLast() }

  mutating func putBack(_ edit: Edit) { edits.append(edit) }

  /// Forgets what cannot be undone once the call's first steps, up to a time, are gone.
  mutating func forget(steps count: Int, upTo time: Int) {
    edits.removeFirst(edits.lastIndex { $0.time <= time || $0.earlierSteps != nil }.map { $0 + 1 } ?? 0)
    for index in edits.indices { edits[index].position -= count }
    undone = []
  }
}
