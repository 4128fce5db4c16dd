/// Tells a waterfall how tall things are. A height that is negative or NaN reads as 0.
///
/// Keep whatever the answers depend on, such as the captions, in the value: the cache is refilled when it differs.
public protocol WaterfallMeasurer: Equatable {
  /// The height of an item's picture at a width. By default it follows the item's shape.
  func pictureHeight(of item: LayoutItem, width: Double) -> Double

  /// The height of an item's caption at a width.
  func captionHeight(of item: LayoutItem, width: Double) -> Double

}

extension WaterfallMeasurer {
  /// The height at which the item's shape has this width.
  public func pictureHeight(of item: LayoutItem, width: Double) -> Double {
    width * item.shape.height / item.shape.width
  }
}
