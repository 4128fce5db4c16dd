/// Which of some items each page shows.
struct ItemPages: Sendable {
  /// The items that every page shows.
  private var featured: [Int] = []
  /// The items that take turns.
  private var line: [Int]
  private var spans: [PageSpan] = []

  /// Returns nil when one page holds everything.
  init?(_ layout: some TileLayout, items: [LayoutItem], screen: LayoutSize, paging: Paging) {
    let overflow = layout.overflow(of: items, in: screen)
    guard overflow != .scrolls else { return nil }
    line = Array(items.indices)
    if overflow != .pages {
      featured = line.filter { items[$0].isFeatured }
      line = line.filter { !items[$0].isFeatured }
    }
    // With no room beside the featured items, they come first and the others follow on pages of their own.
    if featured.count >= paging.pageSize ?? .max { (line, featured) = (featured + line, []) }

    var capacity = PageCapacity(paging, besideStageOf: featured.count, in: screen, formsRows: false)
    if case .pagesAroundFeatured(let most) = overflow, paging.pageSize == nil {
      capacity.limit = min(capacity.limit, most)
    }
    var breaks = PageBreaks(capacity)
    while spans.last?.seats.upperBound ?? 0 < line.count {
      let span = breaks.page(spans.count, count: line.count) { candidates in
        PageFill.largestCount(upTo: candidates.count) { count in
          let tried = members(in: candidates.prefix(count)).map { items[$0] }
          // Fewer thumbnails would not make the stage any larger, so featured tiles have no say.
          return zip(tried, layout.arrange(tried, in: screen).frames).allSatisfy { item, frame in
            paging.admits(frame) || (item.isFeatured && overflow != .pages)
          }
        }
      }
      spans.append(span)
    }
    if pageCount <= 1 { return nil }
  }

  var pageCount: Int { spans.count }

  func members(ofPage page: Int) -> [Int] { members(in: spans[page].seats) }

  /// Returns nil for an item that is on every page.
  func page(ofItem item: Int) -> Int? {
    line.firstIndex(of: item).flatMap { position in spans.firstIndex { $0.seats.contains(position) } }
  }

  private func members(in seats: Range<Int>) -> [Int] { (featured + line[seats]).sorted() }
}
