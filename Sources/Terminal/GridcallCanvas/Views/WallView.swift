import CallLayout

/// One call on several screens at once, each in a labelled frame, at their true proportions and at one scale.
package struct WallView {
  /// One of the screens.
  package struct Pane {
    let title: String
    /// How many rules are broken on it.
    let brokenCount: Int
    let view: SceneView
    let rect: CellRect

    /// Creates a pane in one of the `cells`, with a view that was made for `viewport(in:)` of it.
    package init(title: String, brokenCount: Int, view: SceneView, rect: CellRect) {
      self.title = title
      self.brokenCount = brokenCount
      self.view = view
      self.rect = rect
    }
  }

  private let panes: [Pane]

  /// Creates the wall.
  package init(_ panes: [Pane]) { self.panes = panes }

  /// The cells for some screens in an area.
  package static func cells(for screens: [LayoutSize], in area: CellRect, cellPixels: CellPixels?) -> [CellRect] {
    PanePacking(screens: screens, area: area, cell: cellPixels?.size ?? Viewport.cell).cells
  }

  /// The room within a pane's frame.
  package static func viewport(in rect: CellRect, cellPixels: CellPixels? = nil) -> Viewport {
    var viewport = Viewport(
      columns: rect.width - 2, rows: rect.height - 2, isSimulated: true)
    viewport.cellPixels = cellPixels
    return viewport
  }

  func draw(on canvas: inout Canvas) {
    for pane in panes where pane.rect.width > 2 && pane.rect.height > 2 {
      let inside = pane.rect.inset(columns: 1, rows: 1)
      var view = pane.view
      view.marksEdges = false
      canvas.paste(view.canvas, in: inside)

      let frame = view.projection.window.moved(to: inside).inset(columns: -1, rows: -1)
      canvas.stroke(frame, with: .light, Style(ink: .accent))
      drawLabels(of: pane, in: frame.inset(columns: 1, rows: 0), on: &canvas)
      canvas.targets += view.boxes.map { ($0.rect.intersection(view.tileArea).moved(to: inside), .tile($0.tile.id)) }
    }
  }

  private func drawLabels(of pane: Pane, in frame: CellRect, on canvas: inout Canvas) {
    let scene = pane.view.scene
    let title = Line(" \(pane.title) ", .bold)
    let forms = [title + Line(scene.screenName == nil ? "" : scene.screen.label + " ", .dim), title]
    canvas.write(forms.first { $0.width <= frame.width } ?? Line(pane.title, .bold), in: frame.row(frame.top))

    let page = Line(
      scene.pageCount > 1 ? " \(scene.page)/\(scene.pageCount) " : "", Style(ink: .warning, weight: .bold))
    let broken = Line(pane.brokenCount > 0 ? " ✗ \(pane.brokenCount) " : "", Style(ink: .bad, weight: .bold))
    canvas.write(broken + page, in: frame.row(frame.bottom - 1), aligned: .right)
  }
}

extension CellRect {
  /// The same cells, counted from the corner of an area.
  func moved(to area: CellRect) -> CellRect {
    CellRect(left: left + area.left, top: top + area.top, width: width, height: height)
  }
}
