import CallLayout
import CallSeating

/// What a browser's pixels show of one tile of a real page. In a list, it is the most that scrolling shows.
package struct Sight: Equatable, Sendable {
  /// Whether any of it is seen as the page lies now.
  package let isVisible: Bool
  /// Whether any is seen now or after scrolling.
  package let isReachable: Bool
  /// The share of its picture that is in the window and not seen.
  package let covered: Double
  /// The share of its subject that is not seen; nil if it has no subject, or no picture.
  package let cut: Double?
  /// The shorter side of the box round what is seen.
  package let side: Double
  /// The names of what lies over it.
  package let hiders: [String]
  /// A style of its own that may hide it.
  package let dimmer: String?

  /// Creates one.
  package init(
    isVisible: Bool, isReachable: Bool, covered: Double, cut: Double?, side: Double, hiders: [String], dimmer: String?
  ) {
    self.isVisible = isVisible
    self.isReachable = isReachable
    self.covered = covered
    self.cut = cut
    self.side = side
    self.hiders = hiders
    self.dimmer = dimmer
  }
}

/// A page's layout, with all else that the measures need to know of a real page. Nil stands for the "+N" tile.
package struct SeenPage: Equatable, Sendable {
  /// The frames.
  package var layout: PageLayout
  /// The part of the screen that each tile in a list scrolls through.
  package var scrollWindows: [StreamKey?: LayoutRect] = [:]
  /// What the pixels show; nil where what is seen follows from the frames. A tile that is not here cannot be seen.
  package var sights: [StreamKey?: Sight]?
  /// The tiles of a real page whose video is off, and of which it is not known how large a face would be.
  package var placeholders: Set<StreamKey?> = []

  /// Creates a page of which the frames tell all.
  package init(_ layout: PageLayout) { self.layout = layout }

  /// The tiles.
  package var tiles: [PageTile] { layout.tiles }
  /// The screen and the options.
  package var geometry: Geometry { layout.geometry }

  /// The part of a tile's frame that its list has scrolled into view.
  package func frameInView(of tile: PageTile) -> LayoutRect {
    scrollWindows[tile.stream]?.intersection(tile.frame) ?? tile.frame
  }
}
