/// How a stream goes into a tile of another shape: by the setting `fit`, or by `max-crop`.
package enum Cropping: Hashable, Sendable {
  /// Where a picture lies in its box along one axis, as by CSS's `object-position`.
  package struct Position: Hashable, Sendable {
    /// A share of the room that the picture has to slide in, where 0.5 is the middle.
    let slide: Double
    /// How much further it is moved, as a share of the box.
    let shift: Double

    /// Creates the position.
    package init(slide: Double, shift: Double) {
      self.slide = slide
      self.shift = shift
    }
  }

  case mode(FitMode)
  case upTo(CropLimit)
  /// As a real page has it: the video has a box of its own, which is given as shares of the tile.
  case inBox(LayoutRect, FitMode, across: Position, down: Position)

  /// The whole stream is shown.
  package static var never: Cropping { .mode(.fit) }

  /// Where a stream is drawn in a tile, and how much of it is lost.
  package func place(_ shape: StreamShape, in tile: LayoutRect) -> PicturePlacement {
    switch self {
    case .mode(let mode): return mode.place(shape, in: tile)
    case .upTo(let limit): return limit.place(shape, in: tile)
    case .inBox(let shares, let mode, let across, let down):
      let box = LayoutRect(
        x: tile.x + shares.x * tile.width, y: tile.y + shares.y * tile.height, width: shares.width * tile.width,
        height: shares.height * tile.height)
      var frame = mode.place(shape, in: box).frame
      frame.x = box.x + across.slide * (box.width - frame.width) + across.shift * box.width
      frame.y = box.y + down.slide * (box.height - frame.height) + down.shift * box.height
      return PicturePlacement(frame, seenThrough: box.intersection(tile))
    }
  }
}
