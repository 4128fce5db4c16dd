import CallLayout
import CallSeating

/// Gives equal tiles equal boxes and even gaps, where rounding each edge would make some a cell larger than others.
struct Evening {
  /// Sides that were snapped to a device's pixels differ by up to this many points.
  private static let slack: Double = 1.01

  /// The points in one cell, and between two tiles.
  let cell: LayoutSize
  let gap: Double
  /// Whether a block of equal tiles may close up. Among tiles of other sizes, it would run into them.
  let mayCloseUp: Bool

  /// A stretched screen has chosen its rows already, and so needs only its columns evened.
  func even(_ boxes: inout [TileBox], in window: CellRect, evensRows: Bool) {
    for isOnStage in [false, true] {
      let group = boxes.indices.filter { boxes[$0].tile.role != .float && (boxes[$0].tile.role == .stage) == isOnStage }
      let frames = group.map { boxes[$0].tile.frame }
      for (index, span) in zip(group, spans(frames.map { ($0.x, $0.width) }, cell: cell.width)) {
        if let span {
          (boxes[index].rect.left, boxes[index].rect.right) = (
            window.left + span.lowerBound, window.left + span.upperBound
          )
        }
      }
      for (index, span) in zip(group, spans(frames.map { ($0.y, $0.height) }, cell: cell.height)) where evensRows {
        if let span {
          (boxes[index].rect.top, boxes[index].rect.bottom) = (
            window.top + span.lowerBound, window.top + span.upperBound
          )
        }
      }
    }
  }

  /// The cells of each tile along one axis; nil for one that has no equal.
  private func spans(_ sides: [(start: Double, length: Double)], cell: Double) -> [Range<Int>?] {
    var spans: [Range<Int>?] = sides.map { _ in nil }
    var rest = Array(sides.indices)
    // A page has a few sizes. One that has many is a collage, with nothing to even out.
    for _ in 0..<16 {
      guard let length = rest.first.map({ sides[$0].length }) else { break }
      let equals = rest.filter { abs(sides[$0].length - length) <= Self.slack }
      rest.removeAll { abs(sides[$0].length - length) <= Self.slack }
      let starts = equals.map { sides[$0].start }
      guard let first = starts.min(), let last = starts.max(), last - first > Self.slack else { continue }

      let pitch = ((length + gap) / cell + 1e-6).rounded(.down)
      let size = mayCloseUp ? pitch - (gap / cell).rounded() : (length / cell + 1e-6).rounded(.down)
      // A box needs two cells for its border, which rounding each edge is more likely to leave it.
      guard size >= 2 else { continue }

      // Tiles lie whole pitches apart, or half ones in a row that is centred.
      func steps(to start: Double) -> Double { (2 * (start - first) / (length + gap)).rounded() / 2 }
      let origin = ((first + last + length) / cell - steps(to: last) * pitch - size) / 2
      for (index, start) in zip(equals, starts) {
        let edge = mayCloseUp ? Projection.edge(origin) + Int(steps(to: start) * pitch) : Projection.edge(start / cell)
        spans[index] = edge..<edge + Int(size)
      }
    }
    return spans
  }
}
