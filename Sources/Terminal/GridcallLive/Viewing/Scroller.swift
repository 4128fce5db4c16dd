import CallSeating
import GridcallCanvas

/// Remembers the scroll position by the tile at the top, so that it stays in view however the layout changes.
///
/// A layout that scrolls moves by rows of the terminal. A stretched screen moves by whole rows of tiles.
struct Scroller {
  /// The top tile, and where the window's top edge crosses it, as a share of its height.
  private var anchor: (stream: StreamKey?, share: Double)?
  private var row: Int = 0

  /// The page's projection, scrolled to where the user left it.
  mutating func projection(of page: PageLayout, in viewport: Viewport) -> Projection {
    let top = Projection(page, in: viewport)
    guard top.scrollRange > 0, row > 0 else { return top }
    guard let anchor, let tile = page.tiles.first(where: { $0.stream == anchor.stream }) else {
      return move(to: Self.stop(atOrBefore: row, in: page, top), in: page, top)
    }

    let box = top.box(of: tile)
    let offset = Int((anchor.share * Double(box.height)).rounded())
    let wanted = box.top - top.window.top + max(1 - top.window.height, min(offset, box.height - 1))
    let scrolled = top.scrolled(to: Self.stop(atOrBefore: wanted, in: page, top))
    row = max(1, scrolled.scroll)
    return scrolled
  }

  /// Scrolls by no more than so many rows, unless the next row of tiles is further than that.
  @discardableResult
  mutating func scroll(by rows: Int, in page: PageLayout, _ projection: Projection) -> Projection {
    let from = projection.scroll
    let target =
      if rows > 0 {
        max(
          Self.stop(atOrBefore: from + rows, in: page, projection), Self.stop(atOrAfter: from + 1, in: page, projection)
        )
      } else {
        min(
          Self.stop(atOrAfter: from + rows, in: page, projection), Self.stop(atOrBefore: from - 1, in: page, projection)
        )
      }
    return move(to: target, in: page, projection)
  }

  /// Scrolls just far enough to show a tile, or the top of one that is too tall.
  mutating func reveal(_ tile: PageTile, in page: PageLayout, _ projection: Projection) -> Projection {
    let (box, window) = (projection.box(of: tile), projection.window)
    let shift = min(box.top - window.top, max(0, box.bottom - window.bottom))
    guard shift != 0, tile.role != .float || projection.isStretched else { return projection }

    let target = projection.scroll + shift
    let stop =
      shift > 0
      ? Self.stop(atOrAfter: target, in: page, projection) : Self.stop(atOrBefore: target, in: page, projection)
    return move(to: min(stop, projection.scroll + box.top - window.top), in: page, projection)
  }

  private mutating func move(to target: Int, in page: PageLayout, _ projection: Projection) -> Projection {
    let scrolled = projection.scrolled(to: target)
    let window = scrolled.window
    let boxes = page.tiles.filter { $0.role != .float && scrolled.shows($0) }.map { ($0.stream, scrolled.box(of: $0)) }
    let nearest = boxes.filter { !$1.intersection(window).isEmpty }
      .min { abs($0.1.top - window.top) < abs($1.1.top - window.top) }

    row = scrolled.scroll
    // In a stretch of bare padding there is no tile to hold on to, and the row itself has to do.
    anchor = nearest.map { ($0, Double(window.top - $1.top) / Double($1.height)) }
    return scrolled
  }

  private static func stop(atOrBefore row: Int, in page: PageLayout, _ projection: Projection) -> Int {
    guard projection.isStretched, row < projection.scrollRange else { return row }
    return tops(of: page, projection).filter { $0 <= row }.max() ?? 0
  }

  private static func stop(atOrAfter row: Int, in page: PageLayout, _ projection: Projection) -> Int {
    guard projection.isStretched, row > 0 else { return row }
    return tops(of: page, projection).filter { $0 >= row }.min() ?? projection.scrollRange
  }

  /// For each tile, the scroll position that puts it at the top of the window.
  private static func tops(of page: PageLayout, _ projection: Projection) -> [Int] {
    let offset = projection.scroll - projection.window.top
    return page.tiles.compactMap { $0.role == .float ? nil : projection.box(of: $0).top + offset }
  }
}
