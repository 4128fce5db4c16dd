import CallLayout

/// The rule of the grid and of the spotlight, which differ only in their defaults.
final class GridRule: LayoutRule {
  static let shared: GridRule = GridRule()

  /// With more tiles than this, no other grid saves much travel, and weighing them all would be slow.
  private static let mostWeighed: Int = 20
  /// Moving everyone by 1% of the screen's diagonal is as bad as making their faces 3% smaller.
  private static let costOfTravel: Double = 3
  /// Any grid but the usual one must save some travel to be chosen.
  private static let mostMeritOfOthers: Double = 0.99

  func arrange(_ items: [LayoutItem], captionHeights: () -> [Double], in geometry: Geometry) -> Arrangement {
    layout(in: geometry).arrange(items, in: geometry.room)
  }

  func draft(of items: [PageItem], in geometry: Geometry) -> Draft {
    draft(of: items, keeping: nil, matching: nil, in: geometry)
  }

  /// Of the good grids it takes the best, unless another moves people much less. Beside a stage, and on a full page, it
  /// only keeps its columns while they are nearly the best.
  func steadyDraft(of items: [PageItem], after previous: Draft?, in geometry: Geometry) -> Draft {
    let trader = SeatTrader(
      previous: previous, geometry: geometry, ignoresShapes: true, leavesInPlaceFirst: true, mindsLeaps: true)
    let isWeighed = items.count <= Self.mostWeighed && items.contains { trader.origin(of: $0) != nil }
    let contenders = isWeighed ? layout(in: geometry).contenders(for: items.layoutItems, in: geometry.room) : []
    let diagonal = 2 * LayoutRect.zero.distance(to: LayoutRect(size: geometry.screen))
    var best: (draft: Draft, worth: Double)?
    for (index, contender) in contenders.enumerated() {
      let plain = Draft(items: items, frames: contender.frames, room: geometry.surface.room, gridPlan: contender.plan)
      guard geometry.admits(plain) else { continue }
      let traded = trader.traded(plain)
      let merit = index == 0 ? contender.merit : min(contender.merit, Self.mostMeritOfOthers)
      let worth = merit - Self.costOfTravel * trader.travel(in: traded) / diagonal
      if best.map({ worth > $0.worth + .tolerance }) ?? true { best = (traded, worth) }
    }
    if let best { return best.draft }
    let kept = draft(of: items, keeping: previous, matching: nil, in: geometry)
    return trader.traded(geometry.admits(kept) ? kept : draft(of: items, in: geometry))
  }

  func matched(_ last: Draft, to first: Draft, in geometry: Geometry) -> Draft {
    let matched = draft(of: last.items, keeping: nil, matching: first, in: geometry)
    return geometry.admits(matched) ? matched : last
  }

  /// It knows how many fit beside its stage, unless that is so crowded that its holders take turns too.
  func capacity(beside stage: [PageItem], isStageCrowded: Bool, in geometry: Geometry) -> PageCapacity {
    var capacity = PageCapacity(beside: stage, in: geometry)
    guard capacity.needsTrials else { return capacity }

    let pageSize = geometry.paging?.pageSize.map { $0 - stage.count } ?? .max
    capacity.limit = min(pageSize, layout(in: geometry).capacity(beside: stage.layoutItems, in: geometry.room))
    (capacity.needsTrials, capacity.goesByShapes) = (isStageCrowded, isStageCrowded)
    return capacity
  }

  private func layout(in geometry: Geometry) -> EvenGridLayout {
    var layout = EvenGridLayout(
      gap: geometry.gap, inset: geometry.columns.inset, crop: geometry.cropLimit ?? geometry.fitMode.cropLimit,
      minimumTile: geometry.minimumTile)
    layout.stageOptions = geometry.stage
    layout.cropping = geometry.cameraCropping
    return layout
  }

  private func draft(of items: [PageItem], keeping earlier: Draft?, matching model: Draft?, in geometry: Geometry)
    -> Draft
  {
    let (frames, plan) = layout(in: geometry)
      .solve(items.layoutItems, in: geometry.room, keeping: earlier?.gridPlan, matching: model?.gridPlan)
    let dropsGap = plan == nil && frames.first?.size.area ?? 0 > 0
    return Draft(items: items, frames: frames, room: geometry.surface.room, dropsGap: dropsGap, gridPlan: plan)
  }
}
