/// Keeps everyone on screen, in order, and makes the smallest uncropped picture as large as it can be.
public struct GalleryLayout: TileLayout, Sendable {
  /// The direction in which tiles follow one another.
  public enum Flow: Hashable, Sendable {
    /// Left to right, in rows.
    case rows
    /// In rows, or top to bottom in columns when that makes the smallest picture strictly larger.
    case auto
  }

  /// Past this many tiles stacks are not tried: the search grows with the cube of the count, and the gain shrinks.
  private static let mostStacked: Int = 64

  /// The space between neighbouring tiles, in points.
  public let gap: Double
  /// The direction in which tiles follow one another.
  public let flow: Flow
  /// Whether up to three neighbours of mixed shapes may lie one above the other within a row, among 64 tiles or fewer.
  public let stacks: Bool

  /// Creates the layout. A gap that is negative or NaN, or that leaves no room for the tiles, reads as 0.
  public init(gap: Double = 0, flow: Flow = .rows, stacks: Bool = false) {
    self.gap = gap.asLength
    self.flow = flow
    self.stacks = stacks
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
    switch solve(items, in: screen, gap: gap) {
    case .grid(let grid): grid.frames
    case .rows(let rows, let isTurned): isTurned ? rows.frames.map { $0.transposed } : rows.frames
    case .stacks(let plan): plan.frames(ratios: items.map { $0.shape.aspectRatio }, in: screen, gap: gap)
    case nil: nil
    }
  }

  /// How the tiles are best grouped, or nil when the gap leaves no room.
  package func plan(for items: [LayoutItem], in screen: LayoutSize) -> GalleryPlan? {
    switch solve(items, in: screen, gap: gap) {
    case .grid(let grid): GalleryPlan(count: items.count, columns: grid.columns)
    case .rows(let rows, let isTurned): GalleryPlan(rows: rows.rows.map { $0.map { _ in 1 } }, isTurned: isTurned)
    case .stacks(let plan): plan
    case nil: nil
    }
  }

  private enum Solution {
    case grid(UniformGrid)
    case rows(RowPlan, isTurned: Bool)
    case stacks(GalleryPlan)
  }

  private func solve(_ items: [LayoutItem], in screen: LayoutSize, gap: Double) -> Solution? {
    guard let shape = items.first?.shape, screen.area > 0 else { return nil }
    let ratio = shape.aspectRatio
    guard items.allSatisfy({ $0.shape == shape || $0.shape.aspectRatio == ratio }) else {
      return solveMixed(items.map { $0.shape.aspectRatio }, in: screen, gap: gap)
    }
    return UniformGrid(count: items.count, shape: shape, screen: screen, gap: gap).map(Solution.grid)
  }

  /// Each way must be strictly better than the plainer ones before it.
  private func solveMixed(_ ratios: [Double], in screen: LayoutSize, gap: Double) -> Solution? {
    var best: Solution?
    var scale = 0.0
    for mayStack in [false, true] where !mayStack || (stacks && ratios.count <= Self.mostStacked) {
      for isTurned in [false, true] where !isTurned || flow == .auto {
        let (ratios, screen) = isTurned ? (ratios.map { 1 / $0 }, screen.transposed) : (ratios, screen)
        if !mayStack, let rows = RowSearch(ratios: ratios, screen: screen, gap: gap).bestPlan(beating: scale) {
          best = .rows(rows, isTurned: isTurned)
          scale = rows.scale
        } else if mayStack, let found = StackSearch(ratios: ratios, screen: screen, gap: gap).bestRows(beating: scale) {
          best = .stacks(GalleryPlan(rows: found.rows, isTurned: isTurned))
          scale = found.scale
        }
      }
    }
    return best
  }
}
