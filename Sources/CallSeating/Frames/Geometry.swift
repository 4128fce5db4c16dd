import CallLayout

/// The part of a design that decides frames, on one screen. It owns the layout, built in or an app's own.
///
/// It never changes, and is a class only because it is large and every page refers to it.
package final class Geometry: Equatable, Sendable {
  /// All that is taken from a design, so that two can be compared.
  private struct Options: Equatable {
    let layout: Design.Layout
    var surface: Surface
    let columns: ColumnOptions
    let gallery: GalleryLayout
    let spotlight: SpotlightLayout
    let grid: EvenGridLayout
    let float: FloatPlacer
    let paging: Paging?
    let fit: Cropping
    let isSteady: Bool
    let hasMemory: Bool
    let countsExcess: Bool
  }

  let customLayout: CustomLayout?
  private let options: Options

  /// Takes what matters from a design.
  package convenience init(_ design: Design, on screen: LayoutSize, safeArea: LayoutInsets = .zero) {
    self.init(design, on: screen, safeArea: safeArea, customLayout: nil)
  }

  init(_ design: Design, on screen: LayoutSize, safeArea: LayoutInsets, customLayout: CustomLayout?) {
    let minimumTile = design.minimumTile?.sanitized ?? .zero
    let isSteady = design.seats == .steady && design.layout.can(.trade)

    self.customLayout = design.layout == .custom ? customLayout : nil
    options = Options(
      layout: design.layout, surface: Surface(design, on: screen, safeArea: safeArea), columns: design.columnOptions,
      gallery: GalleryLayout(gap: design.gap, flow: design.flow, stacks: design.stacks),
      spotlight: SpotlightLayout(minimumThumbnail: minimumTile),
      grid: EvenGridLayout(
        gap: design.gap, inset: design.inset, crop: design.cropLimit ?? .square, minimumTile: minimumTile),
      float: FloatPlacer(corner: design.floatCorner, size: design.floatSize?.asLength ?? 1 / 3), paging: design.paging,
      fit: design.cropLimit.map(Cropping.upTo) ?? .mode(design.fit), isSteady: isSteady,
      hasMemory: isSteady || (design.selfView == .float && design.floatCorner == .auto),
      countsExcess: design.overflow == .count)
  }

  /// The same as another, on a surface whose bars a team's own layout has reported.
  package init(_ other: Geometry, on surface: Surface) {
    var changed = other.options
    changed.surface = surface
    options = changed
    customLayout = other.customLayout
  }

  package static func == (one: Geometry, other: Geometry) -> Bool {
    one === other || (one.options == other.options && one.customLayout === other.customLayout)
  }

  /// The rule that gives tiles their frames.
  package var layout: Design.Layout { options.layout }
  /// The screen with its bars.
  package var surface: Surface { options.surface }
  /// The size of the whole screen.
  package var screen: LayoutSize { options.surface.screen }
  /// The bars, each with its frame.
  package var bars: [PlacedBar] { options.surface.bars }
  /// The options of a layout that scrolls.
  package var columns: ColumnOptions { options.columns }
  /// The space between neighbouring tiles.
  package var gap: Double { layout.can(.leaveGaps) ? options.gallery.gap : 0 }
  /// Whether a page may end with a "+N" tile.
  package var countsExcess: Bool { options.countsExcess }

  /// The size that the bars leave for tiles.
  var room: LayoutSize { options.surface.room.size }
  var gallery: GalleryLayout { options.gallery }
  var spotlight: SpotlightLayout { options.spotlight }
  var grid: EvenGridLayout { options.grid }
  var float: FloatPlacer { options.float }
  var paging: Paging? { options.paging }
  var minimumTile: LayoutSize { options.paging?.minimumTile ?? .zero }
  var capacity: PageCapacity { PageCapacity(self) }
  var isSteady: Bool { options.isSteady }
  /// Whether frames depend on the frames before them.
  var hasMemory: Bool { options.hasMemory }

  /// How a stream goes into its tile.
  package func fit(of item: PageItem) -> Cropping { item.isWhole || item.stream == nil ? .never : options.fit }

  /// The frames on the screen of streams that belong to no call. Their tags must be their positions.
  package func frames(of items: [LayoutItem], captionHeights: () -> [Double]) -> [LayoutRect] {
    var frames = arrangement(of: items, in: gallery, captionHeights: captionHeights).result.frames
    surface.finish(&frames)
    return frames
  }

  /// Whether some pages are filled without trying stacks.
  var limitsStackTrials: Bool {
    layout == .gallery && gallery.stacks && paging?.pageSize == nil && minimumTile != .zero
  }

  /// The gallery for a page. One that was filled without trying stacks has them only if its tiles stay large enough.
  func gallery(for items: [PageItem]) -> GalleryLayout {
    limitsStackTrials && !capacity.fits(items) ? gallery.unstacked : gallery
  }

  func draft(of items: [PageItem]) -> Draft { draft(of: items, in: gallery(for: items)) }

  func draft(of items: [PageItem], in gallery: GalleryLayout) -> Draft {
    guard layout != .grid else { return gridDraft(of: items) }

    let items = layout == .gallery ? items.evened : items
    let (result, dropsGap) =
      customLayout.map { (sanitized($0.arrangement(of: items, in: room), count: items.count), false) }
      ?? arrangement(of: items.layoutItems, in: gallery) { items.map { $0.captionHeight } }
    return Draft(
      items: items, frames: result.frames, room: surface.room, contentSize: result.contentSize, dropsGap: dropsGap)
  }

  /// A page of the layout `grid`, which may keep the columns of an earlier one or match those of a fuller one.
  func gridDraft(of items: [PageItem], keeping earlier: Draft? = nil, matching model: Draft? = nil) -> Draft {
    let (frames, plan) = grid.solve(items.layoutItems, in: room, keeping: earlier?.gridPlan, matching: model?.gridPlan)
    let dropsGap = plan == nil && frames.first?.size.area ?? 0 > 0
    return Draft(
      items: items, frames: frames, room: surface.room, contentSize: room, dropsGap: dropsGap, gridPlan: plan)
  }

  /// Puts a page on the screen, with a floating self view over it if one is given.
  func pageLayout(of draft: Draft, float: (item: PageItem, frame: LayoutRect)?) -> PageLayout {
    let hasStage = layout.can(.keepStage) && draft.items.contains { $0.isFeatured }
    var page = PageLayout([], contentSize: surface.contentSize(around: draft.contentSize), geometry: self)
    page.dropsGap = draft.dropsGap
    page.tiles.reserveCapacity(draft.items.count + 1)
    if let (item, frame) = float {
      page.tiles.append(PageTile(item, in: surface.finished(frame), as: .float, fit: fit(of: item), z: 1))
    }

    var frames = draft.frames
    surface.finish(&frames)
    for (item, frame) in zip(draft.items, frames) {
      if frame.size.area == 0 {
        page.emptyCount += 1
        if layout.can(.stray) { continue }
      }
      let role: TileRole = item.stream == nil ? .count : !hasStage ? .grid : item.isFeatured ? .stage : .strip
      let captionHeight = layout.can(.showCaptions) ? item.captionHeight : 0
      page.tiles.append(PageTile(item, in: frame, as: role, fit: fit(of: item), captionHeight: captionHeight, z: 0))
    }
    return page
  }

  /// Runs a built-in layout. `custom` stands for `multiparty` until the app has given its own.
  private func arrangement(of items: [LayoutItem], in gallery: GalleryLayout, captionHeights: () -> [Double]) -> (
    result: Arrangement, dropsGap: Bool
  ) {
    if layout == .gallery, let frames = gallery.frames(for: items, in: room, gap: gallery.gap) {
      return (Arrangement(frames: frames, contentSize: room), false)
    }

    let result =
      switch layout.kind {
      case .multiparty, .custom: MultipartyLayout().arrange(items, in: room)
      case .gallery: GalleryLayout(flow: gallery.flow, stacks: gallery.stacks).arrange(items, in: room)
      case .grid: grid.arrange(items, in: room)
      case .spotlight: spotlight.arrange(items, in: room)
      case .waterfall:
        WaterfallLayout(options: columns, measurer: Captions(heights: captionHeights())).arrange(items, in: room)
      case .photoWall: PhotoWallLayout(options: columns).arrange(items, in: room)
      }
    return (sanitized(result, count: items.count), layout == .gallery && gallery.gap > 0 && !items.isEmpty)
  }

  private func sanitized(_ arrangement: consuming Arrangement, count: Int) -> Arrangement {
    arrangement.sanitize(count: count)
    if room.area == 0 { arrangement.frames = Array(repeating: .zero, count: count) }
    return arrangement
  }
}

private struct Captions: WaterfallMeasurer {
  let heights: [Double]

  func captionHeight(of item: LayoutItem, width: Double) -> Double { heights[item.tag] }
}
