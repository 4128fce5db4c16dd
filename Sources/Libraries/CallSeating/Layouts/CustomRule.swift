import CallLayout

/// An app's own `TileLayout`, without its type, which Embedded Swift could not keep.
final class CustomLayout: Sendable {
  fileprivate let arrange: @Sendable ([LayoutItem], LayoutSize) -> Arrangement
  /// The tag of the "+N" tile.
  fileprivate let countTag: Int

  init(countTag: Int, arrange: @escaping @Sendable ([LayoutItem], LayoutSize) -> Arrangement) {
    self.arrange = arrange
    self.countTag = countTag
  }
}

final class CustomRule: LayoutRule {
  static let shared: CustomRule = CustomRule()

  func arrange(_ items: [LayoutItem], captionHeights: () -> [Double], in geometry: Geometry) -> Arrangement {
    geometry.customLayout?.arrange(items, geometry.room) ?? MultipartyLayout().arrange(items, in: geometry.room)
  }

  /// The app's layout is given the true shapes, and its own tags.
  func draft(of items: [PageItem], in geometry: Geometry) -> Draft {
    let countTag = geometry.customLayout?.countTag ?? 0
    let given = items.map { $0.layoutItem(shape: $0.shape, tag: $0.stream == nil ? countTag : $0.tag) }
    return Draft(of: items, as: arrange(given, captionHeights: { [] }, in: geometry), in: geometry)
  }

  func capacity(beside stage: [PageItem], isStageCrowded: Bool, in geometry: Geometry) -> PageCapacity {
    PageCapacity(beside: stage, in: geometry, formsRows: false)
  }
}
