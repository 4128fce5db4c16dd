/// A margin on each side of a rectangle, in points, such as a safe area's.
public struct LayoutInsets: Hashable, Sendable {
  /// The margin at the top edge.
  public var top: Double
  /// The margin at the left edge.
  public var left: Double
  /// The margin at the bottom edge.
  public var bottom: Double
  /// The margin at the right edge.
  public var right: Double

  /// No margin at all.
  public static let zero: LayoutInsets = LayoutInsets()

  /// Creates insets. A margin that is negative or NaN reads as 0.
  public init(top: Double = 0, left: Double = 0, bottom: Double = 0, right: Double = 0) {
    self.top = top
    self.left = left
    self.bottom = bottom
    self.right = right
  }

  /// The insets with margins that are finite and not negative.
  package var sanitized: LayoutInsets {
    LayoutInsets(top: top.asLength, left: left.asLength, bottom: bottom.asLength, right: right.asLength)
  }
}
