import CallLayout
import Testing

struct ColumnLayoutTests {
  @Test func waterfallExample() {
    let result = WaterfallLayout(measurer: FixedCaption()).arrange(items("16:9 9:16 4:3"), in: size(375, 667))
    #expect(
      result.frames == [rect(6, 6, 175.5, 123.71875), rect(193.5, 6, 175.5, 337), rect(6, 141.71875, 175.5, 156.625)])
    #expect(result.contentSize == size(375, 349))
  }

  @Test func photoWallExample() {
    let result = PhotoWallLayout().arrange(items("16:9 9:16 4:3 1:1"), in: size(375, 667))
    let wanted = [
      rect(5, 5, 115, 60.3125), rect(130, 5, 115, 212.222), rect(255, 5, 115, 83.75), rect(5, 75.3125, 115, 115),
    ]
    for (got, frame) in zip(result.frames, wanted) { expectClose(got, frame, within: 0.001) }
    #expect(abs(result.contentSize.height - 217.222) < 0.001)
  }

  @Test func shortestColumnTakesTheLeftmostOnATie() {
    let layout = PhotoWallLayout(options: ColumnOptions(columns: 2, padding: 0, placement: .shortest))
    #expect(letters(layout, items("1:2 1:1 1:1 1:1"), size(200, 300), grid: (2, 3)) == "AB/AC/D.")
  }

  @Test func insetIsAMarginAllRound() {
    let layout = PhotoWallLayout(options: ColumnOptions(columns: 2, padding: 0, inset: 10))
    let result = layout.arrange(items("1:1 1:1"), in: size(220, 50))
    #expect(result.frames == [rect(10, 10, 100, 100), rect(110, 10, 100, 100)])
    #expect(result.contentSize == size(220, 120))
  }

  @Test func noColumnsReadAsOneAndWidePaddingLeavesNoWidth() {
    let layout = PhotoWallLayout(options: ColumnOptions(columns: 0, padding: 80))
    #expect(layout.arrange(items("1:1"), in: size(100, 100)).frames == [rect(50, 50, 0, 0)])
  }
}
