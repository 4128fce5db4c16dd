import CallLayout

/// How an app shows a call. Each property is the gridcall setting of the same meaning, with the same default.
///
/// Lengths are in points and times in seconds. One that is negative or NaN reads as 0.
public struct Design: Sendable {
  /// The rule that gives tiles their frames.
  public var layout: Layout = .multiparty
  /// Where the local person's own picture goes.
  public var selfView: SelfView = .tile
  /// How cameras go into tiles of another shape. A screen share always fits.
  public var fit: FitMode = .auto

  /// The most tiles on a page, the stage included. A floating self view takes no seat, and is not counted.
  public var pageSize: Int?
  /// The tile size below which the call pages.
  public var minimumTile: LayoutSize?

  /// The space between a gallery's tiles.
  public var gap: Double = 0
  /// The direction of a gallery.
  public var flow: GalleryLayout.Flow = .rows

  /// The columns of a layout that scrolls; nil for the layout's own number.
  public var columns: Int?
  /// The space round each tile of a layout that scrolls; nil for the layout's own.
  public var padding: Double?
  /// The margin round the content of a layout that scrolls.
  public var inset: Double = 0
  /// Which column the next tile of a layout that scrolls goes to.
  public var placement: ColumnOptions.Placement = .inTurn

  /// How the dominant speaker is chosen.
  public var speaker: SpeakerRule = SpeakerRule()

  /// Creates the default design with a layout.
  public init(layout: Layout = .multiparty) { self.layout = layout }

  /// Whether the local person's camera can take the stage by speaking.
  package var mayStageSelf: Bool { selfView == .tile }

  /// The options of a layout that scrolls, with its defaults filled in.
  package var columnOptions: ColumnOptions {
    let defaults: ColumnOptions = layout.can(.showCaptions) ? .waterfall : .photoWall
    return ColumnOptions(
      columns: columns ?? defaults.columns, padding: padding ?? defaults.padding, inset: inset, placement: placement)
  }

  /// When to split the call into pages; nil for never.
  package var paging: Paging? {
    guard layout.can(.page), pageSize != nil || minimumTile != nil else { return nil }
    return Paging(pageSize: pageSize, minimumTile: minimumTile ?? .zero)
  }
}

extension Design {
  /// Where the local person's own picture goes.
  public struct SelfView: Hashable, Sendable {
    private let code: UInt8

    /// In the first seat.
    public static let tile: SelfView = SelfView(code: 0)
    /// In a corner, over the other tiles.
    public static let float: SelfView = SelfView(code: 1)
    /// Nowhere.
    public static let hide: SelfView = SelfView(code: 2)
  }
}
