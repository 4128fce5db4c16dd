/// Which items each page shows.
///
/// Pages are filled from the first on, so someone joining at the end never disturbs an earlier page.
struct Pagination {
  /// The items that every page shows.
  private var featured: [Int] = []
  /// The items that take turns. Page `p` shows `others[breaks[p]..<breaks[p + 1]]`.
  private var others: [Int]
  private var breaks: [Int] = [0]

  /// Returns nil when one page holds everything.
  init?(_ layout: some TileLayout, items: [LayoutItem], screen: LayoutSize, paging: Paging) {
    var limit: Int = paging.pageSize ?? .max
    switch layout.overflow(of: items, in: screen) {
    case .scrolls:
      return nil
    case .pages:
      others = Array(items.indices)
    case .pagesAroundFeatured(let capacity):
      featured = items.indices.filter { items[$0].isFeatured }
      others = items.indices.filter { !items[$0].isFeatured }
      limit = max(1, paging.pageSize == nil ? capacity : limit - featured.count)
    }
    if paging.minimumTile.area > 0 {
      limit = min(limit, Int((screen.area / paging.minimumTile.area).asLength) + 1)
    }

    var start: Int = 0
    var count: Int = limit
    while start < others.count {
      count = Self.largestCount(upTo: min(limit, others.count - start), startingAt: count) { count in
        guard paging.minimumTile != .zero else { return true }

        let trial: [LayoutItem] = members(in: start..<start + count).map { items[$0] }
        // Fewer thumbnails would not make the stage any larger, so featured tiles have no say.
        return zip(trial, layout.arrange(trial, in: screen).frames).allSatisfy { item, frame in
          paging.admits(frame) || (item.isFeatured && !featured.isEmpty)
        }
      }
      start += count
      breaks.append(start)
    }
    if pageCount <= 1 { return nil }
  }

  var pageCount: Int { breaks.count - 1 }

  func members(ofPage page: Int) -> [Int] { members(in: breaks[page]..<breaks[page + 1]) }

  /// Returns nil for an item that is on every page.
  func page(ofItem item: Int) -> Int? {
    others.firstIndex(of: item).flatMap { position in breaks.lastIndex { $0 <= position } }
  }

  private func members(in range: Range<Int>) -> [Int] {
    featured.isEmpty ? Array(others[range]) : (featured + others[range]).sorted()
  }

  /// Strides away from a guess, then bisects. Neighbouring pages hold about the same, so two trials often settle it.
  private static func largestCount(upTo limit: Int, startingAt guess: Int, fits: (Int) -> Bool) -> Int {
    var good: Int = 1
    var bad: Int = limit + 1
    var trial: Int = min(max(guess, 2), limit)
    var stride: Int = 1
    while bad - good > 1 {
      if fits(trial) {
        good = trial
        trial += stride
      } else {
        bad = trial
        trial -= stride
      }
      stride = min(stride * 2, limit)
      if trial <= good || trial >= bad { trial = (good + bad) / 2 }
    }
    return good
  }
}
