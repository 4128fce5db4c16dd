import CallLayout

/// Pixels that shapes and bitmaps are painted on: two to a cell for half blocks, or the terminal's own.
struct Raster {
  typealias Color = SIMD4<Float>

  /// The pixels held, in the coordinates that painting uses.
  let bounds: CellRect
  private var pixels: [Color]

  init(bounds: CellRect, color: RGB = 0x000000) {
    self.bounds = bounds
    pixels = Array(repeating: Self.color(color), count: bounds.width * bounds.height)
  }

  subscript(x: Int, y: Int) -> RGB {
    let color = color(x: x, y: y)
    // Adding 2^23 leaves the rounded whole number in the low bits, without the checks of a conversion.
    let bits: SIMD4<UInt32> = unsafeBitCast(color + 8_388_608, to: SIMD4<UInt32>.self)
    return RGB(UInt8(truncatingIfNeeded: bits.x), UInt8(truncatingIfNeeded: bits.y), UInt8(truncatingIfNeeded: bits.z))
  }

  func color(x: Int, y: Int) -> Color { pixels[(y - bounds.top) * bounds.width + x - bounds.left] }

  /// Lays a colour over a share of one pixel.
  mutating func blend(_ color: Color, share: Float, x: Int, y: Int) {
    let index = (y - bounds.top) * bounds.width + x - bounds.left
    pixels[index] = share == 1 ? color : pixels[index] + (color - pixels[index]) * share
  }

  /// Paints a figure with hard edges, as half blocks need.
  mutating func paint(_ figure: Figure) {
    let shape = figure.shape
    switch figure.fill {
    case .bitmap(let bitmap): paint(bitmap, in: shape.frame, isSmooth: false)
    case .color(let color) where shape.corner == .zero: fill(shape.frame, color)
    case .color(let color): fillEllipse(in: shape.frame, color, from: shape.clip.y, to: shape.clip.maxY)
    }
  }

  private mutating func fill(_ rect: LayoutRect, _ color: RGB) {
    let area = CellRect(nearest: rect).intersection(bounds)
    guard !area.isEmpty else { return }

    let color: Color = Self.color(color)
    pixels.withUnsafeMutableBufferPointer { [bounds] pixels in
      for y in area.rows {
        let start: Int = (y - bounds.top) * bounds.width + area.left - bounds.left
        pixels[start..<start + area.width].update(repeating: color)
      }
    }
  }

  /// Paints the part of an ellipse that lies between two heights.
  private mutating func fillEllipse(in rect: LayoutRect, _ color: RGB, from top: Double, to bottom: Double) {
    let area = CellRect(
      left: Projection.edge(rect.x) - 1, top: max(Projection.edge(rect.y) - 1, Projection.edge(top)),
      right: Projection.edge(rect.maxX) + 1, bottom: min(Projection.edge(rect.maxY) + 1, Projection.edge(bottom))
    ).intersection(bounds)
    guard !area.isEmpty, rect.width > 0, rect.height > 0 else { return }

    let color: Color = Self.color(color)
    let centre = SIMD2(Float(rect.x + rect.width / 2), Float(rect.y + rect.height / 2))
    let scale = SIMD2(Float(2 / rect.width), Float(2 / rect.height))
    pixels.withUnsafeMutableBufferPointer { [bounds] pixels in
      for y in area.rows {
        let v: Float = (Float(y) + 0.5 - centre.y) * scale.y
        let start: Int = (y - bounds.top) * bounds.width - bounds.left
        for x in area.columns {
          let u: Float = (Float(x) + 0.5 - centre.x) * scale.x
          // Blended edges would fall between the few colours of a palette, and come out as stray hues.
          if u * u + v * v <= 1 { pixels[start + x] = color }
        }
      }
    }
  }

  /// Paints a bitmap stretched over a rectangle that covers the raster. With `isSmooth`, one that is enlarged is
  /// blended from pixel to pixel.
  mutating func paint(_ bitmap: Bitmap, in frame: LayoutRect, isSmooth: Bool) {
    let columns: [Span] = bounds.columns.map {
      Span(pixel: $0, origin: frame.x, length: frame.width, count: bitmap.width, isSmooth: isSmooth)
    }
    var line: [Color] = Array(repeating: .zero, count: bitmap.width)
    let used: Range<Int> = (columns.first?.first ?? 0)..<(columns.last?.last ?? -1) + 1

    bitmap.bytes.withUnsafeBufferPointer { bytes in
      line.withUnsafeMutableBufferPointer { line in
        pixels.withUnsafeMutableBufferPointer { [bounds] pixels in
          for y in bounds.rows {
            let rows = Span(pixel: y, origin: frame.y, length: frame.height, count: bitmap.height, isSmooth: isSmooth)
            for x in used {
              line[x] = rows.average { row in
                let index: Int = (row &* bitmap.width &+ x) &* 3
                return Color(Float(bytes[index]), Float(bytes[index &+ 1]), Float(bytes[index &+ 2]), 0)
              }
            }
            let start: Int = (y - bounds.top) * bounds.width
            for x in columns.indices { pixels[start + x] = columns[x].average { line[$0] } }
          }
        }
      }
    }
  }

  /// Replaces each square of pixels with its average, as a starved video codec does.
  mutating func coarsen(block: Int) {
    for top in stride(from: 0, to: bounds.height, by: block) {
      for left in stride(from: 0, to: bounds.width, by: block) {
        let (columns, rows): (Range<Int>, Range<Int>) = (
          left..<min(left + block, bounds.width), top..<min(top + block, bounds.height)
        )
        var sum: Color = .zero
        for y in rows { for x in columns { sum += pixels[y * bounds.width + x] } }
        for y in rows { for x in columns { pixels[y * bounds.width + x] = sum / Float(columns.count * rows.count) } }
      }
    }
  }

  /// Drains the colour and half the light.
  mutating func fade() {
    for index in pixels.indices {
      pixels[index] = Color(repeating: (pixels[index] * Color(0.15, 0.3, 0.05, 0)).sum() + 16)
    }
  }

  static func color(_ color: RGB) -> Color { Color(Float(color.red), Float(color.green), Float(color.blue), 0) }
}

/// The source pixels that one pixel covers along an axis, with how much of the first and the last it takes.
private struct Span {
  let first: Int
  let last: Int
  private let firstWeight: Float
  private let lastWeight: Float
  private let scale: Float

  init(pixel: Int, origin: Double, length: Double, count: Int, isSmooth: Bool) {
    // A window that is at least one source pixel wide takes in the neighbour as it slides along.
    let widening = isSmooth ? max(0, 1 - Double(count) / length) / 2 : 0
    func source(_ edge: Int, _ shift: Double) -> Double {
      max(0, min(Double(count), (Double(edge) - origin) / length * Double(count) + shift))
    }
    let (start, end): (Double, Double) = (source(pixel, -widening), source(pixel + 1, widening))
    first = min(count - 1, Int(start))
    last = max(first, Int(end.rounded(.up)) - 1)
    firstWeight = Float(Double(first + 1) - start)
    lastWeight = Float(end - Double(last))
    scale = 1 / Float(max(end - start, 1e-9))
  }

  @inline(__always)
  func average(_ sample: (Int) -> Raster.Color) -> Raster.Color {
    guard last > first else { return sample(first) }

    var sum = sample(first) * firstWeight + sample(last) * lastWeight
    var index = first &+ 1
    while index < last {
      sum += sample(index)
      index &+= 1
    }
    return sum * scale
  }
}
