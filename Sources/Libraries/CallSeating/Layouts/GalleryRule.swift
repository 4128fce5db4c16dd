import CallLayout

final class GalleryRule: LayoutRule {
  /// A trial with stacks takes ten to a hundred times as long as one without. Where no page size bounds the trials, only
  /// pages that end within so many seats are tried with stacks.
  private static let seatsTriedWithStacks: Int = TriedPages.firstSeat
  /// Each round of matching leaves a few hundredths of the error in the gap, so this many leave none that could be seen.
  private static let matchingRounds: Int = 8

  static let shared: GalleryRule = GalleryRule()

  func arrange(_ items: [LayoutItem], captionHeights: () -> [Double], in geometry: Geometry) -> Arrangement {
    layout(in: geometry, stacks: geometry.stacks).arrange(items, in: geometry.room)
  }

  func draft(of items: [PageItem], in geometry: Geometry) -> Draft {
    draft(of: items, stacks: stacks(for: items, in: geometry), in: geometry)
  }

  func steadyDraft(of items: [PageItem], after previous: Draft?, in geometry: Geometry) -> Draft {
    let trader = SeatTrader(previous: previous, geometry: geometry)
    return SteadyGallery(trader: trader) { self.plan(for: $0, in: geometry) }.draft(of: items.evened)
      ?? trader.traded(draft(of: items, in: geometry))
  }

  /// Shrinking would narrow the gaps too, so the page is first laid out with wider ones.
  func matched(_ last: Draft, to first: Draft, in geometry: Geometry) -> Draft {
    guard let model = first.sizesToMatch(for: last) else { return last }

    var result = last
    var scale: Double { result.scale(toFit: model, least: geometry.minimumTile) }
    if geometry.gap > 0, !last.dropsGap, scale < 1, let plan = last.plan ?? plan(for: last.items, in: geometry) {
      for _ in 0..<Self.matchingRounds {
        result.frames = plan.frames(of: last.items, in: last.room.size, gap: geometry.gap / scale) ?? result.frames
      }
    }
    return result.scaled(by: scale)
  }

  func countThatFits(of candidates: [PageItem], from start: Int, beside stage: [PageItem], in geometry: Geometry) -> Int
  {
    func count(of candidates: [PageItem], stacks: Bool) -> Int {
      let most = stacks || geometry.flow != .rows ? candidates.count : mostThatCouldFit(of: candidates, in: geometry)
      return PageFill.largestCount(upTo: most) {
        geometry.admits(draft(of: Array(candidates[..<$0]), stacks: stacks, in: geometry))
      }
    }
    guard limitsStackTrials(in: geometry) else { return count(of: candidates, stacks: geometry.stacks) }

    let mostStacked = max(0, Self.seatsTriedWithStacks - start)
    let plain = candidates.count > mostStacked ? count(of: candidates, stacks: false) : 0
    return plain < mostStacked ? count(of: Array(candidates.prefix(mostStacked)), stacks: true) : plain
  }

  private func layout(in geometry: Geometry, stacks: Bool) -> GalleryLayout {
    GalleryLayout(gap: geometry.gap, flow: geometry.flow, stacks: stacks)
  }

  private func limitsStackTrials(in geometry: Geometry) -> Bool {
    geometry.stacks && geometry.paging?.pageSize == nil && geometry.minimumTile != .zero
  }

  /// A page that was filled without trying stacks has them only if its tiles stay large enough.
  private func stacks(for items: [PageItem], in geometry: Geometry) -> Bool {
    limitsStackTrials(in: geometry) ? geometry.admits(draft(of: items, stacks: true, in: geometry)) : geometry.stacks
  }

  private func plan(for items: [PageItem], in geometry: Geometry) -> GalleryPlan? {
    layout(in: geometry, stacks: stacks(for: items, in: geometry)).plan(for: items.layoutItems, in: geometry.room)
  }

  private func draft(of items: [PageItem], stacks: Bool, in geometry: Geometry) -> Draft {
    let (items, layout) = (items.evened, layout(in: geometry, stacks: stacks))
    if let frames = layout.frames(for: items.layoutItems, in: geometry.room, gap: geometry.gap) {
      return Draft(items: items, frames: frames, room: geometry.surface.room)
    }
    var draft = Draft(of: items, as: layout.arrange(items.layoutItems, in: geometry.room), in: geometry)
    draft.dropsGap = geometry.gap > 0 && !items.isEmpty
    return draft
  }

  /// How many of the candidates, from the first on, are worth trying on one page of plain rows.
  ///
  /// A tile is never wider than its shape, so a narrow shape needs a tall row to be wide enough. Even with full rows
  /// that are no taller than that, only so many fit.
  private func mostThatCouldFit(of candidates: [PageItem], in geometry: Geometry) -> Int {
    let least = geometry.minimumTile
    guard least.area > 0 else { return candidates.count }

    let perRow = max(1, PageCapacity.whole(geometry.room.width / least.width).asCount)
    var heights = [0.0]
    for last in candidates.indices {
      var tallest = least.height
      var lowest = Double.infinity
      for first in stride(from: last, to: max(-1, last - perRow), by: -1) {
        tallest = max(tallest, least.width / candidates[first].layoutShape.aspectRatio)
        lowest = min(lowest, heights[first] + tallest)
      }
      guard lowest <= geometry.room.height * (1 + 4 * .tolerance) else { return last }
      heights.append(lowest)
    }
    return candidates.count
  }
}
