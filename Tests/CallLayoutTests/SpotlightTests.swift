import CallLayout
import Testing

struct SpotlightTests {
  @Test func theStripTakesTheSideThatLeavesTheLargerPicture() {
    let screen = size(1000, 1000)
    #expect(SpotlightLayout().arrange(items("16:9 *16:9"), in: screen).frames[1] == rect(0, 0, 1000, 800))
    #expect(SpotlightLayout().arrange(items("16:9 *9:16"), in: screen).frames[1] == rect(0, 0, 800, 1000))
  }

  @Test func severalFeaturedTilesShareTheStage() {
    let picture = letters(SpotlightLayout(), items("*1:1 1:1 *1:1"), size(800, 500), grid: (8, 5))
    #expect(picture == "AAAACCCC/AAAACCCC/AAAACCCC/AAAACCCC/...BB...")
    expectClose(
      SpotlightLayout().arrange(items("*1:1 1:1 *1:1"), in: size(800, 500)).frames[1], rect(311.1, 400, 177.8, 100),
      within: 0.1)
  }

  @Test func aFullStripPagesAroundTheStage() {
    var call = items(12)
    call[3].isFeatured = true
    var engine = LayoutEngine()
    let pages = (0..<3).map { page in
      engine.prepare(SpotlightLayout(), items: call, screen: size(1280, 720), paging: Paging(), page: page)
      return engine.tiles.map(\.item)
    }
    #expect(pages == [[0, 1, 2, 3, 4, 5], [3, 6, 7, 8, 9, 10], [3, 11]])
  }

  @Test func theStageGivesWayToTheMinimumThumbnail() {
    let frames = SpotlightLayout(minimumThumbnail: size(80, 48)).arrange(items("*16:9 16:9"), in: size(320, 160)).frames
    #expect(frames[1].width >= 80 && frames[1].height >= 48)
  }
}
