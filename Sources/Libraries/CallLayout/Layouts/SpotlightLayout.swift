/// Gives the featured items a stage of up to 80% of the screen, and the rest a strip beside or below it.
///
/// The strip takes the side that leaves the larger picture. With paging it is one line of thumbnails that pages when
/// full; without, it takes more lines. When every item is featured, or none is, they share the whole screen.
public struct SpotlightLayout: TileLayout, Sendable {
  /// The least size of a thumbnail. The stage gives way for it, down to half the screen.
  public let minimumThumbnail: LayoutSize

  /// Creates the layout.
  public init(minimumThumbnail: LayoutSize = .zero) {
    self.minimumThumbnail = minimumThumbnail.sanitized
  }

  /// Returns one frame for each item. Several featured items share the stage as a gallery.
  public func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
    let screen = screen.sanitized
    let featured = items.filter { $0.isFeatured }
    guard !featured.isEmpty, featured.count < items.count else {
      return Arrangement(frames: Self.stageFrames(for: items, in: screen), contentSize: screen)
    }

    let strip = strip(leavingRoomFor: featured, in: screen)
    var stage = Self.stageFrames(for: featured, in: strip.stageSize)[...]
    var thumbnails = strip.frames(count: items.count - featured.count)[...]
    let frames: [LayoutRect] = items.map { ($0.isFeatured ? stage.popFirst() : thumbnails.popFirst()) ?? .zero }
    return Arrangement(frames: frames, contentSize: screen)
  }

  /// The featured items stay, and the strip pages when one line of it is full.
  public func overflow(of items: [LayoutItem], in screen: LayoutSize) -> Overflow {
    let featured = items.filter { $0.isFeatured }
    guard !featured.isEmpty else { return .pages }
    return .pagesAroundFeatured(capacity: strip(leavingRoomFor: featured, in: screen.sanitized).capacity)
  }

  private func strip(leavingRoomFor featured: [LayoutItem], in screen: LayoutSize) -> Strip {
    func smallestPicture(with strip: Strip) -> Double {
      let frames = Self.stageFrames(for: featured, in: strip.stageSize)
      return zip(featured, frames).map { $0.shape.fitted(in: $1.size).area }.min() ?? 0
    }

    let below = Strip(side: .below, screen: screen, minimumThumbnail: minimumThumbnail)
    let beside = Strip(side: .beside, screen: screen, minimumThumbnail: minimumThumbnail)
    let (usual, other) = screen.width > screen.height ? (beside, below) : (below, beside)
    return smallestPicture(with: other) > smallestPicture(with: usual) * (1 + .tolerance) ? other : usual
  }

  private static func stageFrames(for items: [LayoutItem], in stage: LayoutSize) -> [LayoutRect] {
    items.count == 1 ? [LayoutRect(size: stage)] : GalleryLayout().arrange(items, in: stage).frames
  }
}
