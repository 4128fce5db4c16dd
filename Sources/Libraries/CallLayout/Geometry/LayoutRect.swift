/// A rectangle in points, with its origin at the top left.
public struct LayoutRect: Hashable, Sendable {
  /// The left edge.
  public var x: Double
  /// The top edge.
  public var y: Double
  /// The horizontal extent.
  public var width: Double
  /// The vertical extent.
  public var height: Double

  /// The empty rectangle at the origin.
  public static let zero: LayoutRect = LayoutRect(size: .zero)

  /// Creates a rectangle from its origin and extent.
  @inlinable
  public init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// Creates a rectangle at the origin.
  public init(size: LayoutSize) {
    self.init(x: 0, y: 0, width: size.width, height: size.height)
  }

  /// The right edge.
  @inlinable public var maxX: Double { x + width }
  /// The bottom edge.
  @inlinable public var maxY: Double { y + height }
  /// The width and the height.
  public var size: LayoutSize { LayoutSize(width: width, height: height) }

  /// Whether the two share any area. Touching edges do not, and an empty rectangle shares none.
  @inlinable
  public func intersects(_ other: LayoutRect) -> Bool {
    x < other.maxX && other.x < maxX && y < other.maxY && other.y < maxY
      && width > 0 && height > 0 && other.width > 0 && other.height > 0
  }

  /// The area that the two share, which is empty where they are apart.
  public func intersection(_ other: LayoutRect) -> LayoutRect {
    let left = max(x, other.x)
    let top = max(y, other.y)
    return LayoutRect(
      x: left, y: top, width: max(0, min(maxX, other.maxX) - left), height: max(0, min(maxY, other.maxY) - top))
  }

  /// Whether a point lies within the rectangle. Its left and top edges count, and the other two do not.
  public func contains(x: Double, y: Double) -> Bool { x >= self.x && x < maxX && y >= self.y && y < maxY }

  /// Whether all of another rectangle lies within this one, edges included.
  public func contains(_ other: LayoutRect) -> Bool {
    other.x >= x && other.y >= y && other.maxX <= maxX && other.maxY <= maxY
  }

  /// What is left within margins. Margins that meet leave an empty rectangle.
  public func inset(by insets: LayoutInsets) -> LayoutRect {
    let rect = sanitized
    let left = min(insets.left.asLength, rect.width)
    let top = min(insets.top.asLength, rect.height)
    return LayoutRect(
      x: rect.x + left, y: rect.y + top, width: (rect.width - left - insets.right.asLength).asLength,
      height: (rect.height - top - insets.bottom.asLength).asLength)
  }

  /// The largest rectangle of a shape that fits, centred, within this one: a tile's uncropped picture.
  public func fitting(_ shape: StreamShape) -> LayoutRect { centering(shape.fitted(in: size)) }

  /// Whether the two differ by no more than rounding does.
  package func isClose(to other: LayoutRect) -> Bool {
    max(max(abs(x - other.x), abs(y - other.y)), max(abs(width - other.width), abs(height - other.height)))
      <= Self.slack
  }

  /// The distance between the two centres.
  package func distance(to other: LayoutRect) -> Double {
    let (across, down) = (x + maxX - other.x - other.maxX, y + maxY - other.y - other.maxY)
    return (across * across + down * down).squareRoot() / 2
  }

  /// The distance in points below which a difference is rounding, not layout.
  package static var slack: Double { 1e-6 }

  /// A rectangle of the given size with the same centre.
  package func centering(_ size: LayoutSize) -> LayoutRect {
    LayoutRect(
      x: x + (width - size.width) / 2, y: y + (height - size.height) / 2, width: size.width, height: size.height)
  }

  /// The rectangle mirrored in the diagonal.
  package var transposed: LayoutRect { LayoutRect(x: y, y: x, width: height, height: width) }

  /// The rectangle with finite numbers, and no negative side.
  package var sanitized: LayoutRect {
    LayoutRect(x: x.asCoordinate, y: y.asCoordinate, width: width.asLength, height: height.asLength)
  }

  /// A quick test that `sanitized` would change nothing. NaN fails it.
  var isSane: Bool { abs(x) + abs(y) + width + height <= .longestLength && width >= 0 && height >= 0 }
}
