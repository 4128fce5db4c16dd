import CallLayout

/// One stroke of a drawing: a shape, filled with a colour or with a bitmap that is stretched over its frame.
struct Figure: Equatable, Sendable {
  enum Fill: Equatable, Sendable {
    case color(RGB)
    case bitmap(Bitmap)
  }

  var shape: Shape
  let fill: Fill

  init(_ shape: Shape, _ fill: Fill) {
    self.shape = shape
    self.fill = fill
  }
}

/// Something that is drawn in true pixels, such as a tile or a bar.
///
/// A screen is a list of layers and not an image, so what has changed is known without painting anything.
package struct Layer: Equatable, Sendable {
  /// Nothing is drawn outside this.
  var shape: Shape
  var color: RGB
  /// What lies on the colour, from the back to the front.
  var figures: [Figure] = []
  var opacity: Float = 1
  /// Whether it is drained of colour, as a frozen picture is.
  var isFaded: Bool = false

  /// Rectangles of pixels outside which two lists of layers look the same.
  package static func changes(from old: [Layer], to new: [Layer]) -> [CellRect] {
    let (before, after): (ArraySlice<Layer>, ArraySlice<Layer>) = differingParts(old, new)
    guard before.count == after.count else { return (before + after).map(\.shape.bounds) }
    return zip(before, after).flatMap { $1.changes(from: $0) }
  }

  func moved(x: Double, y: Double) -> Layer {
    var layer = self
    layer.shape = shape.moved(x: x, y: y)
    layer.figures = figures.map { Figure($0.shape.moved(x: x, y: y), $0.fill) }
    return layer
  }

  private func changes(from old: Layer) -> [CellRect] {
    guard (shape, color, opacity, isFaded) == (old.shape, old.color, old.opacity, old.isFaded) else {
      return [old.shape.bounds, shape.bounds]
    }
    let (before, after): (ArraySlice<Figure>, ArraySlice<Figure>) = Self.differingParts(old.figures, figures)
    let changed =
      before.count == after.count ? zip(before, after).filter { $0 != $1 }.flatMap { [$0, $1] } : Array(before + after)
    return changed.map { $0.shape.bounds.intersection(shape.bounds) }
  }

  /// Two lists without the beginning and the end that they share.
  private static func differingParts<Element: Equatable>(_ first: [Element], _ second: [Element]) -> (
    ArraySlice<Element>, ArraySlice<Element>
  ) {
    let head = zip(first, second).prefix { $0 == $1 }.count
    let tail = zip(first[head...].reversed(), second[head...].reversed()).prefix { $0 == $1 }.count
    return (first[head...].dropLast(tail), second[head...].dropLast(tail))
  }
}
