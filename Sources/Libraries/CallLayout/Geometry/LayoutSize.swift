/// A width and a height, in points.
public struct LayoutSize: Hashable, Sendable {
  /// The horizontal extent.
  public var width: Double
  /// The vertical extent.
  public var height: Double

  /// The size with no extent.
  public static let zero: LayoutSize = LayoutSize(width: 0, height: 0)

  /// Creates a size. Layouts read a side that is negative or NaN as 0, and one above 10^12 as 10^12.
  public init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }

  /// The size turned by a quarter.
  package var transposed: LayoutSize { LayoutSize(width: height, height: width) }

  /// The lesser of the width and the height.
  package var shorterSide: Double { min(width, height) }

  /// The width times the height.
  package var area: Double { width * height }

  /// The size with sides that are finite and not negative.
  package var sanitized: LayoutSize { LayoutSize(width: width.asLength, height: height.asLength) }
}
