import CallLayout
import CallStage
import CallText

/// The selected tile's geometry, and the measures of the whole layout.
struct InspectorPanel {
  /// Narrow enough to stand beside an upright phone in 80 columns.
  private static let textWidth: Int = 26

  let view: StageView
  let meter: Meter

  /// It takes the side away from the selected tile.
  func draw(on canvas: inout Canvas) {
    let tile: Tile? = view.selection.flatMap(view.scene.tile)
    let details: [Line] = tile.map(Self.details(of:)) ?? [Line("Select a tile with Tab", .dim)]
    let panel: Panel = Panel(title: "Inspector", lines: details + [Line()] + measures)

    let box: CellRect? = tile.map(view.projection.box(of:))
    let goesLeft: Bool = box.map { $0.left > view.area.right - $0.right } ?? false
    let width: Int = min(panel.size.width, view.area.width)
    panel.draw(
      in: CellRect(left: goesLeft ? 0 : view.area.right - width, width: width, height: panel.size.height), on: &canvas)
  }

  private static func details(of tile: Tile) -> [Line] {
    func text(_ size: LayoutSize) -> String { "\(size.width.text(decimals: 1))×\(size.height.text(decimals: 1))" }

    let placement: PicturePlacement = tile.placement
    let isWhole: Bool = placement.visibleFrame.size.area >= tile.pictureArea.size.area * 0.999
    return [
      (Line(tile.label, .bold) + Line(" \(tile.id) · \(tile.role.rawValue)", .dim)).truncated(to: textWidth),
      row("frame", text(tile.frame.size)),
      row("at", "\(tile.frame.x.text(decimals: 1)), \(tile.frame.y.text(decimals: 1))"),
      row("shape", tile.seat.shape.text),
      row("picture", text(tile.picture.size)),
      row("shown", text(placement.visibleFrame.size) + (isWhole ? " filled" : " fitted")),
      row("crop", placement.lostShare.percentText(decimals: 1)),
    ]
  }

  private var measures: [Line] {
    let holders: String = view.scene.featured.isEmpty ? "none" : view.scene.featured.prefix(3).joined(separator: ", ")
    return [Line("Layout", .bold)]
      + Measure.allCases.map {
        Self.row(
          $0.rawValue, $0.text(meter.value(of: $0, in: view.scene), decimals: $0.unit == .seconds ? 0 : 1), indent: 15)
      }
      + [Self.row("stage", holders, indent: 15).truncated(to: Self.textWidth)]
  }

  private static func row(_ label: String, _ value: String, indent: Int = 8) -> Line {
    Line(label, .dim).padded(to: indent) + Line(value)
  }
}
