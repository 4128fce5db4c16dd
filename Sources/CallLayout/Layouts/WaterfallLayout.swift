/// Scrolling columns of pictures, each with a caption below it.
public struct WaterfallLayout<Measurer: WaterfallMeasurer>: TileLayout {
  /// The columns, padding, inset and placement.
  public let options: ColumnOptions
  /// The source of picture and caption heights.
  public let measurer: Measurer

  /// Creates the layout.
  public init(options: ColumnOptions = .waterfall, measurer: Measurer) {
    self.options = options
    self.measurer = measurer
  }

  /// Returns one frame for each item, as tall as its picture and its caption together.
  public func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
    let width: Double = options.tileWidth(in: screen)
    let padding: Double = options.padding
    var heights: [Double] = Array(repeating: 0, count: items.count)
    // A closure that captured the generic measurer would copy it for every item.
    for index in items.indices {
      let item: LayoutItem = items[index]
      heights[index] =
        2 * padding + measurer.pictureHeight(of: item, width: width).asLength
        + measurer.captionHeight(of: item, width: width).asLength
    }
    return options.stack(slotHeights: heights, in: screen, endingAt: .lowestSlot)
  }

  /// Always `.scrolls`.
  public func overflow(of items: [LayoutItem], in screen: LayoutSize) -> Overflow { .scrolls }
}

extension WaterfallLayout: Sendable where Measurer: Sendable {}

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
  @inlinable
  public func pictureHeight(of item: LayoutItem, width: Double) -> Double {
    width * item.shape.height / item.shape.width
  }
}
