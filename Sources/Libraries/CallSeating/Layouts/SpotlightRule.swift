import CallLayout

final class SpotlightRule: LayoutRule {
  static let shared: SpotlightRule = SpotlightRule()

  func arrange(_ items: [LayoutItem], captionHeights: () -> [Double], in geometry: Geometry) -> Arrangement {
    SpotlightLayout(minimumThumbnail: geometry.minimumTile).arrange(items, in: geometry.room)
  }

  /// Without a page size, a page is one line of thumbnails. Those are all alike, whatever their shapes.
  func capacity(beside stage: [PageItem], isStageCrowded: Bool, in geometry: Geometry) -> PageCapacity {
    var capacity = PageCapacity(beside: stage, in: geometry)
    guard let paging = geometry.paging, !stage.isEmpty else { return capacity }

    capacity.goesByShapes = false
    let layout = SpotlightLayout(minimumThumbnail: geometry.minimumTile)
    if paging.pageSize == nil,
      case .pagesAroundFeatured(let line) = layout.overflow(of: stage.layoutItems, in: geometry.room)
    {
      capacity.limit = min(capacity.limit, line)
    }
    return capacity
  }
}
