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

  /// The positions of the tiles that take turns on pages.
  func guests(hasStage: Bool) -> [Int] {
    let others = items.indices.filter { !hasStage || !items[$0].isFeatured }
    return others.isEmpty ? Array(items.indices) : others
  }

  /// The sizes of this first page's tiles, for a last page to match; nil if either page has a tile without area.
  func sizesToMatch(for last: Draft, hasStage: Bool) -> [LayoutSize]? {
    let sizes = guests(hasStage: hasStage).map { frames[$0].size }
    let hasArea =
      sizes.last?.area ?? 0 > 0 && last.guests(hasStage: hasStage).allSatisfy { last.frames[$0].size.area > 0 }
    return hasArea ? sizes : nil
  }

  /// This last page with tiles no larger than the first page's. Tiles beside a stage, or in a layout without one, are cut
  /// down. A stage that has a page to itself keeps its shapes.
  func matched(to first: Draft, in geometry: Geometry) -> Draft {
    let hasStage = geometry.layout.can(.keepStage)
    guard let model = first.sizesToMatch(for: self, hasStage: hasStage) else { return self }

    let guests = guests(hasStage: hasStage)
    return hasStage && guests.count == items.count
      ? scaled(by: scale(toFit: model, least: geometry.minimumTile)) : cut(guests, to: model[model.count - 1])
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

  /// Shrinks some tiles together, towards the middle of the block that they form.
  private mutating func shrink(_ positions: [Int], across: Double, down: Double) {
    let left = positions.reduce(Double.infinity) { min($0, frames[$1].x) }
    let top = positions.reduce(Double.infinity) { min($0, frames[$1].y) }
    let x = (left + positions.reduce(left) { max($0, frames[$1].maxX) }) / 2
    let y = (top + positions.reduce(top) { max($0, frames[$1].maxY) }) / 2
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
