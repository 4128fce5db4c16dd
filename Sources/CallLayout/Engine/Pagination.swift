/// Which items each page shows.
///
/// Pages are filled from the first on, each with as many items as fit.
struct Pagination: Sendable {
  /// The items that every page shows.
  private var featured: [Int] = []
  /// The items that take turns. Page `p` shows `others[breaks[p]..<breaks[p + 1]]`.
  private var others: [Int]
  private var breaks: [Int] = [0]

  /// Returns nil when one page holds everything.
  init?(_ layout: some TileLayout, items: [LayoutItem], screen: LayoutSize, paging: Paging) {
    var limit = paging.pageSize ?? .max
    var hasStage = false
    switch layout.overflow(of: items, in: screen) {
    case .scrolls:
      return nil
    case .pages:
      others = Array(items.indices)
    case .pagesAroundFeatured(let capacity):
      hasStage = true
      featured = items.indices.filter { items[$0].isFeatured }
      others = items.indices.filter { !items[$0].isFeatured }
      if featured.count < limit {
        limit = max(1, paging.pageSize == nil ? capacity : limit - featured.count)
      } else {
        // With no room beside the featured items, they come first and the others follow on pages of their own.
        others = featured + others
        featured = []
      }
    }
    if paging.minimumTile.area > 0 {
      limit = min(limit, (screen.area / paging.minimumTile.area).asCount + 1)
    }

    var start = 0
    while start < others.count {
      start += PageFill.largestCount(upTo: min(limit, others.count - start)) { count in
        guard paging.minimumTile != .zero else { return true }

        let trial = members(in: start..<start + count).map { items[$0] }
        // Fewer thumbnails would not make the stage any larger, so featured tiles have no say.
        return zip(trial, layout.arrange(trial, in: screen).frames).allSatisfy { item, frame in
          paging.admits(frame) || (item.isFeatured && hasStage)
        }
      }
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
    (featured + others[range]).sorted()
  }
}
