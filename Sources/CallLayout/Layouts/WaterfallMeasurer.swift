/// Tells a waterfall how tall things are. A height that is negative or NaN reads as 0.
///
/// Keep whatever the answers depend on, such as the captions, in the value: the cache is refilled when it differs.
public protocol WaterfallMeasurer: Equatable {
  /// The height of an item's picture at a width. By default it follows the item's shape.
  func pictureHeight(of item: LayoutItem, width: Double) -> Double

  /// The height of an item's caption at a width.
  func captionHeight(of item: LayoutItem, width: Double) -> Double

  /// Not for apps to call or implement. As a requirement, the loop over all items is compiled for each measurer's own
  /// type, which makes it several times faster.
  func _slots(for items: [LayoutItem], width: Double, padding: Double) -> [LayoutRect]
}

extension WaterfallMeasurer {
  /// The height at which the item's shape has this width.
  @inlinable
  public func pictureHeight(of item: LayoutItem, width: Double) -> Double {
    width * item.shape.height / item.shape.width
  }

  /// One rectangle for each item, of which only the height is set.
  @inlinable
  public func _slots(for items: [LayoutItem], width: Double, padding: Double) -> [LayoutRect] {
    Array(unsafeUninitializedCapacity: items.count) { slots, count in
      for item in items {
        let picture = pictureHeight(of: item, width: width).asLength
        let caption = captionHeight(of: item, width: width).asLength
        slots.initializeElement(
          at: count, to: LayoutRect(x: 0, y: 0, width: 0, height: 2 * padding + picture + caption))
        count += 1
      }
    }
  }
}
