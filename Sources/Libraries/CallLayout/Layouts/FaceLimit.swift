/// How large the tiles beside a stage may be, so that the stage looks like one.
struct FaceLimit {
  /// A face off the stage is at most this share of the smallest face on it.
  private static let usualShare: Double = 2.0 / 3
  /// A wide tile can look as large as a square one with a larger face, so it has at most this share of the area too.
  private static let usualArea: Double = 0.5
  /// For its tile to have the least size, a face may be this share of the smallest picture on the stage. Shapes within
  /// 1% count as one.
  private static let greatestShare: Double = 0.98

  /// The smallest face on the stage; infinite where it has only shares.
  var stageFace: Double = .infinity
  /// The shorter side of the smallest picture on the stage, shares included.
  var stagePicture: Double = .infinity
  /// The area of the smallest tile on the stage.
  var stageArea: Double = .infinity
  /// Whether the tiles lie beside the stage, and not above or below it.
  let isBeside: Bool
  /// How a camera goes into its tile.
  let cropping: Cropping

  /// Takes account of the smallest picture in some tiles of the stage.
  mutating func note(picture: Double, in tile: LayoutSize, isShare: Bool) {
    if !isShare { stageFace = min(stageFace, picture) }
    stagePicture = min(stagePicture, picture)
    stageArea = min(stageArea, tile.area)
  }

  /// The scale, up to 1, that brings tiles of some size within the limit.
  func scale(of tile: LayoutSize, for mix: PictureMix, least: LayoutSize) -> Double {
    let largest = mix.faces(in: tile, by: cropping).largest
    guard largest > 0 else { return 1 }

    let usual = min(Self.usualShare * stageFace / largest, (Self.usualArea * stageArea / tile.area).squareRoot())
    let atLeastSize = max(least.width / tile.width, least.height / tile.height)
    return min(1, max(usual, atLeastSize), Self.greatestShare * stagePicture / largest)
  }
}
