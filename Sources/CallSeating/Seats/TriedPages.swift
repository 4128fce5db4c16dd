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

  /// How many of the candidates fitted before, or else what `trial` finds.
  mutating func count(of candidates: [PageItem], trial: () -> Int) -> Int {
    guard let first = candidates.first?.content else { return trial() }
    if let page = pages[first], page.candidates == candidates { return page.count }

    if pages.count >= Self.mostPages { pages = [:] }
    let count = trial()
    pages[first] = (candidates, count)
    return count
  }
}
