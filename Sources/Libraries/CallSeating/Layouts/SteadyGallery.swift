import CallLayout

/// Tries a gallery's old rows with a change made in place, and its best rows, and takes whichever moves least.
struct SteadyGallery {
  /// The share of its best area that the smallest picture must keep.
  private static let leastShare: Double = 0.9
  /// The travel, as a share of the room's diagonal, that is worth a smallest picture of twice the area.
  private static let travelPerArea: Double = 0.1

  let trader: SeatTrader
  let bestPlan: ([PageItem]) -> GalleryPlan?

  private var geometry: Geometry { trader.geometry }

  /// Returns nil when the gaps leave no room for rows.
  func draft(of items: [PageItem]) -> Draft? {
    guard let best = bestRows(for: items) else { return nil }
    let stayingCount = items.count { trader.origin(of: $0) != nil }
    guard let previous = trader.previous, let plan = previous.plan, stayingCount > 0 else { return trader.traded(best) }

    let mustFit = geometry.admits(best)
    let bestArea = best.smallestPicture
    let pricePerArea = Self.travelPerArea * LayoutRect.zero.distance(to: best.room) * 2 / bestArea
    var chosen: (draft: Draft, cost: Double)?
    func consider(_ draft: Draft?, trades: Bool) {
      guard let draft, case let area = draft.smallestPicture, area >= bestArea * Self.leastShare,
        !mustFit || geometry.admits(draft)
      else { return }
      let result = trades ? trader.traded(draft) : draft
      let travel = trader.travel(in: result)
      // Where nothing need move, nothing does.
      let cost = travel > 0 ? travel + pricePerArea * max(0, bestArea - area) : 0
      if cost < chosen?.cost ?? .infinity { chosen = (result, cost) }
    }

    let old = Rows(previous.items, plan: plan)
    let mayKeep =
      (geometry.stacks || plan.rows.joined().allSatisfy { $0 == 1 }) && (!plan.isTurned || geometry.flow == .auto)
    let edits = old.edits(for: items, mayStack: geometry.stacks).filter { $0.items.count == items.count }
    for rows in edits where mayKeep {
      consider(holdingOtherRows(rows, old: old), trades: false)
      consider(draft(of: rows.items, plan: rows.plan), trades: false)
    }
    // The same people in the same rows: a resize or a turned phone changes the rows only if it must.
    if let chosen, chosen.cost == 0 || (chosen.draft.plan == plan && stayingCount == items.count) {
      return chosen.draft
    }

    consider(chosen?.draft, trades: true)
    consider(best, trades: true)
    if items.commonRatio == nil, let order = edits.last?.items, order != items {
      consider(bestRows(for: order), trades: true)
    }
    return chosen?.draft ?? best
  }

  private func bestRows(for items: [PageItem]) -> Draft? { bestPlan(items).flatMap { draft(of: items, plan: $0) } }

  private func draft(of items: [PageItem], plan: GalleryPlan) -> Draft? {
    plan.frames(of: items, in: geometry.room, gap: geometry.gap).map {
      Draft(items: items, frames: $0, room: geometry.surface.room, plan: plan, gap: geometry.gap)
    }
  }

  /// Rows that have not changed keep their frames, and each of the others is laid out anew at its old depth.
  private func holdingOtherRows(_ rows: Rows, old: Rows) -> Draft? {
    guard var draft = trader.previous, draft.room == geometry.surface.room, draft.gap == geometry.gap,
      rows.cells.count == old.cells.count, case let items = rows.items, items.commonRatio == nil
    else { return nil }

    func ratios(_ row: [[PageItem]]) -> [[Double]] { row.map { $0.map { $0.layoutShape.aspectRatio } } }
    func upright(_ frame: LayoutRect) -> LayoutRect { rows.isTurned ? frame.transposed : frame }
    var rest = draft.frames[...]
    var frames: [LayoutRect] = []
    for (row, oldRow) in zip(rows.cells, old.cells) {
      let held = rest.prefix(oldRow.reduce(0) { $0 + $1.count })
      rest = rest.dropFirst(held.count)
      guard ratios(row) != ratios(oldRow), let first = held.first, let last = held.last else {
        frames += held
        continue
      }
      let top = upright(first).y
      let band = upright(LayoutRect(x: 0, y: top, width: upright(draft.room).width, height: upright(last).maxY - top))
      let plan = GalleryPlan(rows: [row.map { $0.count }], isTurned: rows.isTurned)
      guard let new = plan.frames(ratios: ratios(row).flatMap { $0 }, in: band.size, gap: draft.gap, fillsRow: true)
      else { return nil }
      frames += new.map { LayoutRect(x: band.x + $0.x, y: band.y + $0.y, width: $0.width, height: $0.height) }
    }
    draft.items = items
    draft.frames = frames
    draft.plan = rows.plan
    return draft
  }
}
