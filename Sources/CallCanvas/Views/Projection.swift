import CallLayout
import CallStage

/// Turns points into cells. This is the only place where that rounding happens.
package struct Projection: Equatable {
  /// The cells that show the screen: the whole viewport, or a centred part with the screen's true proportions.
  package let window: CellRect
  /// The points in one cell.
  package let cell: LayoutSize
  /// How far the content can scroll, in rows.
  package let scrollRange: Int
  /// The rows of content above the window.
  package private(set) var scroll: Int = 0

  /// The padding of a layout that scrolls, in points.
  private let padding: Double

  /// Creates the projection of a scene, scrolled to its top.
  package init(_ scene: Scene, in viewport: Viewport) {
    cell = viewport.cellSize(showing: scene.screen)
    padding = scene.settings.layout.scrolls ? scene.settings.columnOptions.padding : 0
    window = CellRect(width: viewport.columns, height: viewport.rows).centering(
      width: max(1, Self.edge(scene.screen.width / cell.width)),
      height: max(1, Self.edge(scene.screen.height / cell.height)))

    // A photo wall's content ends at a frame, but its boxes are snapped by their slots.
    let bottom: Double = scene.contentSize.height + (scene.settings.layout == .photoWall ? padding : 0)
    scrollRange = max(0, Self.edge(bottom / cell.height) - window.height)
  }

  /// The projection scrolled to a row, or as near as the content allows.
  package func scrolled(to row: Int) -> Projection {
    var projection: Projection = self
    projection.scroll = max(0, min(row, scrollRange))
    return projection
  }

  /// The part of the content that the window shows, with a cell to spare for rounding.
  package var visibleContent: LayoutRect {
    LayoutRect(
      x: 0, y: Double(scroll - 1) * cell.height, width: Double(window.width + 1) * cell.width,
      height: Double(window.height + 2) * cell.height)
  }

  /// The cells of a tile.
  ///
  /// Edges are rounded, not sizes, so neighbours never gap or overlap. Padding would round now up and now down, so
  /// padded tiles are snapped by their slots and then all inset by the same whole number of cells.
  package func box(of tile: Tile) -> CellRect {
    let (padding, scroll): (Double, Int) = tile.role == .float ? (0, 0) : (padding, scroll)
    let gap: (columns: Int, rows: Int) = (Self.edge(2 * padding / cell.width), Self.edge(2 * padding / cell.height))
    let frame: LayoutRect = tile.frame
    return CellRect(
      left: window.left + Self.edge((frame.x - padding) / cell.width) + gap.columns / 2,
      top: window.top - scroll + Self.edge((frame.y - padding) / cell.height) + gap.rows / 2,
      right: window.left + Self.edge((frame.maxX + padding) / cell.width) - (gap.columns + 1) / 2,
      bottom: window.top - scroll + Self.edge((frame.maxY + padding) / cell.height) - (gap.rows + 1) / 2)
  }

  /// Two tiles may compute a shared edge a hair apart; the nudge keeps them together when it lies on a half.
  static func edge(_ cells: Double) -> Int { Int(max(-1e12, min(1e12, cells + 0.500001)).rounded(.down)) }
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
    // Only a team's own layout can leave the screen, and that is to be seen.
    let area: LayoutRect =
      scene.settings.layout == .custom ? LayoutRect(x: -1e12, y: -1e12, width: 2e12, height: 2e12) : visibleContent
    return (scene.tiles(in: area) + [scene.floatingTile].compactMap { $0 }).map {
      TileBox(tile: $0, rect: box(of: $0), captionRows: Self.edge($0.captionHeight / cell.height))
    }
  }
}
