/// The proportions of a video stream, such as 16:9. Pixel dimensions serve as well.
public struct StreamShape: Hashable, Sendable {
  /// The horizontal term of the ratio.
  public let width: Double
  /// The vertical term of the ratio.
  public let height: Double

  /// 16:9, the shape of most cameras held level.
  public static let landscape: StreamShape = StreamShape(width: 16, height: 9)
  /// 9:16, the shape of a phone held upright.
  public static let portrait: StreamShape = StreamShape(width: 9, height: 16)

  /// The most lopsided ratio kept, which bounds every length derived from a shape.
  private static let extremeRatio: Double = 1000

  /// Creates a shape.
  ///
  /// A stream reports 0 x 0 until its first frame, so a term that is zero, negative or not finite gives 16:9.
  /// Ratios past 1000:1 and 1:1000 are held there.
  public init(width: Double, height: Double) {
    if !(width > 0 && height > 0 && width.isFinite && height.isFinite) {
      self.width = 16
      self.height = 9
    } else if width / height > Self.extremeRatio {
      self.width = Self.extremeRatio
      self.height = 1
    } else if height / width > Self.extremeRatio {
      self.width = 1
      self.height = Self.extremeRatio
    } else {
      self.width = width
      self.height = height
    }
  }

  /// The width over the height.
  public var aspectRatio: Double { width / height }

  /// The shape of the same camera turned by a quarter.
  package var turned: StreamShape { StreamShape(width: height, height: width) }

  /// Whether the two ratios differ by less than 1%, which nobody sees.
  package func isNearly(_ other: StreamShape) -> Bool { Self.areNearlyEqual(aspectRatio, other.aspectRatio) }

  static func areNearlyEqual(_ ratio: Double, _ other: Double) -> Bool { ratio < 1.01 * other && other < 1.01 * ratio }

  /// The largest size of this shape that fits, uncropped, within the given one.
  public func fitted(in bounds: LayoutSize) -> LayoutSize {
    let ratio = aspectRatio
    let bounds = bounds.sanitized
    return LayoutSize(width: min(bounds.width, bounds.height * ratio), height: min(bounds.height, bounds.width / ratio))
  }
}
