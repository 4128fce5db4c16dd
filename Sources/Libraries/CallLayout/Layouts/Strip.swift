/// The spotlight's band of equal thumbnails. It is worked out as if it lay below the stage, and turned if not.
struct Strip {
  enum Side {
    case below, beside
  }

  private let side: Side
  private let screen: LayoutSize
  private let thickness: Double
  private let minimumLength: Double

  init(side: Side, screen: LayoutSize, minimumThumbnail: LayoutSize) {
    let minimum = side == .below ? minimumThumbnail : minimumThumbnail.transposed
    self.side = side
    self.screen = side == .below ? screen : screen.transposed
    thickness = min(max(self.screen.height / 5, minimum.height), self.screen.height / 2)
    minimumLength = minimum.width
  }

  /// A thumbnail's length over its thickness: from 3:4 to 16:9 below the stage, and from 2:1 to 4:3 beside it.
  private var proportions: ClosedRange<Double> { side == .below ? 0.75...16.0 / 9 : 0.5...0.75 }

  var stageSize: LayoutSize {
    let size = LayoutSize(width: screen.width, height: screen.height - thickness)
    return side == .below ? size : size.transposed
  }

  /// How many thumbnails one line holds.
  var capacity: Int { thumbnailsPerLine(lines: 1) }

  func frames(count: Int) -> [LayoutRect] {
    var lines = 1
    while lines * thumbnailsPerLine(lines: lines) < count { lines += 1 }

    let perLine: Int = (count + lines - 1) / lines
    let depth = thickness / Double(lines)
    let length = min(screen.width / Double(perLine), max(depth * proportions.upperBound, minimumLength))
    return (0..<count).map { index in
      let line = index / perLine
      let start = max(0, (screen.width - Double(min(perLine, count - line * perLine)) * length) / 2)
      let frame = LayoutRect(
        x: start + Double(index % perLine) * length, y: screen.height - thickness + Double(line) * depth,
        width: length, height: depth)
      return side == .below ? frame : frame.transposed
    }
  }

  private func thumbnailsPerLine(lines: Int) -> Int {
    max(1, (screen.width * Double(lines) / (thickness * proportions.lowerBound) + .tolerance).asCount)
  }
}
