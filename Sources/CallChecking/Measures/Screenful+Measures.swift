import CallLayout
import CallSeating

/// The measures that need only one moment. A floating self view is small and on top by design, so size, coverage and
/// overlap leave it out.
extension Screenful {
  private var bounds: LayoutRect { LayoutRect(size: geometry.screen) }

  private var seated: some Sequence<Spot> { spots.lazy.filter { $0.role != .float } }

  /// Whether any of a tile is on the screen, with the content scrolled to the top.
  func isVisible(_ spot: Spot) -> Bool { spot.frame.intersects(bounds) }

  var smallestPicture: Double { seated.map(\.pictureSide).min() ?? 0 }

  var largestCrop: Double { spots.lazy.map(\.placement.lostShare).max() ?? 0 }

  var coverage: Double { seated.reduce(0) { $0 + $1.picture.intersection(bounds).size.area } / geometry.screen.area }

  /// The area that pairs of tiles share, over the screen's.
  var overlap: Double {
    let frames = seated.map(\.frame)
    let index = BandIndex(frames)
    var total = 0.0
    func add(_ first: Int, _ second: Int) {
      let shared = frames[first].intersection(frames[second])
      if min(shared.width, shared.height) > LayoutRect.slack { total += shared.size.area }
    }

    for first in frames.indices {
      if let near = index?.positions(intersecting: frames[first], in: frames) {
        for second in near where second > first { add(first, second) }
      } else {
        for second in frames.indices.dropFirst(first + 1) { add(first, second) }
      }
    }
    return total / geometry.screen.area
  }

  var offscreenCount: Int {
    let content = LayoutRect(size: contentSize)
    return seated.count { !$0.frame.isClose(to: $0.frame.intersection(content)) }
  }
}

extension Spot {
  /// The shorter side of the uncropped picture.
  var pictureSide: Double {
    let size = sitter.shape.fitted(in: pictureArea.size)
    return min(size.width, size.height)
  }
}
