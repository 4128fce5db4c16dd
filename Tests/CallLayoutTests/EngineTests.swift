import CallLayout
import Testing

struct EngineTests {
  /// A layout of an app's own, which counts how often it is run.
  struct Counting: TileLayout {
    final class Runs { var count = 0 }
    let runs: Runs

    static func == (_: Self, _: Self) -> Bool { true }

    func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
      runs.count += 1
      return MultipartyLayout().arrange(items, in: screen)
    }
  }

  struct Broken: TileLayout {
    func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
      Arrangement(frames: [rect(.nan, -.infinity, .infinity, -1)], contentSize: size(.nan, 5))
    }
  }

  @Test func worksOnlyWhenTheInputChanges() {
    let layout = Counting(runs: Counting.Runs())
    var engine = LayoutEngine()
    let inputs = [
      (items(3), size(100, 100)), (items(3), size(100, 100)), (items(4), size(100, 100)), (items(4), size(200, 100)),
      (items(4), size(200, 100)), (items("9:16 1:1 1:1 1:1"), size(200, 100)),
    ]
    #expect(inputs.map { engine.prepare(layout, items: $0, screen: $1) } == [true, false, true, true, false, true])
    #expect(engine.tiles(in: rect(150, 60, 1, 1)).map(\.item) == [3])
    #expect(layout.runs.count == 4)
    #expect(engine.recacheCount == 4)
  }

  @Test func aNewResolutionOfTheSameShapeIsNoChange() {
    var cache = LayoutCache<GalleryLayout>()
    let refilled = ["1280:720 9:16", "640:360 9:16", "640:480 9:16"].map {
      cache.prepare(GalleryLayout(), items: items($0), screen: size(300, 300))
    }
    #expect(refilled == [true, false, true] && (cache as any Sendable) is LayoutCache<GalleryLayout>)
  }

  @Test func rectanglesInsetContainAndFit() {
    let screen = rect(0, 0, 390, 844)
    let safe = screen.inset(by: LayoutInsets(top: 47, bottom: 34, right: .nan))
    #expect(safe == rect(0, 47, 390, 763) && screen.contains(safe) && !safe.contains(screen))
    #expect(safe.contains(x: 0, y: 47) && !safe.contains(x: 390, y: 47))
    #expect(screen.inset(by: LayoutInsets(left: 300, right: 300)).width == 0)
    #expect(safe.intersection(rect(380, 0, 50, 50)) == rect(380, 47, 10, 3))
    #expect(rect(0, 0, 160, 100).fitting(.landscape) == rect(0, 5, 160, 90))
  }

  @Test func optionsAndMeasurementsAreInput() {
    var engine = LayoutEngine()
    let layouts: [any TileLayout] = [
      GalleryLayout(), GalleryLayout(gap: .nan), GalleryLayout(gap: 2), WaterfallLayout(measurer: FixedCaption()),
      WaterfallLayout(measurer: FixedCaption()), WaterfallLayout(measurer: FixedCaption(height: 41)),
    ]
    let refilled = layouts.map { engine.prepare($0, items: items(3), screen: size(300, 300)) }
    #expect(refilled == [true, false, true, true, false, true])
  }

  @Test func mendsWhatALayoutReturns() {
    var engine = LayoutEngine()
    engine.prepare(Broken(), items: items(2), screen: size(10, 10))
    #expect(engine.tiles.map(\.frame) == [rect(0, -1e12, 1e12, 0), .zero])
    #expect(engine.contentSize == size(0, 5))
  }

  @Test func aPageThatEmptiesFallsBackToTheLast() {
    var engine = LayoutEngine()
    engine.prepare(MultipartyLayout(), items: items(9), screen: size(100, 100), paging: Paging(pageSize: 4), page: 2)
    #expect(engine.tiles.map(\.frame) == [rect(0, 0, 100, 100)])
    #expect([engine.page(ofItem: 3), engine.page(ofItem: 4), engine.page(ofItem: 9)] == [0, 1, nil])
    #expect(engine.frame(ofItem: 0) == nil)

    engine.prepare(MultipartyLayout(), items: items(8), screen: size(100, 100), paging: Paging(pageSize: 4), page: 2)
    #expect((engine.page, engine.pageCount) == (1, 2))
    #expect(engine.tiles.map(\.item) == [4, 5, 6, 7])
  }

  @Test func pagesHoldAsManyAsTheMinimumTileAllows() {
    var engine = LayoutEngine()
    let paging = Paging(minimumTile: size(80, 48))
    engine.prepare(MultipartyLayout(), items: items(14), screen: size(640, 352), paging: paging)
    #expect(engine.pageCount == 1)
    engine.prepare(MultipartyLayout(), items: items(15), screen: size(640, 352), paging: paging)
    #expect((engine.pageCount, engine.tiles.count) == (2, 14))
    engine.prepare(MultipartyLayout(), items: items(15), screen: size(8, 16), paging: paging)
    #expect(engine.pageCount == 15)
  }

  @Test func scrollingLayoutsNeverPage() {
    var engine = LayoutEngine()
    engine.prepare(PhotoWallLayout(), items: items(9), screen: size(100, 100), paging: Paging(pageSize: 2))
    #expect((engine.pageCount, engine.tiles.count) == (1, 9))
  }
}
