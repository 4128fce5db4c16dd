import CallLayout
import CallSeating
import GridcallText

/// What only a real page can get wrong, or leave unknown. For any other layout there is nothing in it.
package struct PageFindings: Sendable {
  /// A tile that is still shown, though its stream has ended.
  package struct LeftOver: Sendable {
    /// The tile's id.
    package let id: String
    /// Where it is.
    package let frame: LayoutRect
    /// Whether it has stayed for longer than a tile takes to fade away.
    package let isOverdue: Bool

    /// Creates one.
    package init(id: String, frame: LayoutRect, isOverdue: Bool) {
      self.id = id
      self.frame = frame
      self.isOverdue = isOverdue
    }
  }

  /// The tiles that have outlasted their streams.
  package var leftOvers: [LeftOver] = []
  /// The tiles that an element round them cuts off, partly or wholly, each with that element. Nil stands for the "+N" tile.
  package var cutOff: [(stream: StreamKey?, element: String)] = []
  /// Whether it has any tile at all.
  package var hasTiles: Bool = false
  /// How many tiles show a stream that has a larger tile too.
  package var copies: Int = 0
  /// Whether someone is missing from a list that has room left to scroll to.
  package var mayMountOnScroll: Bool = false
  /// What its owner should know, though it breaks no rule.
  package var notes: [String] = []
  /// The ids of the tiles that should show a picture, and have no video or canvas.
  package var withoutPicture: [String] = []
  /// Whether no tile says what part it plays.
  package var lacksRoles: Bool = false

  /// Creates findings of nothing.
  package init() {}

  /// What a reader of the measures should know, if anything.
  var caveat: String? {
    if let first = leftOvers.first {
      return "the page still shows \(first.id), which has gone or joined without a tile"
    }
    return withoutPicture.first.map {
      "the tile \($0.quotedForMessage) has no video or canvas that is shown, "
        + "so crop, cut, face and letterbox cannot be known"
    }
  }
}
