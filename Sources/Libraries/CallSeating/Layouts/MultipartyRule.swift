import CallLayout

/// It gives the same frames whatever the shapes.
final class MultipartyRule: LayoutRule {
  static let shared: MultipartyRule = MultipartyRule()

  func arrange(_ items: [LayoutItem], captionHeights: () -> [Double], in geometry: Geometry) -> Arrangement {
    MultipartyLayout().arrange(items, in: geometry.room)
  }

  func steadyDraft(of items: [PageItem], after previous: Draft?, in geometry: Geometry) -> Draft {
    SeatTrader(previous: previous, geometry: geometry, ignoresShapes: true).traded(draft(of: items, in: geometry))
  }

  func capacity(beside stage: [PageItem], isStageCrowded: Bool, in geometry: Geometry) -> PageCapacity {
    var capacity = PageCapacity(beside: stage, in: geometry)
    capacity.goesByShapes = false
    return capacity
  }
}
