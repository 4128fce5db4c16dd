import CallLayout

/// A rectangle with round corners, in pixels. With corners of half its size, it is an ellipse.
struct Shape: Equatable, Sendable {
  /// A clip that cuts nothing off.
  static let everywhere: LayoutRect = LayoutRect(x: -1e7, y: -1e7, width: 2e7, height: 2e7)

  var frame: LayoutRect
  /// The two radii of each corner.
  var corner: LayoutSize = .zero
  /// The part that is drawn.
  var clip: LayoutRect = everywhere
  /// The width of the line, when the shape is only its outline.
  var lineWidth: Double?

  /// The pixels that it may touch.
  var bounds: CellRect {
    let (frame, clip): (CellRect, CellRect) = (CellRect(around: frame), CellRect(nearest: clip))
    return lineWidth == 0 ? CellRect(width: 0, height: 0) : frame.intersection(clip)
  }

  /// What an outline leaves out.
  var hole: Shape? {
    lineWidth.map { width in
      Shape(
        frame: frame.grown(by: -width),
        corner: LayoutSize(width: max(0, corner.width - width), height: max(0, corner.height - width)))
    }
  }

  /// Where the filled shape begins and ends at a height; nil above and below it.
  func edges(at y: Double) -> (left: Double, right: Double)? {
    guard y >= frame.y, y < frame.maxY, frame.width > 0 else { return nil }

    let depth = max(0, corner.height - min(y - frame.y, frame.maxY - y))
    guard depth > 0 else { return (frame.x, frame.maxX) }
    let share = depth / corner.height
    let indent = corner.width * (1 - (1 - share * share).squareRoot())
    return (frame.x + indent, frame.maxX - indent)
  }

  func moved(x: Double, y: Double) -> Shape {
    Shape(frame: frame.moved(x: x, y: y), corner: corner, clip: clip.moved(x: x, y: y), lineWidth: lineWidth)
  }
}

extension Shape {
  init(_ frame: LayoutRect, radius: Double, lineWidth: Double? = nil) {
    let radius = min(radius, frame.width / 2, frame.height / 2)
    self.init(frame: frame, corner: LayoutSize(width: radius, height: radius), lineWidth: lineWidth)
  }

  init(ovalIn frame: LayoutRect) {
    self.init(frame: frame, corner: LayoutSize(width: frame.width / 2, height: frame.height / 2))
  }
}

extension LayoutRect {
  init(_ rect: CellRect) {
    self.init(x: Double(rect.left), y: Double(rect.top), width: Double(rect.width), height: Double(rect.height))
  }

  func moved(x across: Double, y down: Double) -> LayoutRect {
    LayoutRect(x: x + across, y: y + down, width: width, height: height)
  }

  func grown(by margin: Double) -> LayoutRect {
    LayoutRect(x: x - margin, y: y - margin, width: max(0, width + 2 * margin), height: max(0, height + 2 * margin))
  }
}

extension CellRect {
  /// A rectangle with each edge rounded to the nearest whole number.
  init(nearest rect: LayoutRect) {
    self.init(
      left: Projection.edge(rect.x), top: Projection.edge(rect.y), right: Projection.edge(rect.maxX),
      bottom: Projection.edge(rect.maxY))
  }

  /// The smallest whole rectangle that holds all of another.
  init(around rect: LayoutRect) { self.init(nearest: rect.grown(by: 0.4999)) }
}
