/// How a stream goes into a tile of another shape: by the setting `fit`, or by `max-crop`.
package enum Cropping: Hashable, Sendable {
  case mode(FitMode)
  case upTo(CropLimit)
  /// Something else has placed the picture already.
  indirect case fixed(PicturePlacement)
  /// The whole stream is shown.
  package static var never: Cropping { .mode(.fit) }

  /// Where a stream is drawn in a tile, and how much of it is lost.
  package func place(_ shape: StreamShape, in tile: LayoutRect) -> PicturePlacement {
    switch self {
    case .mode(let mode): return mode.place(shape, in: tile)
    case .upTo(let limit): return limit.place(shape, in: tile)
    case .fixed(let placement): return placement
    }
  }
}
