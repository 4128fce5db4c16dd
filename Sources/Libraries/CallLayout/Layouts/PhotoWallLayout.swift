/// Scrolling columns of pictures without captions.
public struct PhotoWallLayout: TileLayout, Sendable {
  /// The columns, padding, inset and placement.
  public let options: ColumnOptions

  /// Creates the layout.
  public init(options: ColumnOptions = .photoWall) {
    self.options = options
  }

  /// Returns one frame for each item. Its slot has the item's shape, and the padding is taken from within that.
  public func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
    let columnWidth = options.columnWidth(in: screen)
    let heights = items.map { columnWidth * $0.shape.height / $0.shape.width }
    return options.stack(heights, in: screen, endingAt: .lowestFrame)
  }

  /// Always `.scrolls`.
  public func overflow(of items: [LayoutItem], in screen: LayoutSize) -> Overflow { .scrolls }
}
