import CallLayout

/// A page's frames as its layout gives them: within the room that the bars leave, and from left to right.
struct Draft: Sendable {
  var items: [PageItem]
  var frames: [LayoutRect]
  /// The room on the screen.
  let room: LayoutRect
  /// The size of everything on the page; nil where that is the room's.
  var contentSize: LayoutSize?
  /// Whether the gap would have left the tiles no room, and so was left out.
  var dropsGap: Bool = false
  /// How a steady gallery has grouped the tiles.
  var plan: GalleryPlan?
  /// How a grid has set them.
  var gridPlan: EvenGridLayout.Plan?
  /// The gap that a steady gallery has left between them.
  var gap: Double = 0

  /// The area of the smallest uncropped picture.
  var smallestPicture: Double {
    items.indices.reduce(.infinity) { min($0, items[$1].layoutShape.fitted(in: frames[$1].size).area) }
  }

  /// The sizes of this first page's tiles, for a last page to match; nil if either page has a tile without area.
  func sizesToMatch(for last: Draft) -> [LayoutSize]? {
    frames.last?.size.area ?? 0 > 0 && last.frames.allSatisfy { $0.size.area > 0 } ? frames.map { $0.size } : nil
  }

  /// This last page with its tiles cut down to the size of the first page's.
  func matched(to first: Draft) -> Draft {
    first.sizesToMatch(for: self)?.last.map { cut(Array(frames.indices), to: $0) } ?? self
  }

  /// The scale, up to 1, at which no tile is larger than the largest model, unless one would fall under the least size.
  func scale(toFit models: [LayoutSize], least: LayoutSize) -> Double {
    let wanted = (models.reduce(0) { max($0, $1.area) } / frames.reduce(0) { max($0, $1.size.area) }).squareRoot()
    return min(1, frames.reduce(wanted) { max($0, least.width / $1.width, least.height / $1.height) })
  }

  func scaled(by scale: Double) -> Draft {
    var result = self
    if scale < 1 { result.shrink(Array(frames.indices), across: scale, down: scale) }
    return result
  }

  /// Closes some tiles up by as much as the smallest has to spare, and cuts any that is still larger down to a size.
  func cut(_ positions: [Int], to size: LayoutSize) -> Draft {
    var result = self
    result.shrink(
      positions, across: min(1, positions.reduce(0) { max($0, size.width / frames[$1].width) }),
      down: min(1, positions.reduce(0) { max($0, size.height / frames[$1].height) }))
    for position in positions {
      let frame = result.frames[position]
      result.frames[position] = frame.centering(
        LayoutSize(width: min(frame.width, size.width), height: min(frame.height, size.height)))
    }
    return result
  }

  /// Moves the tiles together to one side of a frame in a corner, and shrinks them as little as that takes.
  mutating func makeWay(for frame: LayoutRect, margin: Double) {
    let block = bounds(of: Array(frames.indices))
    let whole = LayoutRect(size: room.size)
    let sides = [
      LayoutInsets(top: frame.maxY), LayoutInsets(left: frame.maxX), LayoutInsets(bottom: whole.height - frame.y),
      LayoutInsets(right: whole.width - frame.x),
    ].map { whole.inset(by: $0).inset(by: LayoutInsets(top: margin, left: margin, bottom: margin, right: margin)) }
    func scale(in side: LayoutRect) -> Double { min(1, side.width / block.width, side.height / block.height) }
    guard block.size.area > 0, let side = sides.max(by: { scale(in: $0) < scale(in: $1) }), side.size.area > 0 else {
      return
    }

    let factor = scale(in: side)
    let target = side.centering(LayoutSize(width: block.width * factor, height: block.height * factor))
    frames = frames.map {
      LayoutRect(
        x: target.x + ($0.x - block.x) * factor, y: target.y + ($0.y - block.y) * factor, width: $0.width * factor,
        height: $0.height * factor)
    }
  }

  private func bounds(of positions: [Int]) -> LayoutRect {
    let left = positions.reduce(Double.infinity) { min($0, frames[$1].x) }
    let top = positions.reduce(Double.infinity) { min($0, frames[$1].y) }
    return LayoutRect(
      x: left, y: top, width: positions.reduce(left) { max($0, frames[$1].maxX) } - left,
      height: positions.reduce(top) { max($0, frames[$1].maxY) } - top)
  }

  /// Shrinks some tiles together, towards the middle of the block that they form.
  private mutating func shrink(_ positions: [Int], across: Double, down: Double) {
    let block = bounds(of: positions)
    let (x, y) = (block.x + block.width / 2, block.y + block.height / 2)
    for position in positions {
      let frame = frames[position]
      frames[position] = LayoutRect(
        x: x + (frame.x - x) * across, y: y + (frame.y - y) * down, width: frame.width * across,
        height: frame.height * down)
    }
  }
}

extension Draft {
  /// Takes a layout's answer, whatever it is, as one frame for each item.
  init(of items: [PageItem], as arrangement: consuming Arrangement, in geometry: Geometry) {
    arrangement.sanitize(count: items.count)
    let frames = geometry.room.area == 0 ? Array(repeating: .zero, count: items.count) : arrangement.frames
    self.init(items: items, frames: frames, room: geometry.surface.room, contentSize: arrangement.contentSize)
  }
}
