import CallLayout

/// Paints layers into pixels, with smooth edges. Any part of a screen can be painted alone, and comes out the same.
package enum Compositor {
  /// The colours of a rectangle of pixels, row by row.
  package static func paint(_ layers: [Layer], in area: CellRect) -> [RGB] {
    var screen = Raster(bounds: area)
    for layer in layers {
      let part = layer.shape.bounds.intersection(area)
      guard !part.isEmpty else { continue }
      guard !layer.figures.isEmpty || layer.isFaded else {
        let color = Raster.color(layer.color)
        fill(layer.shape, on: &screen, opacity: layer.opacity) { _, _ in color }
        continue
      }

      var content = Raster(bounds: part, color: layer.color)
      for figure in layer.figures { paint(figure, on: &content) }
      if layer.isFaded { content.fade() }
      fill(layer.shape, on: &screen, opacity: layer.opacity) { content.color(x: $0, y: $1) }
    }

    var colors: [RGB] = []
    colors.reserveCapacity(area.width * area.height)
    for y in area.rows { for x in area.columns { colors.append(screen[x, y]) } }
    return colors
  }

  private static func paint(_ figure: Figure, on raster: inout Raster) {
    let part = figure.shape.bounds.intersection(raster.bounds)
    guard !part.isEmpty else { return }

    switch figure.fill {
    case .color(let rgb):
      let color = Raster.color(rgb)
      fill(figure.shape, on: &raster, opacity: 1) { _, _ in color }
    case .bitmap(let bitmap):
      var picture = Raster(bounds: part)
      picture.paint(bitmap, in: figure.shape.frame, isSmooth: true)
      fill(figure.shape, on: &raster, opacity: 1) { picture.color(x: $0, y: $1) }
    }
  }

  @inline(__always)
  private static func fill(
    _ shape: Shape, on raster: inout Raster, opacity: Float, with color: (_ x: Int, _ y: Int) -> Raster.Color
  ) {
    let (area, hole): (CellRect, Shape?) = (shape.bounds.intersection(raster.bounds), shape.hole)
    for y in area.rows {
      let outer = RowCover(of: shape, row: y)
      let inner = hole.map { RowCover(of: $0, row: y) }
      for x in outer.touched.clamped(to: area.columns) {
        let share = outer.share(at: x) - (inner?.share(at: x) ?? 0)
        if share > 0 { raster.blend(color(x, y), share: share * opacity, x: x, y: y) }
      }
    }
  }
}

/// How much of each pixel in one row a shape covers, judged along four lines through the row.
private struct RowCover {
  /// The pixels that it covers at all.
  let touched: Range<Int>

  private let solid: Range<Int>
  private var lefts: SIMD4<Double> = .zero
  private var rights: SIMD4<Double> = .zero

  init(of shape: Shape, row: Int) {
    var (start, end): (Int, Int) = (.max, .min)
    for line in 0..<4 {
      guard let edges = shape.edges(at: Double(row) + (Double(line) + 0.5) / 4) else { continue }
      (lefts[line], rights[line]) = edges
      start = min(start, Projection.edge(edges.left - 0.5))
      end = max(end, Projection.edge(edges.right + 0.5))
    }
    touched = start < end ? start..<end : 0..<0
    let first = Projection.edge(lefts.max() + 0.5)
    solid = first..<max(first, any(lefts .>= rights) ? first : Projection.edge(rights.min() - 0.5))
  }

  /// The share comes in quarters. That looks smooth, and keeps a drawing to few colours, which makes it cheap to send.
  @inline(__always)
  func share(at x: Int) -> Float {
    if solid.contains(x) { return 1 }

    var covered: Double = 0
    for line in 0..<4 { covered += max(0, min(rights[line], Double(x + 1)) - max(lefts[line], Double(x))) }
    return Float(covered.rounded() / 4)
  }
}
