import GridcallScript

/// The design as the user would save it: its file with their own edits, and nothing from a flag or a scenario.
package struct EditedDesign: Sendable {
  /// Which of the designs that have been opened it is, counted from 0.
  package let number: Int
  /// The file's text, with the edits made.
  package var text: DesignText
  /// How many of the changes that were made to the file from outside it has taken in. Undo brings back a text that
  /// may have missed the latest.
  package var outsideChangeCount: Int = 0
  /// The designs that were open before this one, as they were left, oldest first.
  package var earlier: [EditedDesign] = []

  /// Creates a design that has just been opened.
  package init(number: Int = 0, text: DesignText = DesignText()) {
    self.number = number
    self.text = text
  }
}
