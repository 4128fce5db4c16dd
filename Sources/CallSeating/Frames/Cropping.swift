import CallLayout

/// How a stream goes into a tile of another shape: by the setting `fit`, or by `max-crop`.
package enum Cropping: Hashable, Sendable {
  case mode(FitMode)
  case upTo(CropLimit)
  /// As a real page has it: the video has a box of its own, which is given as shares of the tile.
  case inBox(LayoutRect, FitMode)

  /// The whole stream is shown.
  package static var never: Cropping { .mode(.fit) }

  /// Where a stream is drawn in a tile, and how much of it is lost.
  package func place(_ shape: StreamShape, in tile: LayoutRect) -> PicturePlacement {
    switch self {
    case .mode(let mode): mode.place(shape, in: tile)
    case .upTo(let limit): limit.place(shape, in: tile)
    case .inBox(let box, let mode):
      mode.place(
        shape,
        in: LayoutRect(
          x: tile.x + box.x * tile.width, y: tile.y + box.y * tile.height, width: box.width * tile.width,
          height: box.height * tile.height)
      ).clipped(to: tile)
    }
  }
}
