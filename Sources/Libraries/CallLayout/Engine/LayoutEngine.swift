// Embedded Swift has no `any`, and uses `LayoutCache` directly.
#if !hasFeature(Embedded)
  /// Runs any layout and caches its frames, as a custom `UICollectionViewLayout` does.
  ///
  /// Call `prepare` as often as you like: it works only when its input has changed. Whatever a layout returns, the
  /// engine holds one finite frame for each item: NaN reads as 0, and a missing frame is empty.
  ///
  /// It keeps a layout that need not be `Sendable`, and so is not itself. `LayoutCache` is.
  public struct LayoutEngine {
    private var cache: LayoutCache<ErasedLayout> = LayoutCache()

    /// Creates an engine with an empty cache.
    public init() {}

    /// Fills the cache, unless it already holds the result for this input, as `LayoutCache.prepare` does.
    @discardableResult
    public mutating func prepare(
      _ layout: some TileLayout, items: [LayoutItem], screen: LayoutSize, paging: Paging? = nil, page: Int = 0
    ) -> Bool {
      cache.prepare(ErasedLayout(base: layout), items: items, screen: screen, paging: paging, page: page)
    }

    /// The page whose frames are cached, counted from 0.
    public var page: Int { cache.page }
    /// How many times `prepare` has filled the cache.
    public var recacheCount: Int { cache.recacheCount }
    /// The size of everything on the cached page.
    public var contentSize: LayoutSize { cache.contentSize }
    /// How many pages there are; at least 1.
    public var pageCount: Int { cache.pageCount }
    /// Every tile on the cached page, in the items' order.
    public var tiles: [PlacedTile] { cache.tiles }

    /// The cached tiles that share area with a rectangle, in the items' order. The cost follows the number found.
    public func tiles(in rect: LayoutRect) -> [PlacedTile] { cache.tiles(in: rect) }

    /// An item's frame, or nil when it is not on the cached page.
    public func frame(ofItem item: Int) -> LayoutRect? { cache.frame(ofItem: item) }

    /// The page that shows an item, or nil when there is no such item. One that is on every page gives `page`.
    public func page(ofItem item: Int) -> Int? { cache.page(ofItem: item) }
  }

  private struct ErasedLayout: TileLayout {
    let base: any TileLayout

    static func == (first: ErasedLayout, second: ErasedLayout) -> Bool { second.holds(first.base) }

    func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement { base.arrange(items, in: screen) }

    func overflow(of items: [LayoutItem], in screen: LayoutSize) -> Overflow { base.overflow(of: items, in: screen) }

    private func holds<Layout: TileLayout>(_ layout: Layout) -> Bool { layout == base as? Layout }
  }
#endif
