/// Runs layouts of one type and caches their frames. It is `Sendable` when the layout is, and works in Embedded Swift.
///
/// `LayoutEngine` is the same cache for an app that switches between types of layout.
public struct LayoutCache<Layout: TileLayout> {
  fileprivate struct Input: Equatable {
    let layout: Layout
    let items: [LayoutItem]
    let screen: LayoutSize
    let paging: Paging?

    static func == (one: Input, other: Input) -> Bool {
      guard one.screen == other.screen, one.paging == other.paging, one.layout == other.layout else { return false }
      return one.items == other.items
        || one.items.elementsEqual(other.items) {
          $0.shape.aspectRatio == $1.shape.aspectRatio && $0.isFeatured == $1.isFeatured && $0.isWhole == $1.isWhole
            && $0.tag == $1.tag
        }
    }
  }

  /// The page whose frames are cached, counted from 0.
  public private(set) var page: Int = 0
  /// How many times `prepare` has filled the cache.
  public private(set) var recacheCount: Int = 0

  private var pages: Cached<Input, ItemPages?> = Cached()
  /// The items on the cached page, or nil when they all are.
  private var members: [Int]?
  private var arrangement: Arrangement = Arrangement(frames: [], contentSize: .zero)
  private var index: BandIndex?

  /// Creates an empty cache.
  public init() {}

  /// Fills the cache, unless it already holds the result for this input. Only a shape's proportions count as input, so
  /// a stream that drops from 1280x720 to 640x360 changes nothing.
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
    _ layout: Layout, items: [LayoutItem], screen: LayoutSize, paging: Paging? = nil, page: Int = 0
  ) -> Bool {
    let screen = screen.sanitized
    let isNew = pages.update(for: Input(layout: layout, items: items, screen: screen, paging: paging)) {
      paging.flatMap { ItemPages(layout, items: items, screen: screen, paging: $0) }
    }
    let page = page > 0 ? min(page, pageCount - 1) : 0
    if !isNew && page == self.page { return false }

    self.page = page
    members = itemPages?.members(ofPage: page)
    var result = layout.arrange(members?.map { items[$0] } ?? items, in: screen)
    result.sanitize(count: members?.count ?? items.count)
    index = BandIndex(result.frames)
    arrangement = result
    recacheCount &+= 1
    return true
  }

  /// The size of everything on the cached page.
  public var contentSize: LayoutSize { arrangement.contentSize }

  /// How many pages there are; at least 1.
  public var pageCount: Int { itemPages?.pageCount ?? 1 }

  /// Every tile on the cached page, in the items' order.
  public var tiles: [PlacedTile] { arrangement.frames.indices.map(tile(at:)) }

  /// The cached tiles that share area with a rectangle, in the items' order. The cost follows the number found.
  public func tiles(in rect: LayoutRect) -> [PlacedTile] {
    let frames = arrangement.frames
    let found =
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
    guard pages.input?.items.indices.contains(item) == true else { return nil }
    return itemPages?.page(ofItem: item) ?? page
  }

  private var itemPages: ItemPages? { pages.value ?? nil }

  private func tile(at position: Int) -> PlacedTile {
    PlacedTile(item: members?[position] ?? position, frame: arrangement.frames[position])
  }
}

extension LayoutCache: Sendable where Layout: Sendable {}
extension LayoutCache.Input: Sendable where Layout: Sendable {}

/// An item with its frame.
public struct PlacedTile: Hashable, Sendable {
  /// The item's index in the array that was given to `prepare`.
  public let item: Int
  /// Where the item goes, in the content's coordinates.
  public let frame: LayoutRect
}
