import CallLayout

extension Design.Layout {
  /// Scrolling columns of captioned pictures.
  public static let waterfall: Design.Layout = Design.Layout(WaterfallRule())
  /// Scrolling columns of pictures.
  public static let photoWall: Design.Layout = Design.Layout(PhotoWallRule())
}

private final class WaterfallRule: LayoutRule {
  private struct Captions: WaterfallMeasurer {
    let heights: [Double]

    func captionHeight(of item: LayoutItem, width: Double) -> Double { heights[item.tag] }
  }

  let name: String = "waterfall"
  let abilities: Abilities = [.scroll, .keepMargin, .showCaptions, .trade]

  func arrange(_ items: [LayoutItem], captionHeights: () -> [Double], in geometry: Geometry) -> Arrangement {
    WaterfallLayout(options: geometry.columns, measurer: Captions(heights: captionHeights())).arrange(
      items, in: geometry.room)
  }
}

private final class PhotoWallRule: LayoutRule {
  let name: String = "photo-wall"
  let abilities: Abilities = [.scroll, .keepMargin, .trade]

  func arrange(_ items: [LayoutItem], captionHeights: () -> [Double], in geometry: Geometry) -> Arrangement {
    PhotoWallLayout(options: geometry.columns).arrange(items, in: geometry.room)
  }
}
