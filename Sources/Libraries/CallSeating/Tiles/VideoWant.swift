/// A video that is worth receiving, and how large.
public struct VideoWant<ID: Hashable & Sendable>: Hashable, Identifiable, Sendable {
  /// The stream's tile.
  public let id: TileID<ID>
  /// The width in pixels that is worth receiving for the whole picture as it is displayed, the cropped part included.
  public let width: Int
  /// The height, likewise.
  public let height: Int
}
