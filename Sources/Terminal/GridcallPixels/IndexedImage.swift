import GridcallCanvas

/// An image in at most 256 colours, as sixel needs it. A drawing keeps its very colours; a photo gets the best 256.
struct IndexedImage {
  private static let mostColors: Int = 256

  /// The pixels whose colours agree in the top five bits of each channel.
  private struct Bucket {
    let key: Int
    var count: Int = 0
    var sum: SIMD3<Int> = .zero

    func level(_ channel: Int) -> Int { key >> (10 - 5 * channel) & 31 }
  }

  private(set) var palette: [RGB] = []
  /// Each pixel's place in the palette.
  private(set) var indices: [UInt8] = []

  init(_ pixels: [RGB]) {
    if !keepColors(of: pixels) { reduceColors(of: pixels) }
  }

  /// Returns false if there are too many.
  private mutating func keepColors(of pixels: [RGB]) -> Bool {
    var known: [Int: UInt8] = [:]
    var last: (color: Int, index: UInt8) = (-1, 0)
    indices.reserveCapacity(pixels.count)
    for pixel in pixels {
      if pixel.packed != last.color {
        if known[pixel.packed] == nil {
          guard palette.count < Self.mostColors else { return false }
          known[pixel.packed] = UInt8(palette.count)
          palette.append(pixel)
        }
        last = (pixel.packed, known[pixel.packed] ?? 0)
      }
      indices.append(last.index)
    }
    return true
  }

  private mutating func reduceColors(of pixels: [RGB]) {
    func key(_ color: RGB) -> Int { Int(color.red >> 3) << 10 | Int(color.green >> 3) << 5 | Int(color.blue >> 3) }

    var buckets: [Bucket] = []
    var places = [Int16](repeating: -1, count: 1 << 15)
    for pixel in pixels {
      let key = key(pixel)
      if places[key] < 0 {
        places[key] = Int16(buckets.count)
        buckets.append(Bucket(key: key))
      }
      buckets[Int(places[key])].count += 1
      buckets[Int(places[key])].sum &+= SIMD3(Int(pixel.red), Int(pixel.green), Int(pixel.blue))
    }

    palette = []
    var answers = [UInt8](repeating: 0, count: 1 << 15)
    for group in Self.groups(of: buckets) {
      for bucket in group { answers[bucket.key] = UInt8(palette.count) }
      let mean = group.reduce(.zero) { $0 &+ $1.sum } / group.reduce(0) { $0 + $1.count }
      palette.append(RGB(UInt8(mean.x), UInt8(mean.y), UInt8(mean.z)))
    }
    indices = pixels.map { answers[key($0)] }
  }

  /// Cuts the group whose colours lie farthest apart in two, again and again.
  private static func groups(of buckets: [Bucket]) -> [[Bucket]] {
    var groups: [[Bucket]] = [buckets]
    var spreads: [Spread] = [Spread(of: buckets)]
    while groups.count < mostColors, let worst = spreads.indices.max(by: { spreads[$0].cost < spreads[$1].cost }),
      spreads[worst].cost > 0
    {
      let (channel, middle): (Int, Int) = (spreads[worst].channel, spreads[worst].middle)
      let upper = groups[worst].filter { $0.level(channel) > middle }
      groups[worst].removeAll { $0.level(channel) > middle }
      spreads[worst] = Spread(of: groups[worst])
      groups.append(upper)
      spreads.append(Spread(of: upper))
    }
    return groups
  }

  /// The channel in which a group's colours differ most.
  private struct Spread {
    var channel: Int = 0
    var middle: Int = 0
    /// How much it would show if the group were given one colour.
    var cost: Int = 0

    init(of group: [Bucket]) {
      let pixelCount = group.reduce(0) { $0 + $1.count }
      for channel in 0..<3 {
        let least = group.reduce(31) { min($0, $1.level(channel)) }
        let most = group.reduce(0) { max($0, $1.level(channel)) }
        let cost = (most - least) * (most - least) * pixelCount
        if cost > self.cost { (self.channel, middle, self.cost) = (channel, (least + most) / 2, cost) }
      }
    }
  }
}
