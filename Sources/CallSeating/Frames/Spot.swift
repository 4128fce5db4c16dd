import CallLayout

/// What a layout is told of a stream.
package struct Sitter: Hashable, Sendable {
  /// The stream.
  package let feed: Feed
  /// Its proportions.
  package let shape: StreamShape
  /// Whether it holds the stage.
  package let isFeatured: Bool
  /// The height of its caption, in a layout that has them.
  package let captionHeight: Double
}

/// A stream with its place on the screen. It is plain data, so thousands are cheap to make and to compare.
package struct Spot: Hashable, Sendable {
  /// The stream, as the layout was told of it.
  package let sitter: Sitter
  /// Where the tile goes.
  package var frame: LayoutRect
  /// The part that the tile plays.
  package let role: TileRole
  /// How the stream goes into the tile.
  package let fit: FitMode
  /// The height at the bottom of the frame that the caption takes.
  package var captionHeight: Double = 0
  /// The stacking order.
  package var z: Int = 0

  /// The stream.
  package var feed: Feed { sitter.feed }

  /// The frame less the caption.
  package var pictureArea: LayoutRect {
    LayoutRect(x: frame.x, y: frame.y, width: frame.width, height: max(0, frame.height - captionHeight))
  }

  /// The stream's shape fitted, uncropped, into the tile.
  package var picture: LayoutRect { pictureArea.fitting(sitter.shape) }

  /// Where the stream is drawn, and how much of it is lost.
  package var placement: PicturePlacement { fit.place(sitter.shape, in: pictureArea) }
}

/// Everything on one page.
package struct Screenful: Sendable {
  /// The screen and the options that it was laid out by.
  package let geometry: Geometry
  /// The tiles in seat order, with a floating self view first.
  package var spots: [Spot] = []
  /// The size of everything laid out.
  package var contentSize: LayoutSize = .zero
  /// How many streams on this page have no area: spacing has left none, or a custom layout has left them out.
  package var emptyCount: Int = 0
  /// Whether the gap would have left the tiles no room, and so was left out.
  package var dropsGap: Bool = false
  /// Differs from the last screenful's whenever anything else here does.
  package var revision: Int = 0
}
