import CallLayout

/// Gives the frames of the `custom` layout.
package typealias Arranger = ([Sitter], LayoutSize) -> [LayoutRect]

/// The part of a design that decides frames, on one screen.
package struct Geometry: Equatable, Sendable {
  /// The rule that gives tiles their frames.
  package let layout: Design.Layout
  /// The size of the whole screen.
  package let screen: LayoutSize
  /// The bars, each with its frame.
  package let bars: [PlacedBar] = []
  /// Whether left and right change places.
  package let isMirrored: Bool = false
  /// What the bars leave for the tiles.
  package var area: LayoutRect { LayoutRect(size: screen) }
  /// The options of a layout that scrolls.
  package let columns: ColumnOptions
  /// The least size of a spotlight's thumbnail.
  package var minimumThumbnail: LayoutSize

  private let gallery: GalleryLayout
  private let fit: FitMode

  /// Takes what matters from a design.
  package init(_ design: Design, on screen: LayoutSize) {
    layout = design.layout
    self.screen = screen.sanitized
    columns = design.columnOptions
    minimumThumbnail = design.minimumTile?.sanitized ?? .zero
    gallery = GalleryLayout(gap: design.gap, flow: design.flow)
    fit = design.fit
  }

  /// Lays out a page, with a floating self view over it if one is given.
  package func screenful(of sitters: [Sitter], floating own: Sitter?, _ arranger: Arranger?) -> Screenful {
    let (arrangement, dropsGap) = arrange(sitters, arranger)
    let hasStage = layout.can(.keepStage) && sitters.contains { $0.isFeatured }
    let (showsCaptions, mayLeaveOut) = (layout.can(.showCaptions), layout.can(.stray))

    var result = Screenful(geometry: self, contentSize: arrangement.contentSize, dropsGap: dropsGap)
    result.spots.reserveCapacity(sitters.count + 1)
    if let own {
      result.spots.append(Spot(sitter: own, frame: floatFrame(of: own.shape), role: .float, fit: fit, z: 1))
    }
    for (sitter, frame) in zip(sitters, arrangement.frames) {
      if frame.size.area == 0 {
        result.emptyCount += 1
        if mayLeaveOut { continue }
      }
      let role: TileRole = sitter.isFeatured ? .stage : .strip
      result.spots.append(
        Spot(
          sitter: sitter, frame: frame, role: hasStage ? role : .grid, fit: fit(of: sitter),
          captionHeight: showsCaptions ? sitter.captionHeight : 0))
    }
    return result
  }

  /// How a stream goes into its tile.
  package func fit(of sitter: Sitter) -> FitMode { sitter.feed.isShare ? .fit : fit }

  /// Whether every tile of a page is large enough. Fewer thumbnails would not make a stage larger, so it has no say.
  package func fits(_ sitters: [Sitter], _ paging: Paging, _ arranger: Arranger?) -> Bool {
    let (arrangement, dropsGap) = arrange(sitters, arranger)
    return !dropsGap
      && zip(sitters, arrangement.frames).allSatisfy { sitter, frame in
        paging.admits(frame) || (sitter.isFeatured && layout.can(.keepStage))
      }
  }

  /// The most tiles that a page could hold beside a stage that stays on it, whatever their shapes.
  package func seatLimit(beside stage: [Sitter], paging: Paging) -> Int {
    var limit = paging.pageSize.map { $0 - stage.count } ?? .max
    if paging.pageSize == nil, !stage.isEmpty,
      case .pagesAroundFeatured(let capacity) = spotlight.overflow(of: Self.items(stage), in: screen)
    {
      limit = capacity
    }

    let least = paging.minimumTile
    guard least.area > 0 else { return max(1, limit) }
    let room =
      layout.can(.stray)
      ? screen.area / least.area + 1
      : Self.whole(screen.width / least.width) * Self.whole(screen.height / least.height)
    return max(1, min(limit, room.asCount))
  }

  /// How many of these shapes, from the first on, are worth trying on one page.
  ///
  /// A gallery's tile is never wider than its shape, so a narrow shape needs a tall row to be wide enough. Even with
  /// full rows that are no taller than that, only so many fit.
  func mostThatCouldFit(of shapes: [StreamShape], _ paging: Paging) -> Int {
    guard layout.can(.leaveGaps), gallery.flow == .rows, paging.minimumTile.area > 0 else { return shapes.count }

    let least = paging.minimumTile
    let perRow = max(1, Self.whole(screen.width / least.width).asCount)
    var heights = [0.0]
    for last in shapes.indices {
      var tallest = least.height
      var lowest = Double.infinity
      for first in stride(from: last, to: max(-1, last - perRow), by: -1) {
        tallest = max(tallest, least.width / shapes[first].aspectRatio)
        lowest = min(lowest, heights[first] + tallest)
      }
      guard lowest <= screen.height * (1 + 4 * .tolerance) else { return last }
      heights.append(lowest)
    }
    return shapes.count
  }

  private var spotlight: SpotlightLayout { SpotlightLayout(minimumThumbnail: minimumThumbnail) }

  private func arrange(_ sitters: [Sitter], _ arranger: Arranger?) -> (Arrangement, dropsGap: Bool) {
    let items = Self.items(sitters)
    if layout.can(.leaveGaps), let frames = gallery.frames(for: items, in: screen, gap: gallery.gap) {
      return (Arrangement(frames: frames, contentSize: screen), false)
    }

    var result =
      switch layout.kind {
      case .multiparty: MultipartyLayout().arrange(items, in: screen)
      case .gallery: GalleryLayout(flow: gallery.flow).arrange(items, in: screen)
      case .spotlight: spotlight.arrange(items, in: screen)
      case .waterfall:
        WaterfallLayout(options: columns, measurer: Captions(sitters: sitters)).arrange(items, in: screen)
      case .photoWall: PhotoWallLayout(options: columns).arrange(items, in: screen)
      case .custom: Arrangement(frames: arranger?(sitters, screen) ?? [], contentSize: screen)
      }
    result.sanitize(count: sitters.count)
    return (result, layout.can(.leaveGaps) && gallery.gap > 0 && !sitters.isEmpty)
  }

  private func floatFrame(of shape: StreamShape) -> LayoutRect {
    let shorterSide = min(screen.width, screen.height)
    let size = shape.fitted(in: LayoutSize(width: shorterSide / 3, height: shorterSide / 3))
    let margin = shorterSide / 24
    return LayoutRect(
      x: screen.width - margin - size.width, y: screen.height - margin - size.height, width: size.width,
      height: size.height)
  }

  private static func items(_ sitters: [Sitter]) -> [LayoutItem] {
    sitters.indices.map { LayoutItem(shape: sitters[$0].shape, isFeatured: sitters[$0].isFeatured, tag: $0) }
  }

  private static func whole(_ quotient: Double) -> Double { (quotient * (1 + 2 * .tolerance)).rounded(.down) }
}

private struct Captions: WaterfallMeasurer {
  let sitters: [Sitter]

  func captionHeight(of item: LayoutItem, width: Double) -> Double { sitters[item.tag].captionHeight }
}
