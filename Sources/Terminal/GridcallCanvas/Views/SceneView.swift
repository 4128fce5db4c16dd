import CallLayout
import CallSeating
import GridcallCall
import GridcallSimulation
import GridcallText

/// Draws the screen with its tiles.
package struct SceneView {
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

  /// The ids of the tiles that break a rule, which are outlined.
  package var culprits: Set<String> = []
  /// The sizes at which a `when` changes, to be marked while the screen is resized.
  package var thresholds: (widths: [Double], heights: [Double]) = ([], [])
  /// Whether dotted lines show where the screen ends.
  var marksEdges: Bool = true

  /// The source of pictures, when tiles show them.
  package var pictures: PictureView?

  /// How many tiles a stretched screen has above and below the window.
  package var beyondWindow: (above: Int, below: Int) = (0, 0)

  /// Creates a view of a whole scene, scrolled to its top.
  package init(_ scene: Scene, in viewport: Viewport) {
    let page = PageLayout(scene.tiles.map(\.placed), contentSize: scene.contentSize, geometry: scene.geometry)
    self.init(scene, in: viewport, through: Projection(page, in: viewport))
  }

  /// Creates a view through the projection of a page. The scene needs only those of its tiles that the projection shows.
  package init(_ scene: Scene, in viewport: Viewport, through projection: Projection) {
    self.scene = scene
    self.viewport = viewport
    self.projection = projection
    boxes = projection.boxes(in: scene)
  }

  /// The cells in which tiles show. Those of a team's own layout may leave the screen.
  package var tileArea: CellRect { scene.layout.can(.stray) ? area : projection.window }

  var area: CellRect { CellRect(width: viewport.columns, height: viewport.rows) }

  /// How many of the page's streams have no cell to be seen in, other than by scrolling.
  var unseenCount: Int {
    scene.emptyCount
      + boxes.count { (projection.scrollRange > 0 ? $0.rect : $0.rect.intersection(tileArea)).isEmpty }
  }

  /// The viewport that every face would need in half blocks, if this one is too small for any.
  var sizeForFaces: (columns: Int, rows: Int)? {
    guard let pictures, viewport.cellPixels == nil, !scene.layout.can(.scroll) else { return nil }

    let faces = boxes.filter { $0.tile.role != .float && pictures.content(of: $0.tile)?.isDrawable == true }
    let least = TileView.leastPicture
    guard !faces.isEmpty, faces.allSatisfy({ $0.rect.width < least.columns || $0.rect.height < least.rows }) else {
      return nil
    }

    // Making equal boxes equal may cost each a cell.
    let cell = viewport.cellSize(showing: scene.screen)
    let sizes = faces.map(\.tile.frame.size).filter { $0.area > 0 }
    let across = sizes.map { Double(least.columns + 1) * cell.width / $0.width }.max() ?? 1
    let down = sizes.map { Double(least.rows + 1) * cell.height / $0.height }.max() ?? 1
    let growth = viewport.isSimulated ? (max(across, down), max(across, down)) : (across, down)
    return (
      max(viewport.columns, Projection.edge(scene.screen.width / cell.width * growth.0 + 0.5)),
      max(viewport.rows, Projection.edge(scene.screen.height / cell.height * growth.1 + 0.5))
    )
  }

  /// The view alone, on a canvas of its own.
  package var canvas: Canvas {
    var canvas = Canvas(columns: viewport.columns, rows: viewport.rows)
    draw(on: &canvas)
    return canvas
  }

  func draw(on canvas: inout Canvas) {
    if let pictures, let cellPixels = viewport.cellPixels {
      PixelScene(self, pictures: pictures, cellPixels: cellPixels).draw(on: &canvas)
    } else {
      drawInCells(on: &canvas)
    }
    canvas.clipped(to: area, drawThresholds)
    canvas.clipped(to: area, projection.isStretched ? drawCountsBeyondWindow : drawScrollIndicator)
    if marksEdges { canvas.clipped(to: area, Margins(view: self).drawPages) }
  }

  private func drawInCells(on canvas: inout Canvas) {
    if marksEdges { canvas.clipped(to: area, drawEdges) }
    drawSafeArea(on: &canvas)
    // The canvas starts blank, so only a box that may lie over another needs clearing. With pictures, boxes glide.
    let mayOverlap = scene.layout.can(.stray) || pictures != nil
    let floats = boxes.filter { $0.tile.role == .float }.map(\.rect)
    canvas.clipped(to: tileArea) { canvas in
      for box in boxes {
        guard !box.rect.intersection(canvas.clip).isEmpty else { continue }
        var view = TileView(
          box, isSelected: box.tile.id == selection, isCulprit: culprits.contains(box.tile.id),
          isConnected: scene.isConnected, pictures: pictures)
        if box.tile.role != .float { view.covers = floats }
        if mayOverlap || box.tile.role == .float { canvas.fill(box.rect) }
        view.draw(on: &canvas)
        canvas.isMoving = canvas.isMoving || view.isMoving
      }
    }
    for placed in scene.geometry.bars {
      BarView(bar: placed.bar, rect: projection.box(of: placed.frame).intersection(area)).draw(on: &canvas)
    }
  }

  /// Dotted lines mark where a simulated screen ends. A whole outline would cost cells, and pass for a tile.
  private func drawEdges(on canvas: inout Canvas) {
    let window = projection.window
    for column in [window.left - 1, window.right] {
      canvas.fill(CellRect(left: column, top: window.top, width: 1, height: window.height), with: "┊", .dim)
    }
    for row in [window.top - 1, window.bottom] { canvas.fill(window.row(row), with: "┈", .dim) }
  }

  /// The device's own insets are dotted, more lightly than a bar.
  private func drawSafeArea(on canvas: inout Canvas) {
    let insets = scene.geometry.surface.safeArea
    guard insets != .zero else { return }
    canvas.fill(projection.window, with: "·", .dim)
    canvas.fill(projection.box(of: LayoutRect(size: scene.screen).inset(by: insets)))
  }

  /// Marks where the right and the bottom edge would lie at each threshold.
  private func drawThresholds(on canvas: inout Canvas) {
    let style = Style(ink: .warning, weight: .bold)
    let window = projection.window
    for width in thresholds.widths {
      let column = window.right + Projection.edge((width - scene.screen.width) / 2 / projection.cell.width)
      canvas.write(
        Line("▾\(width.text())", style),
        in: CellRect(left: column, top: max(0, window.top - 1), right: area.right, bottom: area.bottom))
    }
    for height in thresholds.heights {
      let row = window.bottom + Projection.edge((height - scene.screen.height) / 2 / projection.cell.height)
      let line = Line("◂\(height.text())", style)
      canvas.write(
        line, in: CellRect(left: min(window.right + 1, area.right - line.width), top: row, width: line.width, height: 1)
      )
    }
  }

  /// Says how many tiles lie above and below, since the rows in view look like a whole call. The words keep to the spare
  /// rows beyond the window, and share the lower one where there is no other.
  private func drawCountsBeyondWindow(on canvas: inout Canvas) {
    let window = projection.window
    func words(_ count: Int, _ arrow: String, _ side: String, _ key: String) -> Line {
      guard count > 0 else { return Line("") }
      return Line(" \(arrow) \(count) \(side) ", Style(ink: .warning, weight: .bold))
        + Line(window.width >= 50 ? "\(key) " : "", .dim)
    }

    let above = words(beyondWindow.above, "↑", "above", "PgUp")
    let below = words(beyondWindow.below, "↓", "below", "PgDn")
    canvas.write(above, in: window.row(window.top - 1), aligned: .center)
    canvas.write(window.top > area.top ? below : above + below, in: window.row(window.bottom), aligned: .center)
  }

  private func drawScrollIndicator(on canvas: inout Canvas) {
    guard projection.scrollRange > 0 else { return }

    let window = projection.window
    let length = max(1, window.height * window.height / (window.height + projection.scrollRange))
    let top = window.top + (window.height - length) * projection.scroll / projection.scrollRange
    let column = min(window.right, area.right - 1)
    for row in top..<top + length where !boxes.contains(where: { $0.rect.contains(column: column, row: row) }) {
      canvas.put("█", .dim, column: column, row: row)
    }
  }
}
