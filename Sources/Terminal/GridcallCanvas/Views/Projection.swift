import CallLayout
import CallSeating
import GridcallCall
import GridcallSimulation

/// Turns points into cells. This is the only place where that rounding happens.
package struct Projection: Equatable {
  /// The rows that a box needs to be read: two for its border, and one for the name.
  package static let legibleRows: Int = 3

  /// The cells that show the screen: the whole viewport, or a centred part with the screen's true proportions.
  package let window: CellRect
  /// The points in one cell.
  package let cell: LayoutSize
  /// How many times taller than its true proportions the screen is drawn, so that its lowest boxes can be read.
  package let stretch: Double
  /// How far the content can scroll, in rows.
  package let scrollRange: Int
  /// The rows of content above the window.
  package private(set) var scroll: Int = 0

  /// The padding of a layout that scrolls, in points.
  private let padding: Double

  /// Whether tiles may leave the screen, which is then to be seen.
  private let showsStrays: Bool
  /// Nil in true pixels, which need no rounding.
  private let equalBoxes: EqualBoxes?

  /// Creates the projection of a page, scrolled to its top.
  package init(_ page: PageLayout, in viewport: Viewport) {
    let geometry = page.geometry
    let screen = geometry.screen
    let trueCell = viewport.cellSize(showing: screen)
    cell = LayoutSize(width: trueCell.width, height: Self.rowHeight(for: page, in: viewport, atMost: trueCell.height))
    stretch = trueCell.height / cell.height
    padding = geometry.layout.can(.scroll) ? geometry.columns.padding : 0
    showsStrays = geometry.layout.can(.stray)
    equalBoxes = viewport.cellPixels == nil ? EqualBoxes(page, cell: cell, gap: Self.gap(on: page)) : nil

    // In true pixels the screen ends within a cell, and so needs all of that cell.
    let spare = viewport.cellPixels == nil ? 0 : 0.49
    let screenRows = Self.edge(screen.height / cell.height + spare)
    var rowsInView = viewport.rows
    if stretch > 1, screenRows > viewport.rows, viewport.rows > Self.legibleRows {
      // One row says how many tiles lie beyond. Without gaps the rest hold whole boxes, so that none is cut in two.
      rowsInView -= 1
      if Self.gap(on: page) == 0 { rowsInView -= rowsInView % Self.legibleRows }
    }
    window = CellRect(width: viewport.columns, height: viewport.rows).centering(
      width: max(1, Self.edge(screen.width / cell.width + spare)), height: max(1, min(rowsInView, screenRows)))

    // Without captions the content ends at a frame, but its boxes are snapped by their slots.
    let bottom = page.contentSize.height + (geometry.layout.can(.showCaptions) ? 0 : padding)
    let range = max(0, Self.edge(bottom / cell.height) - window.height)
    guard stretch > 1, range > 0 else {
      scrollRange = range
      return
    }

    // A stretched screen scrolls on a little where that puts a whole row of tiles at the top.
    let tops = page.tiles.lazy.filter { $0.role != .float }.map { [cell] in Self.edge($0.frame.y / cell.height) }
    let nextTop = tops.filter { $0 >= range }.min() ?? range
    scrollRange = nextTop - range <= window.height / 2 ? nextTop : range
  }

  /// Whether the screen is drawn taller than it is. All of it then scrolls, with its bars and its floating tile.
  package var isStretched: Bool { stretch > 1 }

  /// The rows by which the screen itself has moved up, as opposed to content that scrolls within it.
  var screenScroll: Int { isStretched ? scroll : 0 }

  /// The projection scrolled to a row, or as near as the content allows.
  package func scrolled(to row: Int) -> Projection {
    var projection = self
    projection.scroll = max(0, min(row, scrollRange))
    return projection
  }

  /// The rows by which scrolling has moved a tile up.
  package func scroll(of tile: PageTile) -> Int { tile.role == .float ? screenScroll : scroll }

  /// Whether a tile may reach into the window, with a cell to spare for rounding.
  package func shows(_ tile: PageTile) -> Bool {
    guard tile.role != .float, scrollRange > 0 || !showsStrays else { return true }
    return tile.frame.size.area > 0 && tile.frame.maxY > Double(scroll - 1) * cell.height
      && tile.frame.y < Double(scroll + window.height + 1) * cell.height
  }

  /// The cells of a tile.
  ///
  /// Equal tiles get equal boxes. Of the others, edges are rounded and not sizes, so neighbours never overlap. Padding
  /// would round now up and now down, so padded tiles are snapped by their slots and then all inset by the same whole
  /// number of cells.
  package func box(of tile: PageTile) -> CellRect {
    guard tile.role != .float else { return box(of: tile.frame) }
    let gap: (columns: Int, rows: Int) = (Self.edge(2 * padding / cell.width), Self.edge(2 * padding / cell.height))
    let frame = tile.frame
    var box = CellRect(
      left: window.left + Self.edge((frame.x - padding) / cell.width) + gap.columns / 2,
      top: window.top - scroll + Self.edge((frame.y - padding) / cell.height) + gap.rows / 2,
      right: window.left + Self.edge((frame.maxX + padding) / cell.width) - (gap.columns + 1) / 2,
      bottom: window.top - scroll + Self.edge((frame.maxY + padding) / cell.height) - (gap.rows + 1) / 2)

    if let columns = equalBoxes?.columns(of: tile) {
      (box.left, box.right) = (window.left + columns.lowerBound, window.left + columns.upperBound)
    }
    // A stretched screen has chosen its scale so that equal rows are equal.
    if !isStretched, let rows = equalBoxes?.rows(of: tile) {
      (box.top, box.bottom) = (window.top + rows.lowerBound, window.top + rows.upperBound)
    }
    return box
  }

  /// The cells of something that is fixed to the screen, such as a bar.
  func box(of frame: LayoutRect) -> CellRect {
    let top = window.top - screenScroll
    return CellRect(
      left: window.left + Self.edge(frame.x / cell.width), top: top + Self.edge(frame.y / cell.height),
      right: window.left + Self.edge(frame.maxX / cell.width), bottom: top + Self.edge(frame.maxY / cell.height))
  }

  /// How many of a page's tiles lie above the window and below it. One that shows too little to be read counts too.
  package func countsBeyondWindow(on page: PageLayout) -> (above: Int, below: Int) {
    var counts = (above: 0, below: 0)
    for tile in page.tiles where tile.frame.size.area > 0 {
      let box = box(of: tile)
      let needed = min(Self.legibleRows, box.height, window.height)
      if box.bottom < window.top + needed { counts.above += 1 }
      if box.top > window.bottom - needed { counts.below += 1 }
    }
    return counts
  }

  /// Two tiles may compute a shared edge a hair apart; the nudge keeps them together when it lies on a half.
  static func edge(_ cells: Double) -> Int { Int(max(-1e12, min(1e12, cells + 0.500001)).rounded(.down)) }

  /// The points in one row: fewer than the true height, where the lowest box could not be read at that.
  private static func rowHeight(for page: PageLayout, in viewport: Viewport, atMost trueHeight: Double) -> Double {
    // A layout that scrolls has made its own choice of heights, and a team's own is shown just as it is.
    let layout = page.geometry.layout
    guard viewport.stretchesSmallBoxes, !layout.can(.scroll), !layout.can(.stray) else { return trueHeight }

    let heights = page.tiles.lazy.filter { $0.role != .float && $0.frame.size.area > 0 }.map(\.frame.height)
    guard let lowest = heights.min() else { return trueHeight }
    let legibleHeight = lowest / Double(legibleRows)
    guard legibleHeight < trueHeight * (1 - .tolerance) else { return trueHeight }

    // With gaps, each box and its gap take a whole number of rows, so that the gaps are even.
    let gap = gap(on: page)
    return gap == 0 ? legibleHeight : (lowest + gap) / ((lowest + gap) / legibleHeight).rounded(.up)
  }

  private static func gap(on page: PageLayout) -> Double { page.dropsGap ? 0 : page.geometry.gap }
}

/// A tile with the cells that it takes.
package struct TileBox: Equatable {
  /// The tile.
  package let tile: Tile
  /// Its cells, which may reach past the window.
  package var rect: CellRect
  /// The rows that its caption has, the border included.
  let captionRows: Int
}

extension Projection {
  /// The boxes to draw, from the back to the front.
  package func boxes(in scene: Scene) -> [TileBox] {
    let shown = scene.tiles.filter { shows($0.placed) }
    let isFlat = shown.allSatisfy { $0.placed.z == 0 }
    return (isFlat ? shown : shown.sorted { $0.placed.z < $1.placed.z }).map {
      TileBox(tile: $0, rect: closedBox(of: $0.placed), captionRows: Self.edge($0.placed.captionHeight / cell.height))
    }
  }

  /// A stretched stage may be taller than the window, and is then drawn as a box that ends with it.
  private func closedBox(of tile: PageTile) -> CellRect {
    let (box, seen) = (box(of: tile), box(of: tile).intersection(window))
    return isStretched && tile.role == .stage && seen.height >= Self.legibleRows ? seen : box
  }
}
