import CallCanvas
import CallStage

/// Moves boxes from where they were to where they belong, so that the eye can follow a change of layout.
struct Glide {
  /// How long a move takes, in milliseconds.
  private static let duration: Int = 150

  /// Where the boxes were last drawn, and under which cache and terminal.
  private var shown: (boxes: [String: CellRect], recacheCount: Int, viewport: Viewport)?
  private var move: (from: [String: CellRect], start: Int)?

  var isMoving: Bool { move != nil }

  /// Puts each of a view's boxes where it is at a reading of the clock.
  mutating func apply(to view: inout StageView, at clock: Int) {
    // A window that is being dragged must show the truth at once.
    if let shown, shown.recacheCount != view.scene.recacheCount { move = (shown.boxes, clock) }
    if shown?.viewport != view.viewport { move = nil }
    if let start = move?.start, clock - start >= Self.duration { move = nil }

    if let move {
      // The first frame has moved a little already, so that the key is seen to be answered.
      let left: Double = 1 - Double(clock - move.start + 10) / Double(Self.duration + 10)
      for index in view.boxes.indices {
        let target: CellRect = view.boxes[index].rect
        let origin: CellRect =
          move.from[view.boxes[index].tile.id] ?? target.centering(width: target.width / 3, height: target.height / 3)
        func edge(_ side: KeyPath<CellRect, Int>) -> Int {
          target[keyPath: side] + Int((Double(origin[keyPath: side] - target[keyPath: side]) * left * left).rounded())
        }
        view.boxes[index].rect = CellRect(
          left: edge(\.left), top: edge(\.top), right: edge(\.right), bottom: edge(\.bottom))
      }
    }
    shown = (
      Dictionary(view.boxes.map { ($0.tile.id, $0.rect) }) { first, _ in first }, view.scene.recacheCount, view.viewport
    )
  }
}
