/// Runs a layout and caches its frames, as a custom `UICollectionViewLayout` does.
///
/// Call `prepare` as often as you like: it works only when its input has changed. Whatever a layout returns, the
/// engine holds one finite frame for each item: NaN reads as 0, and a missing frame is empty.
public struct LayoutEngine {
  /// The page whose frames are cached, counted from 0.
  public private(set) var page: Int = 0
  /// How many times `prepare` has filled the cache.
  public private(set) var recacheCount: Int = 0

  private var layout: (any TileLayout)?
  private var items: [LayoutItem] = []
  private var screen: LayoutSize = .zero
  private var paging: Paging?

  private var pagination: Pagination?
  /// The items on the cached page, or nil when they all are.
  private var members: [Int]?
  private var arrangement: Arrangement = Arrangement(frames: [], contentSize: .zero)
  private var index: BandIndex?

  /// Creates an engine with an empty cache.
  public init() {}

  /// Fills the cache, unless it already holds the result for this input.
  ///
  /// - Parameters:
  ///   - layout: The rule to lay out by.
  ///   - items: Every stream in the call, in order.
  ///   - screen: The size to lay out in.
  ///   - paging: When to split the items into pages. With nil, they all share one.
  ///   - page: The page to lay out, from 0. One that does not exist gives the nearest that does.
  /// - Returns: Whether the cache was filled anew.
  @discardableResult
  public mutating func prepare(
    _ layout: some TileLayout, items: [LayoutItem], screen: LayoutSize, paging: Paging? = nil, page: Int = 0
  ) -> Bool {
    let screen: LayoutSize = screen.sanitized
    let isUnchanged: Bool = screen == self.screen && paging == self.paging && items == self.items && holds(layout)
    if !isUnchanged {
      self.layout = layout
      (self.items, self.screen, self.paging) = (items, screen, paging)
      if let paging {
        pagination = Pagination(layout, items: items, screen: screen, paging: paging)
      } else {
        pagination = nil
      }
    }

    let page: Int = page > 0 ? min(page, pageCount - 1) : 0
    if isUnchanged && page == self.page { return false }

    self.page = page
    members = pagination?.members(ofPage: page)
    var result: Arrangement = layout.arrange(members?.map { items[$0] } ?? items, in: screen)
    result.sanitize(count: members?.count ?? items.count)
    index = BandIndex(result.frames)
    arrangement = result
    recacheCount += 1
    return true
  }

  /// The size of everything on the cached page.
  public var contentSize: LayoutSize { arrangement.contentSize }

  /// How many pages there are; at least 1.
  public var pageCount: Int { pagination?.pageCount ?? 1 }

  /// Every tile on the cached page, in the items' order.
  public var tiles: [PlacedTile] { arrangement.frames.indices.map(tile(at:)) }

  /// The cached tiles that share area with a rectangle, in the items' order. The cost follows the number found.
  public func tiles(in rect: LayoutRect) -> [PlacedTile] {
    let frames: [LayoutRect] = arrangement.frames
    let found: [Int] =
      index?.positions(intersecting: rect, in: frames) ?? frames.indices.filter { frames[$0].intersects(rect) }
    return found.map(tile(at:))
  }

  /// An item's frame, or nil when it is not on the cached page.
  public func frame(ofItem item: Int) -> LayoutRect? {
    guard let members else { return arrangement.frames.indices.contains(item) ? arrangement.frames[item] : nil }
    return members.firstIndex(of: item).map { arrangement.frames[$0] }
  }

  /// The page that shows an item, or nil when there is no such item. One that is on every page gives `page`.
  public func page(ofItem item: Int) -> Int? {
    guard items.indices.contains(item) else { return nil }
    return pagination?.page(ofItem: item) ?? page
  }

  /// The items that the first page shows, whichever page is cached.
  package var firstPageItems: [Int] { pagination?.members(ofPage: 0) ?? Array(items.indices) }

  /// The cast looks types up at run time, which inlined would be paid for even when the screen has changed.
  @inline(never)
  private func holds<Layout: TileLayout>(_ layout: Layout) -> Bool { layout == self.layout as? Layout }

  private func tile(at position: Int) -> PlacedTile {
    PlacedTile(item: members?[position] ?? position, frame: arrangement.frames[position])
  }
}

/// An item with its frame.
public struct PlacedTile: Hashable, Sendable {
  /// The item's index in the array that was given to `prepare`.
  public let item: Int
  /// Where the item goes, in the content's coordinates.
  public let frame: LayoutRect
}
