import CallLayout

/// A stream or the "+N" with its place on the screen. It is plain data, so thousands are cheap to make and to compare.
package struct PageTile: Hashable, Sendable {
  /// What the layout was told of it.
  package let item: PageItem
  /// Where the tile goes.
  package var frame: LayoutRect
  /// The part that the tile plays.
  package let role: TileRole
  /// How the stream goes into the tile.
  package let fit: Cropping
  /// The height at the bottom of the frame that the caption takes.
  package let captionHeight: Double
  /// The stacking order.
  package let z: Int

  /// Where the people are in its picture, if that is known.
  package private(set) var subject: Subject?
  private var followsSubject: Bool = false

  /// Creates a tile.
  package init(
    _ item: PageItem, in frame: LayoutRect, as role: TileRole, fit: Cropping, captionHeight: Double = 0, z: Int
  ) {
    self.item = item
    self.frame = frame
    self.role = role
    self.fit = fit
    self.captionHeight = captionHeight
    self.z = z
  }

  /// The stream, or nil for the "+N" tile.
  package var stream: StreamKey? { item.stream }

  /// The N of a "+N" tile.
  package var count: Int? { if case .count(let count) = item.content { count } else { nil } }

  /// The frame less the caption.
  package var pictureArea: LayoutRect {
    LayoutRect(x: frame.x, y: frame.y, width: frame.width, height: max(0, frame.height - captionHeight))
  }

  /// The stream's shape fitted, uncropped, into the tile, or into what is shown of a picture that is placed already.
  package var picture: LayoutRect {
    if case .fixed(let placed) = fit {
      placed.visibleFrame.fitting(item.shape)
    } else {
      pictureArea.fitting(item.shape)
    }
  }

  /// Where the stream is drawn, and how much of it is lost.
  package var placement: PicturePlacement {
    let centred = fit.place(item.shape, in: pictureArea)
    return followsSubject ? subject?.framing(centred) ?? centred : centred
  }
  /// Where the subject lies, whether or not it is seen there.
  package var subjectFrame: LayoutRect? { subject?.frame(in: placement.frame) }

  fileprivate mutating func show(_ subject: Subject, by framing: Design.Framing) {
    self.subject = subject
    if case .fixed = fit { return }
    followsSubject = framing == .subject
  }
}

/// Everything on one page. Comparing it with an unchanged copy takes no time, since the two share their array.
package struct PageLayout: Equatable, Sendable {
  /// The screen and the options that it was laid out by.
  package let geometry: Geometry
  /// The tiles in seat order, with a floating self view first.
  package var tiles: [PageTile]
  /// The size of everything laid out.
  package let contentSize: LayoutSize
  /// How many streams on this page have no area: spacing has left none, or a custom layout has left them out.
  package var emptyCount: Int = 0
  /// Whether the gap would have left the tiles no room, and so was left out.
  package var dropsGap: Bool = false

  /// Creates a page. Its content is the screen unless a size is given.
  package init(_ tiles: [PageTile], contentSize: LayoutSize? = nil, geometry: Geometry) {
    self.geometry = geometry
    self.tiles = tiles
    self.contentSize = contentSize ?? geometry.screen
  }

  /// Gives each tile its stream's subject, which changes no frame.
  package mutating func showSubjects(of roster: Roster) {
    guard !roster.subjects.isEmpty else { return }
    for index in tiles.indices {
      if let subject = roster.subject(of: tiles[index].stream) { tiles[index].show(subject, by: geometry.framing) }
    }
  }

  /// The tile of a stream, if it is on this page.
  package func tile(of stream: StreamKey) -> PageTile? { tiles.first { $0.stream == stream } }
}
