import CallLayout
import CallSeating
import CallSimulation
import CallText

/// What the inspector shows.
package struct Inspection {
  let tile: Tile?
  let measures: [(name: String, value: String)]

  /// Creates it from the selected tile in the true layout, and the measures in words.
  package init(tile: Tile?, measures: [(name: String, value: String)]) {
    self.tile = tile
    self.measures = measures
  }
}

/// The selected tile's geometry, and the measures of the whole layout.
struct InspectorPanel {
  /// Narrow enough to stand beside an upright phone in 80 columns.
  private static let textWidth: Int = 26

  let view: SceneView
  let inspection: Inspection

  /// It takes the side away from the selected tile.
  func draw(on canvas: inout Canvas) {
    let tile = inspection.tile
    let details: [Line] = tile.map(Self.details(of:)) ?? [Line("Select a tile with Tab", .dim)]
    let panel = Panel(title: "Inspector", lines: details + [Line()] + measures)

    let box = view.boxes.first { $0.tile.id == tile?.id }?.rect
    let goesLeft = box.map { $0.left > view.area.right - $0.right } ?? false
    let width = min(panel.size.width, view.area.width)
    panel.draw(
      in: CellRect(left: goesLeft ? 0 : view.area.right - width, width: width, height: panel.size.height), on: &canvas)
  }

  private static func details(of tile: Tile) -> [Line] {
    func text(_ size: LayoutSize) -> String { "\(size.width.text(decimals: 1))×\(size.height.text(decimals: 1))" }

    let placement = tile.spot.placement
    let isWhole = placement.visibleFrame.size.area >= tile.spot.pictureArea.size.area * 0.999
    return [
      (Line(tile.label, .bold) + Line(" \(tile.id) · \(tile.role.name)", .dim)).truncated(to: textWidth),
      row("frame", text(tile.frame.size)),
      row("at", "\(tile.frame.x.text(decimals: 1)), \(tile.frame.y.text(decimals: 1))"),
      row("shape", tile.shape.text),
      row("picture", text(tile.spot.picture.size)),
      row("shown", text(placement.visibleFrame.size) + (isWhole ? " filled" : " fitted")),
      row("crop", placement.lostShare.percentText(decimals: 1)),
    ]
  }

  private var measures: [Line] {
    [Line("Layout", .bold)] + inspection.measures.map { Self.row($0, $1, indent: 15).truncated(to: Self.textWidth) }
  }

  private static func row(_ label: String, _ value: String, indent: Int = 8) -> Line {
    Line(label, .dim).padded(to: indent) + Line(value)
  }
}
