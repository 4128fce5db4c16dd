import CallLayout

/// What differs between two screens: the streams to subscribe to and to drop, and the tiles to animate.
public struct TileChanges<ID: Hashable & Sendable>: Equatable, Sendable {
  /// The tiles that are new, in seat order.
  public private(set) var entered: [TileID<ID>] = []
  /// The tiles that are gone, in the order in which they sat.
  public private(set) var left: [TileID<ID>] = []
  /// The tiles that have another frame, picture, role or stacking order, in seat order.
  public private(set) var moved: [TileID<ID>] = []

  /// Whether nothing differs.
  public var isEmpty: Bool { entered.isEmpty && left.isEmpty && moved.isEmpty }

  init(from old: [GridTile<ID>], to new: [GridTile<ID>]) {
    var before: [TileID<ID>: Spot] = [:]
    for tile in old { before[tile.id] = tile.spot }
    for tile in new {
      guard let spot = before.removeValue(forKey: tile.id) else {
        entered.append(tile.id)
        continue
      }
      let isStill =
        spot.frame.isClose(to: tile.frame) && spot.placement.frame.isClose(to: tile.picture.frame)
        && spot.role == tile.role && spot.z == tile.z
      if !isStill { moved.append(tile.id) }
    }
    left = old.map { $0.id }.filter { before[$0] != nil }
  }
}
