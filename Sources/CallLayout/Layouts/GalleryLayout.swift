/// Keeps everyone on screen, in order, and makes the smallest uncropped picture as large as it can be.
public struct GalleryLayout: TileLayout, Sendable {
  /// The direction in which tiles follow one another.
  public enum Flow: Hashable, Sendable {
    /// Left to right, in rows.
    case rows
    /// In rows, or top to bottom in columns when that makes the smallest picture strictly larger.
    case auto
  }

  /// The space between neighbouring tiles, in points.
  public let gap: Double
  /// The direction in which tiles follow one another.
  public let flow: Flow

  /// Creates the layout. A gap that is negative or NaN, or that leaves no room for the tiles, reads as 0.
  public init(gap: Double = 0, flow: Flow = .rows) {
    self.gap = gap.asLength
    self.flow = flow
  }

  /// Returns one frame for each item. Streams that all have one shape get equal tiles of that shape.
  public func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
    let screen = screen.sanitized
    let frames =
      frames(for: items, in: screen, gap: gap) ?? frames(for: items, in: screen, gap: 0)
      ?? Array(repeating: .zero, count: items.count)
    return Arrangement(frames: frames, contentSize: screen)
  }

  /// The frames with a gap, or nil when that leaves no room.
  package func frames(for items: [LayoutItem], in screen: LayoutSize, gap: Double) -> [LayoutRect]? {
    guard let shape = items.first?.shape, screen.area > 0 else { return nil }

    let ratio = shape.aspectRatio
    if items.allSatisfy({ $0.shape == shape || $0.shape.aspectRatio == ratio }) {
      return UniformGrid(count: items.count, shape: shape, screen: screen, gap: gap)?.frames
    }

    let rows = RowSearch(ratios: items.map { $0.shape.aspectRatio }, screen: screen, gap: gap).bestPlan()
    guard flow == .auto else { return rows?.frames }

    let turned = RowSearch(
      ratios: items.map { 1 / $0.shape.aspectRatio }, screen: screen.transposed, gap: gap)
    return turned.bestPlan(beating: rows?.scale ?? 0)?.frames.map { $0.transposed } ?? rows?.frames
  }
}
