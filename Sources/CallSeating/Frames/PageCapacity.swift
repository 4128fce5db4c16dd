import CallLayout

/// Says how many tiles a page holds.
struct PageCapacity {
  /// A trial with stacks takes ten to a hundred times as long as one without. Where no page size bounds the trials, only
  /// pages that end within so many seats are tried with stacks.
  private static let seatsTriedWithStacks: Int = 32

  private let geometry: Geometry

  /// With nil, one page holds everyone.
  private var paging: Paging? { geometry.paging }

  init(_ geometry: Geometry) { self.geometry = geometry }

  /// Whether tiles must be tried out to know how many fit. Otherwise each page holds `seatLimit`.
  ///
  /// A grid knows how many fit beside its stage, unless that is so crowded that its holders take turns too.
  func needsTrials(isStageCrowded: Bool) -> Bool {
    paging.map { $0.minimumTile != .zero } == true && (geometry.layout != .grid || isStageCrowded)
  }

  /// The most tiles that a page could hold beside a stage that stays on it, whatever their shapes.
  func seatLimit(beside stage: [PageItem]) -> Int {
    guard let paging else { return .max }

    let room = geometry.room
    var limit = paging.pageSize.map { $0 - stage.count } ?? .max
    if paging.pageSize == nil, !stage.isEmpty, geometry.layout == .spotlight,
      case .pagesAroundFeatured(let capacity) = geometry.spotlight.overflow(of: stage.layoutItems, in: room)
    {
      limit = capacity
    }

    let least = paging.minimumTile
    if geometry.layout == .grid, least != .zero {
      return max(1, min(limit, geometry.grid.capacity(beside: stage.layoutItems, in: room)))
    }
    guard least.area > 0 else { return max(1, limit) }
    let most =
      geometry.layout.can(.stray)
      ? room.area / least.area + 1 : Self.whole(room.width / least.width) * Self.whole(room.height / least.height)
    return max(1, min(limit, most.asCount))
  }

  /// Whether every tile of a page is large enough.
  func fits(_ items: [PageItem]) -> Bool { fits(items, in: geometry.gallery) }

  /// How many of the candidates, from the first on, share a page with the stage. It is at least 1.
  ///
  /// `start` is the first candidate's position in the line.
  func countThatFits(of candidates: [PageItem], from start: Int, beside stage: [PageItem]) -> Int {
    let gallery = geometry.gallery
    guard geometry.limitsStackTrials else { return countThatFits(of: candidates, beside: stage, in: gallery) }

    let mostStacked = max(0, Self.seatsTriedWithStacks - start)
    let plain = candidates.count > mostStacked ? countThatFits(of: candidates, beside: stage, in: gallery.unstacked) : 0
    guard plain < mostStacked else { return plain }
    return countThatFits(of: Array(candidates.prefix(mostStacked)), beside: stage, in: gallery)
  }

  private func countThatFits(of candidates: [PageItem], beside stage: [PageItem], in gallery: GalleryLayout) -> Int {
    PageFill.largestCount(upTo: mostThatCouldFit(of: candidates, in: gallery)) {
      fits(stage + candidates[..<$0], in: gallery)
    }
  }

  private func fits(_ items: [PageItem], in gallery: GalleryLayout) -> Bool {
    paging.map { geometry.draft(of: items, in: gallery).satisfies($0, hasStage: geometry.layout.can(.keepStage)) }
      ?? true
  }

  /// How many of the candidates, from the first on, are worth trying on one page.
  ///
  /// A gallery's tile is never wider than its shape, so a narrow shape needs a tall row to be wide enough. Even with
  /// full rows that are no taller than that, only so many fit.
  private func mostThatCouldFit(of candidates: [PageItem], in gallery: GalleryLayout) -> Int {
    guard geometry.layout == .gallery, gallery.flow == .rows, !gallery.stacks, let least = paging?.minimumTile,
      least.area > 0
    else { return candidates.count }

    let perRow = max(1, Self.whole(geometry.room.width / least.width).asCount)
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

  private static func whole(_ quotient: Double) -> Double { (quotient * (1 + 2 * .tolerance)).rounded(.down) }
}
