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
    let width = options.tileWidth(in: screen)
    let heights = items.map { item in
      let picture = measurer.pictureHeight(of: item, width: width).asLength
      let caption = measurer.captionHeight(of: item, width: width).asLength
      return 2 * options.padding + picture + caption
    }
    return options.stack(heights, in: screen, endingAt: .lowestSlot)
  }

  /// Always `.scrolls`.
  public func overflow(of items: [LayoutItem], in screen: LayoutSize) -> Overflow { .scrolls }
}

extension WaterfallLayout: Sendable where Measurer: Sendable {}
