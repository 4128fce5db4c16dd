import CallLayout
import CallSeating
import GridcallJSON

/// One page of a call, as a layout program or a real page has seated it.
package struct ShownPage {
  /// The tiles of the page.
  package var tiles: [PageTile] = []
  /// The page that it is, counted from 1, if that was said.
  package var page: Int?
  /// How many pages there are.
  package var pages: Int = 1
  /// The size of everything on the page, if it is not the screen's.
  package var contentSize: LayoutSize?
  /// When to ask again, in milliseconds.
  package var wake: Int?
  /// The screen with the bars that it reports, if it does.
  package var surface: Surface?
  /// As in `SeenPage`.
  package var scrollWindows: [StreamKey?: LayoutRect] = [:]
  /// Likewise.
  package var sights: [StreamKey?: Sight]?
  package var placeholders: Set<StreamKey?> = []
  /// What else a real page shows.
  package var findings: PageFindings = PageFindings()

  /// Creates a page without tiles.
  package init() {}

  func seenPage(in geometry: Geometry) -> SeenPage {
    let geometry = surface.map { Geometry(geometry, on: $0) } ?? geometry
    var page = SeenPage(PageLayout(tiles, contentSize: contentSize, geometry: geometry))
    (page.scrollWindows, page.sights, page.placeholders) = (scrollWindows, sights, placeholders)
    return page
  }
}

/// What a layout program of version 2 answers.
package struct ProgramAnswer {
  /// The page that it shows.
  package var shown: ShownPage = ShownPage()
  /// The page of each stream that is on another one, if it says.
  package var elsewhere: [StreamKey: Int]?
  /// What to give back with the next request.
  package var state: JSON.Value = .null

  /// Creates an answer without tiles.
  package init() {}
}
