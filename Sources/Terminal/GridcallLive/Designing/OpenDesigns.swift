import GridcallPlayback
import GridcallScript
import GridcallText

/// The files of the designs that have been opened. It keeps the timeline's text in step with them.
///
/// Undo changes nothing here, as it changes nothing on the disk.
struct OpenDesigns {
  private struct Entry {
    /// The file as it was last read or written; nil for a design that has none.
    var file: DesignFile?
    /// The changes that the user did not make by a key, such as those in another editor, oldest first.
    var outsideChanges: [(old: DesignText, new: DesignText)] = []
    var savedText: DesignText

    init(_ file: DesignFile?) {
      self.file = file
      savedText = file.map { DesignText($0.text) } ?? DesignText()
    }

    /// A design with the outside changes that it has missed. Where both have changed something, the user's edit stays.
    func updating(_ design: EditedDesign) -> EditedDesign {
      var design = design
      for (old, var new) in outsideChanges.dropFirst(design.outsideChangeCount) {
        new.takeEdits(of: design.text, since: old, winsClashes: true)
        design.text = new
      }
      design.outsideChangeCount = outsideChanges.count
      return design
    }
  }

  /// Whether the user has typed a line of a design, or opened a panel that shows one.
  var isDesigning: Bool = false
  private var entries: [Entry]

  init(_ file: DesignFile?) { entries = [Entry(file)] }

  /// The design that the call was started with.
  var first: EditedDesign { EditedDesign(text: entries[0].savedText) }

  func file(of design: EditedDesign) -> DesignFile? { entries[design.number].file }

  /// The user's edits that are in no file. Someone who only plays with the keys is not told of those.
  func unsavedEdits(of design: EditedDesign) -> [DesignEdit] {
    let entry = entries[design.number]
    return entry.file != nil || isDesigning ? entry.updating(design).text.edits(since: entry.savedText) : []
  }

  /// Opens another design in the place of the present one, as one of the user's actions.
  mutating func load(_ file: DesignFile, in timeline: inout Timeline) throws(Problem) {
    let entry = Entry(file)
    var left = timeline.design
    left.earlier = []
    var design = EditedDesign(number: entries.count, text: entry.savedText)
    design.earlier = timeline.design.earlier + [left]
    try timeline.play(under: design, named: file.name, isAction: true)
    entries.append(entry)
  }

  /// Takes the file as it now is, with the unsaved edits on top. A fault changes nothing.
  ///
  /// An edit that clashes with the file is then taken back, as an action that can be undone. Those edits are returned.
  mutating func reload(_ file: DesignFile, in timeline: inout Timeline) throws(Problem) -> [DesignEdit] {
    var (entry, call) = (entries[timeline.design.number], timeline)
    let (old, new) = (entry.savedText, DesignText(file.text))
    var yielding = new
    let clashes = yielding.takeEdits(of: entry.updating(call.design).text, since: old, winsClashes: false)
    entry.outsideChanges.append((old, new))
    (entry.file, entry.savedText) = (file, new)

    var design = entry.updating(call.design)
    try call.play(under: design, named: file.name, isAction: false)
    if !clashes.isEmpty {
      design.text = yielding
      try call.play(under: design, named: file.name, isAction: true)
    }
    (entries[design.number], timeline) = (entry, call)
    return clashes
  }

  /// Puts the outside changes that the text has missed in force, as it must after an undo or a redo.
  func catchUp(_ timeline: inout Timeline) throws(Problem) {
    let entry = entries[timeline.design.number]
    guard timeline.design.outsideChangeCount < entry.outsideChanges.count else { return }
    try timeline.play(under: entry.updating(timeline.design), named: entry.file?.name, isAction: false)
  }

  /// Puts in force what was done to the designs while another call was played.
  func adopt(_ theirs: EditedDesign, in timeline: inout Timeline) throws(Problem) {
    try catchUp(&timeline)
    // Each design that was opened there is an action of its own here, so that undo finds the edits to each.
    let designs = theirs.earlier + [theirs]
    for index in designs.indices.dropFirst(timeline.design.earlier.count) {
      var design = entries[designs[index].number].updating(designs[index])
      design.earlier = Array(designs[..<index])
      guard design.number != timeline.design.number || design.text != timeline.design.text else { continue }
      try timeline.play(under: design, named: file(of: design)?.name, isAction: true)
    }
  }

  /// Takes note that the design is now in a file. A new one also holds what flags and a scenario had added.
  mutating func noteSaved(as file: DesignFile, in timeline: inout Timeline) {
    let (number, text) = (timeline.design.number, DesignText(file.text))
    if text.description != timeline.design.text.description {
      entries[number].outsideChanges.append((timeline.design.text, text))
    }
    (entries[number].file, entries[number].savedText) = (file, text)
    timeline.design = entries[number].updating(timeline.design)
  }
}
