import CallLayout

final class WaterfallRule: LayoutRule {
  private struct CaptionHeights: WaterfallMeasurer {
    let heights: [Double]

    func captionHeight(of item: LayoutItem, width: Double) -> Double { heights[item.tag] }
  }

  static let shared: WaterfallRule = WaterfallRule()

  func arrange(_ items: [LayoutItem], captionHeights: () -> [Double], in geometry: Geometry) -> Arrangement {
    WaterfallLayout(options: geometry.columns, measurer: CaptionHeights(heights: captionHeights())).arrange(
      items, in: geometry.room)
  }
}

final class PhotoWallRule: LayoutRule {
  static let shared: PhotoWallRule = PhotoWallRule()

  func arrange(_ items: [LayoutItem], captionHeights: () -> [Double], in geometry: Geometry) -> Arrangement {
    PhotoWallLayout(options: geometry.columns).arrange(items, in: geometry.room)
  }
}
