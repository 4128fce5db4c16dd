/// Equal tiles in columns that line up, with the largest faces. Featured items get a stage above or beside the rest.
///
/// It counts on each picture being placed in its tile by `crop`, unless its item is whole.
public struct EvenGridLayout: TileLayout, Sendable {
  /// The choices that a layout made, which the next can be asked to keep.
  package struct Plan: Equatable, Sendable {
    fileprivate var stageCount: Int = 0
    fileprivate var stageColumns: Int?
    fileprivate var isStageBeside: Bool?
    fileprivate var count: Int = 0
    fileprivate var columns: Int?
    fileprivate var tile: LayoutSize = .zero
  }

  /// The most of the screen that the stage takes.
  private static let largestStage: Double = 0.8
  /// The stage stays on the screen's usual side, or where it is, unless the other makes it this much larger.
  private static let gainToChangeSide: Double = 1.08

  /// The space between neighbouring tiles, in points.
  public let gap: Double
  /// The margin round all the tiles, in points.
  public let inset: Double
  /// How much of a picture may be cropped away.
  public let crop: CropLimit
  /// The least size of a tile that is not on the stage, for as many tiles as can have it. The stage gives way for one
  /// such tile, down to half the screen.
  public let minimumTile: LayoutSize

  /// Creates the layout. A gap that is negative or NaN, or that leaves no room for the tiles, reads as 0.
  public init(gap: Double = 0, inset: Double = 0, crop: CropLimit = .square, minimumTile: LayoutSize = .zero) {
    self.gap = gap.asLength
    self.inset = inset.asLength
    self.crop = crop
    self.minimumTile = minimumTile.sanitized
  }

  /// Returns one frame for each item. When every item is featured, or none is, they share the whole screen.
  public func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
    Arrangement(frames: solve(items, in: screen).frames, contentSize: screen.sanitized)
  }

  /// The featured items stay on every page.
  public func overflow(of items: [LayoutItem], in screen: LayoutSize) -> Overflow {
    items.contains { $0.isFeatured } ? .pagesAroundFeatured(capacity: .max) : .pages
  }

  /// How many tiles of the minimum size fit beside some featured items, whatever their own shapes.
  package func capacity(beside featured: [LayoutItem], in screen: LayoutSize) -> Int {
    var room = room(in: screen)
    if !featured.isEmpty, let stage = stage(for: Groups(featured, crop: crop), in: room.size, gap: gap, keeping: nil) {
      room = room.inset(by: stage.taken)
    }
    let most = EqualTiles.capacity(of: room.size, gap: gap, least: minimumTile)
    return most.columns * most.rows
  }

  /// The frames, with the plan that they follow. That is nil when the gap had to be left out.
  ///
  /// - Parameters:
  ///   - items: What to lay out.
  ///   - screen: Where.
  ///   - earlier: A plan to keep, if it was for as many tiles and is still nearly the best.
  ///   - model: The plan of a fuller page, whose columns and tiles this one is not to outgrow.
  package func solve(
    _ items: [LayoutItem], in screen: LayoutSize, keeping earlier: Plan? = nil, matching model: Plan? = nil
  )
    -> (frames: [LayoutRect], plan: Plan?)
  {
    let room = room(in: screen)
    let groups = Groups(items, crop: crop)
    let kept = earlier?.count == groups.count && earlier?.stageCount == groups.stageCount ? earlier : nil
    if let solved = solve(items, groups, in: room, gap: gap, keeping: kept, matching: model) { return solved }

    let frames = solve(items, groups, in: room, gap: 0, keeping: nil, matching: nil)?.frames
    return (frames ?? Array(repeating: .zero, count: items.count), nil)
  }

  private func room(in screen: LayoutSize) -> LayoutRect {
    LayoutRect(size: screen).inset(by: LayoutInsets(top: inset, left: inset, bottom: inset, right: inset))
  }

  private struct Stage {
    let block: EqualTiles
    let isBeside: Bool
    /// What it takes of the room, with the gap after it.
    let taken: LayoutInsets
  }

  /// The items of the stage and the rest.
  private struct Groups {
    var stage: PictureMix = PictureMix()
    var stageCount: Int = 0
    var rest: PictureMix = PictureMix()
    var count: Int = 0

    /// Among the rest, faces decide. A share there is only a thumbnail, and has a say only if there is no camera.
    init(_ items: [LayoutItem], crop: CropLimit) {
      for item in items {
        if item.isFeatured {
          stage.add(item, limit: crop)
          stageCount += 1
        } else if !item.isShare {
          rest.add(item, limit: crop)
        }
      }
      count = items.count - stageCount
      guard rest.isEmpty else { return }
      for item in items where !item.isFeatured { rest.add(item, limit: crop) }
    }
  }

  private func solve(
    _ items: [LayoutItem], _ groups: Groups, in room: LayoutRect, gap: Double, keeping kept: Plan?,
    matching model: Plan?
  ) -> (frames: [LayoutRect], plan: Plan)? {
    var plan = Plan(stageCount: groups.stageCount, count: groups.count)
    func block(_ count: Int, of mix: PictureMix, in size: LayoutSize) -> EqualTiles? {
      var block = EqualTiles.best(count, of: mix, in: size, gap: gap, least: minimumTile, keeping: kept?.columns)
      if let model, let columns = model.columns.map({ min($0, count) }) {
        let most = EqualTiles.cell(of: count, columns: columns, in: size, gap: gap)
        let cell = LayoutSize(width: min(most.width, model.tile.width), height: min(most.height, model.tile.height))
        if cell.area > 0 {
          block = EqualTiles(count, of: mix, columns: columns, cell: cell, gap: gap, least: minimumTile)
        }
      }
      (plan.columns, plan.tile) = (block?.columns, block?.tile ?? .zero)
      return block
    }

    guard groups.stageCount > 0, groups.count > 0 else {
      guard !items.isEmpty else { return ([], plan) }
      let all = block(items.count, of: groups.count > 0 ? groups.rest : groups.stage, in: room.size)
      return all.map { ($0.frames(in: room), plan) }
    }

    guard let stage = stage(for: groups, in: room.size, gap: gap, keeping: kept) else { return nil }
    (plan.stageColumns, plan.isStageBeside) = (stage.block.columns, stage.isBeside)
    let taken = stage.taken
    guard let rest = block(groups.count, of: groups.rest, in: room.inset(by: taken).size) else { return nil }

    // The two blocks are centred together, so that one gap parts them.
    let both = room.centering(LayoutSize(width: taken.left + rest.size.width, height: taken.top + rest.size.height))
    let unused =
      stage.isBeside ? LayoutInsets(right: gap + rest.size.width) : LayoutInsets(bottom: gap + rest.size.height)
    var stageFrames = stage.block.frames(in: both.inset(by: unused))[...]
    var restFrames = rest.frames(in: both.inset(by: taken))[...]
    return (items.map { ($0.isFeatured ? stageFrames.popFirst() : restFrames.popFirst()) ?? .zero }, plan)
  }

  /// The side does not depend on how many others there are, so that a join never sends the stage across the screen.
  private func stage(for groups: Groups, in room: LayoutSize, gap: Double, keeping kept: Plan?) -> Stage? {
    func stage(isBeside: Bool) -> Stage? {
      let (side, tile) = isBeside ? (room.width, minimumTile.width) : (room.height, minimumTile.height)
      let depth = max(side / 2, min(side * Self.largestStage, side - tile - gap))
      let size = LayoutSize(width: isBeside ? depth : room.width, height: isBeside ? room.height : depth)
      return EqualTiles.best(groups.stageCount, of: groups.stage, in: size, gap: gap, keeping: kept?.stageColumns).map {
        let taken = isBeside ? LayoutInsets(left: $0.size.width + gap) : LayoutInsets(top: $0.size.height + gap)
        return Stage(block: $0, isBeside: isBeside, taken: taken)
      }
    }

    let isBeside = room.width > room.height
    let (usual, other) = (stage(isBeside: isBeside), stage(isBeside: !isBeside))
    let wasUsual = kept?.isStageBeside.map { $0 == isBeside }
    // A side that is in use gets the benefit of the doubt, so that a small resize changes nothing.
    let gain = Self.gainToChangeSide * (wasUsual.map { $0 ? 1.04 : 0.96 } ?? 1)
    return other?.block.face ?? 0 > (usual?.block.face ?? 0) * gain ? other : usual
  }
}
