/// Crops a stream by up to some share to fill its tile, and letterboxes the rest.
///
/// A landscape picture loses only its sides, and an upright one only its top and bottom, so a face is never cut by
/// making a picture still more lopsided.
public struct CropLimit: Hashable, Sendable {
  /// The most that can be asked for. Nothing would be left of a picture that lost all of itself.
  package static var most: Double { 0.9 }

  /// The largest share of a picture that may be lost, from 0 to 0.9.
  public let share: Double

  /// 44%, which makes both 16:9 and 9:16 square.
  public static var square: CropLimit { CropLimit(0.44) }

  /// Creates a limit. A share that is negative or NaN reads as 0, and one above 0.9 as 0.9.
  public init(_ share: Double) { self.share = min(share.asLength, Self.most) }

  /// Where a stream of the given shape is drawn in a tile, and how much of it is lost.
  public func place(_ shape: StreamShape, in tile: LayoutRect) -> PicturePlacement {
    let tile = tile.sanitized
    guard tile.size.area > 0 else { return FitMode.fit.place(shape, in: tile) }

    let visible = CropRange(shape.aspectRatio, limit: share).visibleSize(in: tile.size)
    return FitMode.fill.place(shape, in: tile.centering(visible))
  }
}

/// The proportions that a picture can be cropped to, each as a width over a height.
struct CropRange {
  let whole: Double
  let narrowest: Double
  let widest: Double

  init(_ ratio: Double, limit: Double) {
    whole = ratio
    narrowest = ratio >= 1 ? ratio * (1 - limit) : ratio
    widest = ratio <= 1 ? ratio / (1 - limit) : ratio
  }

  /// The size of the part that is seen in a tile.
  func visibleSize(in tile: LayoutSize) -> LayoutSize {
    LayoutSize(width: min(tile.width, tile.height * widest), height: min(tile.height, tile.width / narrowest))
  }

  /// The shorter side of the whole picture as it is displayed in a tile, the cropped part included.
  func face(in tile: LayoutSize) -> Double {
    let visible = visibleSize(in: tile)
    return whole > 1 ? visible.height : whole < 1 ? visible.width : max(visible.width, visible.height)
  }
}
