import CallLayout
import CallSeating
import GridcallCall
import GridcallSimulation
import GridcallText

/// Draws a screen in true pixels, with each frame where the layout put it. The words on it are still cells.
struct PixelScene {
  /// What lies round a simulated screen, the line that marks its edge, and the device's own insets.
  private static let surround: RGB = 0x000000
  private static let edge: RGB = 0x585858
  private static let insets: RGB = 0x1C1C1C
  private static let bar: Ink = .palette(236)

  private let view: SceneView
  private let pictures: PictureView
  private let cellPixels: CellPixels
  /// The pixels in a point, across and down.
  private let scale: LayoutSize
  /// Where the screen's corner is.
  private let origin: (x: Double, y: Double)

  init(_ view: SceneView, pictures: PictureView, cellPixels: CellPixels) {
    self.view = view
    self.pictures = pictures
    self.cellPixels = cellPixels

    let (cell, screen): (LayoutSize, LayoutSize) = (view.projection.cell, view.scene.screen)
    scale = LayoutSize(width: Double(cellPixels.width) / cell.width, height: Double(cellPixels.height) / cell.height)
    let window = LayoutRect(cellPixels.pixels(of: view.projection.window))
    let centred = window.centering(LayoutSize(width: screen.width * scale.width, height: screen.height * scale.height))
    origin = (centred.x.rounded(), max(window.y, centred.y).rounded())
  }

  func draw(on canvas: inout Canvas) {
    canvas.cellPixels = cellPixels
    canvas.clipped(to: view.tileArea) { canvas in
      drawScreen(on: &canvas)
      for box in view.boxes { drawTile(box.tile, on: &canvas) }
      for placed in view.scene.geometry.bars { drawBar(placed, on: &canvas) }
    }
    // An outline hides no words, so it is not added as other layers are.
    if view.viewport.isSimulated, view.marksEdges {
      let window = LayoutRect(cellPixels.pixels(of: view.tileArea))
      canvas.layers.append(Layer(shape: Shape(frame: screen, clip: window, lineWidth: 1), color: Self.edge))
    }
  }

  /// Edges are rounded and not sizes, as for cells, so that neighbours never gap or overlap.
  private func pixels(of frame: LayoutRect, on tile: PageTile? = nil) -> LayoutRect {
    let scroll = Double((tile.map(view.projection.scroll) ?? view.projection.screenScroll) * cellPixels.height)
    let exact = LayoutRect(
      x: origin.x + frame.x * scale.width, y: origin.y + frame.y * scale.height - scroll,
      width: frame.width * scale.width, height: frame.height * scale.height)
    return LayoutRect(CellRect(nearest: exact))
  }

  private var screen: LayoutRect { pixels(of: LayoutRect(size: view.scene.screen)) }

  private func drawScreen(on canvas: inout Canvas) {
    let safe = LayoutRect(size: view.scene.screen).inset(by: view.scene.geometry.surface.safeArea)
    canvas.add(Layer(shape: Shape(frame: LayoutRect(cellPixels.pixels(of: view.tileArea))), color: Self.surround))
    canvas.add(Layer(shape: Shape(frame: screen), color: Self.insets))
    canvas.add(Layer(shape: Shape(frame: pixels(of: safe)), color: Ink.screen.rgb ?? Self.surround))
  }

  private func drawTile(_ tile: Tile, on canvas: inout Canvas) {
    let placed = tile.placed
    let hasGap = view.scene.isRounded(tile)
    var shape = Shape(pixels(of: tile.frame, on: placed), radius: hasGap ? Scene.cornerRadius * scale.width : 0)
    if !view.scene.layout.can(.stray) { shape.clip = screen }

    // A stretched screen has taller tiles, but their pictures keep their true proportions and their true crop.
    func unstretched(_ frame: LayoutRect) -> LayoutRect {
      let middle = placed.pictureArea.y + placed.pictureArea.height / 2
      let stretch = view.projection.stretch
      let rect = LayoutRect(
        x: frame.x, y: middle + (frame.y - middle) / stretch, width: frame.width, height: frame.height / stretch)
      return pixels(of: rect, on: placed)
    }

    PixelTile(
      tile: tile, shape: shape, pictureArea: pixels(of: placed.pictureArea, on: placed),
      picture: (unstretched(placed.placement.frame), unstretched(placed.placement.visibleFrame)),
      touchesNeighbours: !hasGap, isSelected: tile.id == view.selection, isCulprit: view.culprits.contains(tile.id),
      isConnected: view.scene.isConnected, pictures: pictures, cellPixels: cellPixels
    ).draw(on: &canvas)
  }

  private func drawBar(_ placed: PlacedBar, on canvas: inout Canvas) {
    let frame = pixels(of: placed.frame)
    canvas.add(
      Layer(shape: Shape(frame: frame), color: Self.bar.rgb ?? Self.edge, opacity: placed.bar.isOverlay ? 0.8 : 1))

    let inside = cellPixels.cells(inside: frame)
    let name = Line(placed.bar.name, Style(ink: .palette(250), paper: Self.bar))
    guard inside.height > 0, name.width <= inside.width else { return }
    canvas.write(name, in: inside.row(inside.top + (inside.height - 1) / 2), aligned: .center)
  }
}
