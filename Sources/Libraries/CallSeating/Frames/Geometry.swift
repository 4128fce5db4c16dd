import CallLayout

/// The part of a design that decides frames, on one screen.
///
/// It never changes, and is a class only because it is large and every page refers to it.
package final class Geometry: Equatable, Sendable {
  /// All that is taken from a design, so that two can be compared.
  private struct Options: Equatable {
    let layout: Design.Layout
    var surface: Surface
    let columns: ColumnOptions
    let gap: Double
    let flow: GalleryLayout.Flow
    let stacks: Bool
    let float: FloatPlacer
    let stage: StageOptions
    let paging: Paging?
    let fit: FitMode
    let cropLimit: CropLimit?
    let framing: Design.Framing
    let isSteady: Bool
    let hasMemory: Bool
    let countsExcess: Bool
  }

  let customLayout: CustomLayout?
  private let options: Options

  /// Takes what matters from a design.
  package convenience init(_ design: Design, on screen: LayoutSize) {
    self.init(design, on: screen, safeArea: .zero, wholeCameras: .zero, customLayout: nil)
  }

  /// `wholeCameras` is what the cameras that may not be cropped need of a tile, as `Roster.wholeCameraExtent` gives it.
  init(
    _ design: Design, on screen: LayoutSize, safeArea: LayoutInsets, wholeCameras: LayoutSize,
    customLayout: CustomLayout?
  ) {
    // The least tile is there to keep faces large, and a camera that cannot fill it needs a larger one for that.
    var paging = design.paging
    if let least = paging?.minimumTile, design.layout.can(.cropToEqualTiles) {
      let face = min(least.width, least.height)
      let needed = LayoutSize(
        width: max(least.width, face * wholeCameras.width), height: max(least.height, face * wholeCameras.height))
      paging = Paging(pageSize: paging?.pageSize, minimumTile: needed)
    }
    let surface = Surface(design, on: screen, safeArea: safeArea)
    if let least = design.minimumTile, design.layout.can(.keepStage) {
      // Where no two tiles fit, the stage has a page to itself too.
      let grid = EvenGridLayout(gap: design.gap, inset: design.inset, minimumTile: least)
      if grid.capacity(beside: [], in: surface.room.size) < 2 {
        paging = Paging(pageSize: 1, minimumTile: paging?.minimumTile ?? least)
      }
    }
    let isSteady = design.seats == .steady && design.layout.can(.trade)

    self.customLayout = design.layout == .custom ? customLayout : nil
    options = Options(
      layout: design.layout, surface: surface, columns: design.columnOptions,
      gap: design.layout.can(.leaveGaps) ? design.gap.asLength : 0, flow: design.flow, stacks: design.stacks,
      float: FloatPlacer(corner: design.floatCorner, size: design.floatSize?.asLength ?? 1 / 3),
      stage: design.stageOptions, paging: paging,
      fit: design.fit, cropLimit: design.cropLimit, framing: design.framing, isSteady: isSteady,
      hasMemory: isSteady || (design.selfView == .float && design.floatCorner.isChosen),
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
  package var gap: Double { options.gap }
  /// Whether a page may end with a "+N" tile.
  package var countsExcess: Bool { options.countsExcess }

  /// The size that the bars leave for tiles.
  var room: LayoutSize { options.surface.room.size }
  var flow: GalleryLayout.Flow { options.flow }
  var stacks: Bool { options.stacks }
  var cropLimit: CropLimit? { options.cropLimit }
  var fitMode: FitMode { options.fit }
  /// How a camera that may be cropped goes into its tile.
  var cameraCropping: Cropping { cropLimit.map(Cropping.upTo) ?? .mode(fitMode) }
  var stage: StageOptions { options.stage }
  var framing: Design.Framing { options.framing }
  var float: FloatPlacer { options.float }
  var paging: Paging? { options.paging }
  var minimumTile: LayoutSize { options.paging?.minimumTile ?? .zero }
  var isSteady: Bool { options.isSteady }
  /// Whether frames depend on the frames before them.
  var hasMemory: Bool { options.hasMemory }

  /// How a stream goes into its tile.
  package func fit(of item: PageItem) -> Cropping {
    item.isWhole || item.stream == nil ? .never : cameraCropping
  }

  /// The frames on the screen of streams that belong to no call. Their tags must be their positions.
  package func frames(of items: [LayoutItem], captionHeights: () -> [Double]) -> [LayoutRect] {
    var arrangement = layout.rule.arrange(items, captionHeights: captionHeights, in: self)
    arrangement.sanitize(count: items.count)
    surface.finish(&arrangement.frames)
    return arrangement.frames
  }

  /// Whether every tile of a page is large enough. Fewer thumbnails would not make a stage larger, so it has no say.
  func admits(_ draft: Draft) -> Bool {
    let (least, hasStage) = (Paging(minimumTile: minimumTile), layout.can(.keepStage))
    return !draft.dropsGap
      && zip(draft.items, draft.frames).allSatisfy { least.admits($1) || (hasStage && $0.isFeatured) }
  }

  /// The most of the candidates, from the first on, that are large enough on one page with the stage; at least 1.
  func largestCountAdmitted(of candidates: [PageItem], beside stage: [PageItem]) -> Int {
    PageFill.largestCount(upTo: candidates.count) { admits(layout.rule.draft(of: stage + candidates[..<$0], in: self)) }
  }

  /// Puts a page on the screen, with a floating self view over it if one is given.
  func pageLayout(of draft: Draft, float: (item: PageItem, frame: LayoutRect)?) -> PageLayout {
    let hasStage = layout.can(.keepStage) && draft.items.contains { $0.isFeatured }
    var page = PageLayout([], contentSize: surface.contentSize(around: draft.contentSize ?? room), geometry: self)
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
      let role: TileRole = !hasStage ? .grid : item.isFeatured ? .stage : .strip
      let captionHeight = layout.can(.showCaptions) ? item.captionHeight : 0
      page.tiles.append(PageTile(item, in: frame, as: role, fit: fit(of: item), captionHeight: captionHeight, z: 0))
    }
    return page
  }
}
