import CallLayout
import CallSeating

/// Gives the equal tiles of a page equal boxes. The stage and the rest are evened each by itself.
struct EqualBoxes: Equatable {
  private struct Part: Equatable {
    let columns: EqualSpans
    let rows: EqualSpans
  }

  private let stage: Part
  private let rest: Part

  /// Nil for a layout that scrolls, which has its own spacing, and for a team's own, which is shown just as it is.
  init?(_ page: PageLayout, cell: LayoutSize, gap: Double) {
    let layout = page.geometry.layout
    guard !layout.can(.scroll), !layout.can(.stray) else { return nil }

    let seated = page.tiles.lazy.filter { $0.role != .float }
    let mayCloseUp: Bool
    if layout.can(.formRows), let ratio = seated.first?.item.shape.aspectRatio {
      mayCloseUp = seated.allSatisfy { abs($0.item.shape.aspectRatio / ratio - 1) < 0.01 }
    } else {
      mayCloseUp = layout.can(.cropToEqualTiles) || seated.count { $0.role == .stage } < 2
    }

    func part(isOnStage: Bool) -> Part {
      let frames = seated.filter { ($0.role == .stage) == isOnStage }.map(\.frame)
      return Part(
        columns: EqualSpans(of: frames.map { ($0.x, $0.width) }, cell: cell.width, gap: gap, mayCloseUp: mayCloseUp),
        rows: EqualSpans(of: frames.map { ($0.y, $0.height) }, cell: cell.height, gap: gap, mayCloseUp: mayCloseUp))
    }
    stage = part(isOnStage: true)
    rest = part(isOnStage: false)
  }

  func columns(of tile: PageTile) -> Range<Int>? {
    part(of: tile).columns.span(from: tile.frame.x, length: tile.frame.width)
  }

  func rows(of tile: PageTile) -> Range<Int>? {
    part(of: tile).rows.span(from: tile.frame.y, length: tile.frame.height)
  }

  private func part(of tile: PageTile) -> Part { tile.role == .stage ? stage : rest }
}
