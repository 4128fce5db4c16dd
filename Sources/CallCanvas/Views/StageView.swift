import CallStage

/// Draws the screen with its tiles.
package struct StageView {
  /// The call.
  package let scene: Scene
  /// The part of the terminal to draw in.
  package let viewport: Viewport
  /// How points become cells.
  package let projection: Projection
  /// What to draw, from the back to the front.
  package var boxes: [TileBox]
  /// The id of the selected tile.
  package var selection: String?

  /// The source of pictures, when tiles show them.
  package var pictures: PictureView?

  /// Creates a view of a scene, scrolled down by so many rows.
  package init(_ scene: Scene, in viewport: Viewport, scroll: Int = 0) {
    (self.scene, self.viewport) = (scene, viewport)
    projection = Projection(scene, in: viewport).scrolled(to: scroll)
    boxes = projection.boxes(in: scene)
  }

  /// The cells in which tiles show. Those of a team's own layout may leave the screen.
  package var tileArea: CellRect { scene.settings.layout == .custom ? area : projection.window }

  var area: CellRect { CellRect(width: viewport.columns, height: viewport.rows) }

  /// How many of the page's streams have no cell to be seen in, other than by scrolling.
  var unseenCount: Int {
    scene.emptyCount
      + boxes.count { (scene.settings.layout.scrolls ? $0.rect : $0.rect.intersection(tileArea)).isEmpty }
  }

  /// The view alone, on a canvas of its own.
  package var canvas: Canvas {
    var canvas: Canvas = Canvas(columns: viewport.columns, rows: viewport.rows)
    draw(on: &canvas)
    return canvas
  }

  func draw(on canvas: inout Canvas) {
    canvas.clipped(to: area, drawEdges)
    // The canvas starts blank, so only a box that may lie over another needs clearing. With pictures, boxes glide.
    let mayOverlap: Bool = scene.settings.layout == .custom || pictures != nil
    canvas.clipped(to: tileArea) { canvas in
      for box in boxes {
        guard !box.rect.intersection(canvas.clip).isEmpty else { continue }
        let view: TileView = TileView(
          box, isSelected: box.tile.id == selection, isConnected: scene.stage.session.isConnected, pictures: pictures)
        if mayOverlap || box.tile.role == .float { canvas.fill(box.rect) }
        view.draw(on: &canvas)
        canvas.isMoving = canvas.isMoving || view.isMoving
      }
    }
    canvas.clipped(to: area, drawScrollIndicator)
  }

  /// Dotted lines mark where a simulated screen ends. A whole outline would cost cells, and pass for a tile.
  private func drawEdges(on canvas: inout Canvas) {
    let window: CellRect = projection.window
    for column in [window.left - 1, window.right] {
      canvas.fill(CellRect(left: column, top: window.top, width: 1, height: window.height), with: "┊", .dim)
    }
    for row in [window.top - 1, window.bottom] { canvas.fill(window.row(row), with: "┈", .dim) }
  }

  private func drawScrollIndicator(on canvas: inout Canvas) {
    guard projection.scrollRange > 0 else { return }

    let window: CellRect = projection.window
    let length: Int = max(1, window.height * window.height / (window.height + projection.scrollRange))
    let top: Int = window.top + (window.height - length) * projection.scroll / projection.scrollRange
    canvas.fill(CellRect(left: min(window.right, area.right - 1), top: top, width: 1, height: length), with: "█", .dim)
  }
}
