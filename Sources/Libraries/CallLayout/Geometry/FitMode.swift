/// How a stream goes into a tile of another shape.
public enum FitMode: Hashable, Sendable {
  /// Crops the stream to cover the tile.
  case fill
  /// Shows the whole stream, with bars beside or above it.
  case fit
  /// Fills when that loses at most a quarter of the picture, and fits otherwise.
  case auto

  /// The limit by which tiles are shaped for it. That of `auto` leaves a margin, since a tile that is snapped to pixels
  /// must still be filled.
  package var cropLimit: CropLimit {
    switch self {
    case .fill: .square
    case .fit: CropLimit(0)
    case .auto: CropLimit(0.23)
    }
  }

  /// Where a stream of the given shape is drawn in a tile, and how much of it is lost. An empty tile loses nothing.
  public func place(_ shape: StreamShape, in tile: LayoutRect) -> PicturePlacement {
    let tile = tile.sanitized
    let fitted = tile.fitting(shape)
    let whole = PicturePlacement(frame: fitted, visibleFrame: fitted, lostShare: 0)
    guard tile.size.area > 0, self != .fit else { return whole }

    let lostShare: Double = 1 - fitted.size.area / tile.size.area
    guard lostShare > .tolerance, self == .fill || lostShare <= 0.25 + .tolerance else { return whole }

    let cover = LayoutSize(
      width: max(tile.width, tile.height * shape.aspectRatio), height: max(tile.height, tile.width / shape.aspectRatio))
    return PicturePlacement(frame: tile.centering(cover), visibleFrame: tile, lostShare: lostShare)
  }
}

/// A stream placed in a tile.
public struct PicturePlacement: Hashable, Sendable {
  /// The frame of the whole picture. It reaches past the tile when the picture is cropped.
  public let frame: LayoutRect
  /// The part of `frame` that lies within the tile.
  public let visibleFrame: LayoutRect
  /// The share of the picture's area that is cropped away, from 0 to 1.
  public let lostShare: Double

}

extension PicturePlacement {
  /// Creates the placement of a picture of which only what lies within a window is seen.
  package init(_ frame: LayoutRect, seenThrough window: LayoutRect) {
    let visible = frame.intersection(window)
    let lost = frame.size.area > 0 ? 1 - visible.size.area / frame.size.area : 0
    self.init(frame: frame, visibleFrame: visible, lostShare: lost > .tolerance ? lost : 0)
  }
}
