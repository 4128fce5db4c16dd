/// Finds the frames in a rectangle without visiting the rest, for any layout.
///
/// The content is cut into equal bands about one tile deep, and each band lists the frames that reach into it.
/// Searching in the items' order would not do: a waterfall's columns drift far apart.
struct BandIndex {
  /// Up to this many frames, reading them all is quicker than building and asking an index.
  private static let scanLimit: Int = 32

  private let bands: Bands
  /// Band `b` lists `entries[starts[b]..<starts[b + 1]]`.
  private let starts: [Int]
  private let entries: [Int]

  init?(_ frames: [LayoutRect]) {
    guard frames.count > Self.scanLimit else { return nil }

    let bands: Bands = Bands(covering: frames)
    var starts: [Int] = Array(repeating: 0, count: bands.count + 1)
    for frame in frames {
      for band in bands.range(of: frame) { starts[band] += 1 }
    }
    for band in 0..<bands.count { starts[band + 1] += starts[band] }

    // Each start now marks its band's end, and moves back to the beginning as the band is filled.
    var entries: [Int] = Array(repeating: 0, count: starts[bands.count])
    for position in frames.indices.reversed() {
      for band in bands.range(of: frames[position]) {
        starts[band] -= 1
        entries[starts[band]] = position
      }
    }
    (self.bands, self.starts, self.entries) = (bands, starts, entries)
  }

  func positions(intersecting rect: LayoutRect, in frames: [LayoutRect]) -> [Int] {
    guard rect.width > 0, rect.height > 0 else { return [] }

    let range: Range<Int> = bands.range(of: rect)
    var found: [Int] = []
    for band in range {
      for position in entries[starts[band]..<starts[band + 1]] where frames[position].intersects(rect) {
        // A frame that spans bands is reported from the first one that the rectangle shares with it.
        if band == max(range.lowerBound, bands.range(of: frames[position]).lowerBound) { found.append(position) }
      }
    }
    found.sort()
    return found
  }
}

/// Equal slices of the content, across the axis along which it is more tiles long.
private struct Bands {
  let count: Int
  private let areRows: Bool
  private let origin: Double
  private let bandsPerPoint: Double

  init(covering frames: [LayoutRect]) {
    var low: SIMD2<Double> = SIMD2(repeating: .infinity)
    var high: SIMD2<Double> = SIMD2(repeating: -.infinity)
    var total: SIMD2<Double> = .zero
    for frame in frames {
      if frame.x < low.x { low.x = frame.x }
      if frame.y < low.y { low.y = frame.y }
      if frame.maxX > high.x { high.x = frame.maxX }
      if frame.maxY > high.y { high.y = frame.maxY }
      total += SIMD2(frame.width, frame.height)
    }

    let extent: SIMD2<Double> = high - low
    areRows = extent.y * total.x >= extent.x * total.y
    let axis: Int = areRows ? 1 : 0
    let tilesLong: Double = (extent[axis] / total[axis] * Double(frames.count)).asLength
    count = max(1, Int(min(tilesLong, Double(frames.count))))
    origin = low[axis]
    bandsPerPoint = (Double(count) / extent[axis]).asLength
  }

  @inline(__always)
  func range(of rect: LayoutRect) -> Range<Int> {
    let first: Int = band(at: areRows ? rect.y : rect.x)
    return first..<max(first, band(at: areRows ? rect.maxY : rect.maxX)) + 1
  }

  @inline(__always)
  private func band(at coordinate: Double) -> Int {
    min(count - 1, Int(((coordinate - origin) * bandsPerPoint).asLength))
  }
}
