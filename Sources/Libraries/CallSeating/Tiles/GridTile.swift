import CallLayout

/// One stream on the screen.
public struct GridTile<ID: Hashable & Sendable>: Hashable, Identifiable, Sendable {
  /// Whose stream it is.
  public let id: TileID<ID>
  /// Why the stream is here.
  public let reason: SeatReason
  /// Where the tile goes, in the content's coordinates. A floating tile is in the screen's, and does not scroll.
  public let frame: LayoutRect
  /// Where the stream is drawn, and how much of it is cropped away.
  public let picture: PicturePlacement
  /// The part that the tile plays.
  public let role: TileRole
  /// The stacking order: a higher tile lies over a lower one.
  public let z: Int

  /// Whether there is video to show. Only someone's first camera keeps its tile while it is off.
  public let isCameraOn: Bool
  /// Whether the owner's microphone is off.
  public let isMuted: Bool
  /// Whether the owner has a hand raised.
  public let isHandRaised: Bool
  /// Whether the tile is pinned.
  public let isPinned: Bool
  /// Whether its picture is never cropped, as that of every share is.
  public let isWhole: Bool
  /// The owner's role.
  public let ownerRole: RoleName?
  /// Whether it is a share that the viewer has taken off the stage.
  public let isPutAway: Bool
  /// Whether the viewer receives its video. If they have stopped that, show that they did.
  public let isReceived: Bool
}

/// The tile that ends a page with the number of streams that have none, under `Design.Excess.count`.
public struct MoreTile: Hashable, Sendable {
  /// The N to show as "+N".
  public let count: Int
  /// Where the tile goes.
  public let frame: LayoutRect
}
