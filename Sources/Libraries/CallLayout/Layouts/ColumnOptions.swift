/// The settings of the layouts that stack tiles in columns: `WaterfallLayout` and `PhotoWallLayout`.
public struct ColumnOptions: Hashable, Sendable {
  /// Which column the next item goes to.
  public enum Placement: Hashable, Sendable {
    /// Each column in turn, from the left.
    case inTurn
    /// The shortest column, and the leftmost of those on a tie.
    case shortest
  }

  /// How many columns there are.
  public let columns: Int
  /// The space on each side of each tile, in points.
  public let padding: Double
  /// The margin round the content, in points.
  public let inset: Double
  /// Which column the next item goes to.
  public let placement: Placement

  /// The most columns that a design's text may ask for.
  package static let mostColumns: Int = 1000

  /// Two columns with a padding of 6.
  public static let waterfall: ColumnOptions = ColumnOptions(columns: 2, padding: 6)
  /// Three columns with a padding of 5.
  public static let photoWall: ColumnOptions = ColumnOptions(columns: 3, padding: 5)

  /// Creates options.
  ///
  /// Fewer than 1 column reads as 1, and a length that is negative or NaN as 0. Padding or an inset that leaves no
  /// room gives tiles of no width.
  public init(columns: Int, padding: Double, inset: Double = 0, placement: Placement = .inTurn) {
    self.columns = max(1, columns)
    self.padding = padding.asLength
    self.inset = inset.asLength
    self.placement = placement
  }

  /// The width of one column, padding included.
  package func columnWidth(in screen: LayoutSize) -> Double {
    (screen.width.asLength - 2 * inset).asLength / Double(columns)
  }

  /// The width of one tile.
  package func tileWidth(in screen: LayoutSize) -> Double { (columnWidth(in: screen) - 2 * padding).asLength }

  /// Stacks slots of some heights. Each becomes a frame by being inset by the padding.
  func stack(_ heights: [Double], in screen: LayoutSize, endingAt end: ContentEnd) -> Arrangement {
    let columnWidth = columnWidth(in: screen)
    let width = tileWidth(in: screen)
    let left = min(inset, screen.width.asLength / 2) + min(padding, columnWidth / 2)

    var bottoms = Array(repeating: inset, count: min(columns, heights.count))
    var frames: [LayoutRect] = []
    var lowest = 0.0
    for (index, height) in heights.enumerated() {
      let column = placement == .shortest ? Self.shortest(of: bottoms) : index % bottoms.count
      let top = bottoms[column]
      let slot = height.asLength
      let margin = min(padding, slot / 2)
      frames.append(
        LayoutRect(x: left + Double(column) * columnWidth, y: top + margin, width: width, height: slot - 2 * margin))
      bottoms[column] = top + slot
      lowest = max(lowest, end == .lowestSlot ? top + slot : top + slot - margin)
    }
    let content = LayoutSize(width: screen.width.asLength, height: frames.isEmpty ? 0 : lowest + inset)
    return Arrangement(frames: frames, contentSize: content)
  }

  private static func shortest(of bottoms: [Double]) -> Int {
    var best = 0
    for column in bottoms.indices where bottoms[column] < bottoms[best] * (1 - .tolerance) { best = column }
    return best
  }
}

/// Whose bottom edge ends the content.
enum ContentEnd {
  case lowestSlot, lowestFrame
}
