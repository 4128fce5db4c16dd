/// How many tiles fitted on the later pages of a large call.
///
/// A leave moves every later seat by one. But the breaks soon fall on the same people as before, and from there on no
/// page has to be tried again.
struct TriedPages: Sendable {
  /// Pages that begin before this seat are few, and a layout may fill them with more care than the rest.
  static let firstSeat: Int = 32
  /// Enough for every page of the largest call. Beyond it, all are forgotten.
  private static let mostPages: Int = 4096

  /// Each is filed under its first tile.
  private var pages: [PageItem.Content: (candidates: [PageItem], count: Int)] = [:]

  /// How many of the streams at some positions, from the first on, share a page with the stage.
  mutating func countThatFits(
    at seats: Range<Int>, of chart: SeatingChart, beside stage: [PageItem], in geometry: Geometry
  ) -> Int {
    let candidates = chart.order.line[seats].map(chart.order.item)
    func trial() -> Int {
      geometry.layout.rule.countThatFits(of: candidates, from: seats.lowerBound, beside: stage, in: geometry)
    }
    guard seats.lowerBound >= Self.firstSeat, let first = candidates.first?.content else { return trial() }
    if let page = pages[first], page.candidates == candidates { return page.count }

    if pages.count >= Self.mostPages { pages = [:] }
    let count = trial()
    pages[first] = (candidates, count)
    return count
  }
}
