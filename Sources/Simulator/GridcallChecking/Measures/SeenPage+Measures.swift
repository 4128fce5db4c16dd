import CallLayout
import CallSeating
import GridcallCall

/// The measures that need only one moment. A floating tile is small and on top by design, so size, coverage and overlap
/// leave it out, and a "+N" tile has no picture.
extension SeenPage {
  /// The tiles that show someone.
  var people: some Sequence<PageTile> { tiles.lazy.filter { $0.stream != nil } }

  private var seated: some Sequence<PageTile> { people.lazy.filter { $0.role != .float } }

  var smallest: PageTile? { seated.min { $0.pictureSide < $1.pictureSide } }

  var smallestPicture: Double { seated.lazy.map { $0.pictureSide }.min() ?? 0 }

  private var cameras: some Sequence<PageTile> {
    seated.lazy.filter { !$0.item.isShare && !placeholders.contains($0.stream) }
  }

  var smallestFace: (tile: PageTile, side: Double)? { cameras.lazy.map { ($0, face(of: $0)) }.min { $0.1 < $1.1 } }

  /// A tile's face, which on a real page has only as much room as the pixels show of it.
  func face(of tile: PageTile) -> Double {
    guard let sights, case .fixed = tile.fit else { return tile.face }
    return min(tile.face, 2 * (sights[tile.stream]?.side ?? 0))
  }

  /// The share of the camera tiles' area that shows no picture, and the tile that has most of it.
  var letterbox: (share: Double, worst: PageTile?) {
    var (total, bare) = (0.0, 0.0)
    var worst: (tile: PageTile?, bare: Double) = (nil, 0)
    for tile in cameras {
      let area = tile.pictureArea.size.area
      let own = area - tile.placement.visibleFrame.size.area
      total += area
      guard own > area * .tolerance else { continue }
      bare += own
      if own > worst.bare { worst = (tile, own) }
    }
    return (total > 0 ? bare / total : 0, worst.tile)
  }

  var largestCrop: Double { people.lazy.map { $0.placement.lostShare }.max() ?? 0 }

  var coverage: Double {
    let bounds = geometry.surface.area
    return seated.reduce(0) {
      $0 + $1.picture.intersection(scrollWindows[$1.stream] ?? bounds).intersection(bounds).size.area
    } / geometry.screen.area
  }

  /// The area that pairs of tiles share, over the screen's, and the pair that shares most.
  var overlap: (share: Double, worst: (StreamKey?, StreamKey?, LayoutSize)?) {
    let tiles = tiles.contains { $0.role == .float } ? tiles.filter { $0.role != .float } : tiles
    let frames = tiles.map { frameInView(of: $0) }
    let index = BandIndex(frames)
    var total = 0.0
    var worst: (StreamKey?, StreamKey?, LayoutSize)?
    func add(_ first: Int, _ second: Int) {
      let shared = frames[first].intersection(frames[second]).size
      guard min(shared.width, shared.height) > LayoutRect.slack else { return }
      total += shared.area
      if shared.area > worst?.2.area ?? 0 { worst = (tiles[first].stream, tiles[second].stream, shared) }
    }

    for first in frames.indices {
      if let near = index?.positions(intersecting: frames[first], in: frames) {
        for second in near where second > first { add(first, second) }
      } else {
        for second in frames.indices.dropFirst(first + 1) where frames[first].intersects(frames[second]) {
          add(first, second)
        }
      }
    }
    return (total / geometry.screen.area, worst)
  }

  /// Whether each tile can be reached, and a "+N" tile can be seen.
  var showsAllItsTiles: Bool {
    tiles.allSatisfy { $0.frame.intersects(bounds(for: $0)) && ($0.count == nil || Cover(self).isVisible($0)) }
  }

  /// The tiles that reach outside their bounds.
  var strays: [PageTile] {
    tiles.filter { scrollWindows[$0.stream] == nil && !$0.frame.isClose(to: $0.frame.intersection(bounds(for: $0))) }
  }

  /// Where a tile can be seen: between the bars, and unless it floats anywhere that can be scrolled to.
  func bounds(for tile: PageTile) -> LayoutRect {
    geometry.surface.area(in: tile.role == .float ? geometry.screen : layout.contentSize)
  }
}

extension PageTile {
  /// The shorter side of the picture as it is displayed, the cropped part included. A head is about half of that, and
  /// must fit in the part that is shown.
  var face: Double {
    let placement = placement
    return min(placement.frame.size.shorterSide, 2 * placement.visibleFrame.size.shorterSide)
  }

  /// The shorter side of the uncropped picture.
  var pictureSide: Double {
    let size = picture.size
    return min(size.width, size.height)
  }
}
