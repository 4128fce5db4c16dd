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

  /// Its part of the page. Those of a lower tier sit before it, however seats are traded.
  var tier: UInt8 = 0
  /// The N of a "+N" tile.
  var count: Int32 = 0

  /// The "+N" tile.
  package static var more: Sitter { Sitter(feed: .more, shape: .landscape, isFeatured: false, captionHeight: 0) }
}

extension Sitter {
  /// Creates a stream that belongs to no call.
  package init(shape: StreamShape, isFeatured: Bool, captionHeight: Double) {
    self.init(feed: .local, shape: shape, isFeatured: isFeatured, captionHeight: captionHeight)
  }
}

extension [Sitter] {
  /// The sitters as a layout takes them, tagged by position.
  var items: [LayoutItem] {
    indices.map { LayoutItem(shape: self[$0].shape, isFeatured: self[$0].isFeatured, tag: $0) }
  }

  /// The ratio that they all have, if they do.
  var commonRatio: Double? {
    first.flatMap { model in
      allSatisfy { $0.shape.aspectRatio == model.shape.aspectRatio } ? model.shape.aspectRatio : nil
    }
  }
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
  /// The N of a "+N" tile.
  package var count: Int = 0

  /// The stream.
  package var feed: Feed { sitter.feed }

  /// The frame less the caption.
  package var pictureArea: LayoutRect {
    LayoutRect(x: frame.x, y: frame.y, width: frame.width, height: max(0, frame.height - captionHeight))
  }

  /// The stream's shape fitted, uncropped, into the tile.
  package var picture: LayoutRect { pictureArea.fitting(sitter.shape) }

  /// Where the stream is drawn, and how much of it is lost.
  package var placement: PicturePlacement { (feed == .more ? .fit : fit).place(sitter.shape, in: pictureArea) }
}

extension Spot {
  /// Creates a spot that a program from outside has placed.
  package init(_ sitter: Sitter, in frame: LayoutRect, as role: TileRole, fit: FitMode) {
    self.init(sitter: sitter, frame: frame, role: role, fit: fit)
  }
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

extension Screenful {
  /// Creates a page that a program from outside has laid out. Its content is the screen unless it says otherwise.
  package init(of spots: [Spot], in size: LayoutSize?, _ geometry: Geometry) {
    self.init(geometry: geometry, spots: spots, contentSize: size ?? geometry.screen)
  }
}
