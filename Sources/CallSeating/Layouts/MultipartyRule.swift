import CallLayout

extension Design.Layout {
  /// Two columns of equal rows, as in OpenTok's multiparty sample.
  public static let multiparty: Design.Layout = Design.Layout(MultipartyRule())
}

/// It gives the same frames whatever the shapes.
private final class MultipartyRule: LayoutRule {
  let name: String = "multiparty"
  let abilities: Abilities = [.page, .trade]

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
