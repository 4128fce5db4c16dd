/// Finds the frames in a rectangle without visiting the rest, for any layout.
///
/// The content is cut into equal bands a few tiles deep, and each band lists the frames that reach into it, but for
/// those that only end there: a query looks one band back instead. So nearly every frame is listed just once.
/// Searching in the items' order would not do, since a waterfall's columns drift far apart.
package struct BandIndex: Sendable {
  /// A frame's place in one band's linked list. The narrow numbers halve the memory to be filled.
  private struct Entry {
    let position: Int32
    /// The index of the band's next entry, or -1.
    let next: Int32
  }

  /// Up to this many frames, reading them all is quicker than building and asking an index.
  private static let scanLimit: Int = 32

  private let bands: Bands
  /// The index of each band's first entry, or -1.
  private let heads: [Int32]
  private let entries: [Entry]

  /// Creates the index, or nil for so few frames that reading them all is quicker.
  package init?(_ frames: [LayoutRect]) {
    guard frames.count > Self.scanLimit, frames.count < Int32.max / 4 else { return nil }

    let bands = Bands(covering: frames)
    var heads: [Int32] = Array(repeating: -1, count: bands.count)
    var entries: [Entry] = []
    entries.reserveCapacity(frames.count + frames.count / 2)
    heads.withUnsafeMutableBufferPointer { heads in
      for position in frames.indices {
        var (band, last) = bands.span(of: frames[position])
        repeat {
          let next = heads[band]
          heads[band] = Int32(truncatingIfNeeded: entries.count)
          entries.append(Entry(position: Int32(truncatingIfNeeded: position), next: next))
          band &+= 1
        } while band < last
      }
    }
    self.bands = bands
    self.heads = heads
    self.entries = entries
  }

  /// The positions of the frames that share area with a rectangle, in order.
  package func positions(intersecting rect: LayoutRect, in frames: [LayoutRect]) -> [Int] {
    guard rect.width > 0, rect.height > 0 else { return [] }

    let span: (first: Int, last: Int) = bands.span(of: rect)
    let start = max(0, span.first - 1)
    var found: [Int] = []
    for band in start...max(start, span.last) {
      var index = Int(heads[band])
      while index >= 0 {
        let position = Int(entries[index].position)
        let frame = frames[position]
        // A frame that several bands list is reported from the first that is visited.
        if frame.intersects(rect), band == max(start, bands.span(of: frame).first) { found.append(position) }
        index = Int(entries[index].next)
      }
    }
    found.sort()
    return found
  }
}

/// Equal slices of the content, across the axis along which it is more tiles long.
private struct Bands {
  /// A band's depth in average tiles.
  private static let depth: Double = 3

  let count: Int
  private let areRows: Bool
  private let origin: Double
  private let bandsPerPoint: Double
  private let lastBand: Double

  init(covering frames: [LayoutRect]) {
    var (left, top, right, bottom): (Double, Double, Double, Double) = (.infinity, .infinity, -.infinity, -.infinity)
    var (widths, heights): (Double, Double) = (0, 0)
    for frame in frames {
      left = frame.x < left ? frame.x : left
      top = frame.y < top ? frame.y : top
      right = frame.maxX > right ? frame.maxX : right
      bottom = frame.maxY > bottom ? frame.maxY : bottom
      widths = widths + frame.width
      heights = heights + frame.height
    }

    areRows = (bottom - top) * widths >= (right - left) * heights
    let (extent, total) = areRows ? (bottom - top, heights) : (right - left, widths)
    count = max(1, min(frames.count, (extent / total * Double(frames.count) / Self.depth).asCount))
    origin = areRows ? top : left
    bandsPerPoint = (Double(count) / extent).asLength
    lastBand = Double(count - 1)
  }

  func span(of rect: LayoutRect) -> (first: Int, last: Int) {
    areRows ? (band(at: rect.y), band(at: rect.maxY)) : (band(at: rect.x), band(at: rect.maxX))
  }

  /// NaN fails the first comparison, and so lands in band 0.
  private func band(at coordinate: Double) -> Int {
    let exact = (coordinate - origin) * bandsPerPoint
    return exact > 0 ? Int(min(exact, lastBand)) : 0
  }
}
