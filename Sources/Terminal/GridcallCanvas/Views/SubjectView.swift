import CallLayout
import CallSeating
import GridcallSimulation

/// Shows on a tile's box where its subject lies, and marks the border where the subject is cropped.
struct SubjectView {
  private let box: CellRect
  private let subject: CellRect
  private let cutEdges: [Bar.Edge]

  /// Nil for a tile without a subject.
  init?(of tile: PageTile, in box: CellRect) {
    guard let frame = tile.subjectFrame, tile.frame.size.area > 0 else { return nil }
    let (across, down) = (Double(box.width) / tile.frame.width, Double(box.height) / tile.frame.height)
    self.box = box
    subject = CellRect(
      nearest: LayoutRect(
        x: Double(box.left) + (frame.x - tile.frame.x) * across, y: Double(box.top) + (frame.y - tile.frame.y) * down,
        width: frame.width * across, height: frame.height * down))
    cutEdges = tile.edgesThatCutSubject
  }

  /// For a box that has no picture.
  func shade(on canvas: inout Canvas) {
    canvas.fill(subject.intersection(box.inset(columns: 1, rows: 1)), with: "░", .dim)
  }

  func markCuts(on canvas: inout Canvas) {
    for edge in cutEdges {
      var span = subject
      switch edge {
      case .left: (span.left, span.right) = (box.left, box.left + 1)
      case .right: (span.left, span.right) = (box.right - 1, box.right)
      case .top: (span.top, span.bottom) = (box.top, box.top + 1)
      case .bottom: (span.top, span.bottom) = (box.bottom - 1, box.bottom)
      }
      canvas.fill(span.intersection(box), with: "✗", Style(ink: .bad, weight: .bold))
    }
  }
}
