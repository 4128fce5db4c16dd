import CallLayout
import Testing

struct MultipartyTests {
  @Test func equalsTheOpenTokSample() throws {
    let rows = try referenceRows("multiparty-frames.csv").map { $0.compactMap(Double.init) }
    #expect(rows.count == 156)
    for row in rows {
      let frames = MultipartyLayout().arrange(items(Int(row[2])), in: size(row[0], row[1])).frames
      expectClose(frames[Int(row[3])], rect(row[4], row[5], row[6], row[7]))
    }
  }

  @Test(arguments: [(0, "../.."), (1, "AA/AA"), (2, "AA/BB"), (3, "AA/BC"), (4, "AB/CD")])
  func smallCalls(count: Int, picture: String) {
    #expect(letters(MultipartyLayout(), items(count), size(100, 100), grid: (2, 2)) == picture)
  }

  @Test(arguments: [13, 100, 9999]) func coversTheScreen(count: Int) {
    let result = MultipartyLayout().arrange(items(count), in: size(391, 847))
    #expect(result.contentSize == size(391, 847))
    #expect(abs(result.frames.reduce(0) { $0 + $1.size.area } - 391 * 847) < 1e-3)
  }
}
