import CallLayout

/// Collects figures in a drawing's own units, about an origin, so that a drawing works at any size.
struct Easel {
  /// Where (0, 0) lies, in pixels.
  var origin: (x: Double, y: Double)
  /// The pixels in one unit.
  let unit: Double
  /// What has been painted, from the back to the front.
  var figures: [Figure] = []

  /// Paints a rectangle given by its centre line, its top and its size.
  mutating func box(_ x: Double, _ top: Double, _ width: Double, _ height: Double, _ color: RGB) {
    fill(pixels(x, top, width, height), color)
  }

  /// Paints an ellipse given by its centre and its size, between two heights.
  mutating func oval(
    _ x: Double, _ y: Double, _ width: Double, _ height: Double, _ color: RGB, from top: Double = -99,
    to bottom: Double = 99
  ) {
    var shape = Shape(ovalIn: pixels(x, y - height / 2, width, height))
    shape.clip.y = origin.y + top * unit
    shape.clip.height = (bottom - top) * unit
    figures.append(Figure(shape, .color(color)))
  }

  /// Paints a feature on each side of the centre line, or one on it, with the same whole number of pixels each.
  mutating func mirrored(_ offset: Double, _ top: Double, _ width: Double, _ height: Double, _ color: RGB) {
    let size = LayoutSize(
      width: max(1, (width * unit).rounded()), height: max(1, (height * unit).rounded()))
    let inner: Double = max(offset > 0 ? 1 : 0, (offset * unit - size.width / 2).rounded())
    for left in [origin.x + inner, origin.x - inner - size.width] {
      fill(
        LayoutRect(x: left, y: (origin.y + top * unit).rounded(), width: size.width, height: size.height), color)
    }
  }

  /// A rectangle takes whole pixels, and at least one, so that small features stay sharp instead of fading.
  private mutating func fill(_ rect: LayoutRect, _ color: RGB) {
    var area = CellRect(nearest: rect)
    area.right = max(area.right, area.left + 1)
    area.bottom = max(area.bottom, area.top + 1)
    figures.append(Figure(Shape(frame: LayoutRect(area)), .color(color)))
  }

  private func pixels(_ x: Double, _ top: Double, _ width: Double, _ height: Double) -> LayoutRect {
    LayoutRect(
      x: origin.x + (x - width / 2) * unit, y: origin.y + top * unit, width: width * unit, height: height * unit)
  }
}
