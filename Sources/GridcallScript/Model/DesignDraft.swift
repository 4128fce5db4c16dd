/// The design as the user would save it: its file with their own edits, and nothing from a flag or a scenario.
package struct DesignDraft: Sendable {
  /// Which of the designs that have been opened it is, counted from 0.
  package let document: Int
  /// The file's items, with the edits made.
  package var sheet: DesignSheet
  /// How many of the changes that were made to the file from outside it has taken in. Undo brings back a draft that
  /// may have missed the latest.
  package var outsideChangeCount: Int = 0
  /// The drafts of the designs that were open before this one, as they were left, oldest first.
  package var earlier: [DesignDraft] = []

  /// Creates the draft of a design that has just been opened.
  package init(document: Int = 0, sheet: DesignSheet = DesignSheet()) {
    self.document = document
    self.sheet = sheet
  }
}
