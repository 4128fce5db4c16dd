import CallLayout

/// All that is particular to one layout: how it arranges a page, how many tiles that holds, how it keeps seats steady,
/// and how its last page matches the first. Only the first of these must be written; the others have plain defaults.
///
/// A rule has no state. It is a class only because Embedded Swift has existentials for nothing else.
protocol LayoutRule: AnyObject, Sendable {
  /// The frames of some items in the room that the bars leave. Each item's tag is its position.
  func arrange(_ items: [LayoutItem], captionHeights: () -> [Double], in geometry: Geometry) -> Arrangement

  /// Lays out a page of a call.
  func draft(of items: [PageItem], in geometry: Geometry) -> Draft

  /// Lays out a page so that the tiles of the one before it move as little as they can.
  func steadyDraft(of items: [PageItem], after previous: Draft?, in geometry: Geometry) -> Draft

  /// The last page, with tiles that are no larger than those of the first.
  func matched(_ last: Draft, to first: Draft, in geometry: Geometry) -> Draft

  /// What is known of a page's size before any tile is tried. `stage` has the tiles that stay on every page.
  func capacity(beside stage: [PageItem], isStageCrowded: Bool, in geometry: Geometry) -> PageCapacity

  /// How many of the candidates, from the first on, share a page with the stage; at least 1. `start` is the first
  /// candidate's position in the line. It must make no difference from `TriedPages.firstSeat` on.
  func countThatFits(of candidates: [PageItem], from start: Int, beside stage: [PageItem], in geometry: Geometry) -> Int
}

extension LayoutRule {
  func draft(of items: [PageItem], in geometry: Geometry) -> Draft {
    let arrangement = arrange(items.layoutItems, captionHeights: { items.map { $0.captionHeight } }, in: geometry)
    return Draft(of: items, as: arrangement, in: geometry)
  }

  func steadyDraft(of items: [PageItem], after previous: Draft?, in geometry: Geometry) -> Draft {
    SeatTrader(previous: previous, geometry: geometry).traded(draft(of: items, in: geometry))
  }

  func matched(_ last: Draft, to first: Draft, in geometry: Geometry) -> Draft {
    last.matched(to: first)
  }

  func capacity(beside stage: [PageItem], isStageCrowded: Bool, in geometry: Geometry) -> PageCapacity {
    PageCapacity(beside: stage, in: geometry)
  }

  func countThatFits(of candidates: [PageItem], from start: Int, beside stage: [PageItem], in geometry: Geometry) -> Int
  {
    geometry.largestCountAdmitted(of: candidates, beside: stage)
  }
}

extension PageCapacity {
  init(beside stage: [PageItem], in geometry: Geometry, formsRows: Bool = true) {
    self.init(geometry.paging, besideStageOf: stage.count, in: geometry.room, formsRows: formsRows)
  }
}
