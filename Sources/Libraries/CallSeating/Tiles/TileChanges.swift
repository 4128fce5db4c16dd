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
    var unmatched: [TileID<ID>: Int] = [:]
    for index in old.indices { unmatched[old[index].id] = index }

    for index in new.indices {
      let id = new[index].id
      guard let before = unmatched.removeValue(forKey: id) else {
        entered.append(id)
        continue
      }
      if !old[before].isPlaced(like: new[index]) { moved.append(id) }
    }
    for index in old.indices where unmatched[old[index].id] != nil { left.append(old[index].id) }
  }
}

extension GridTile {
  fileprivate func isPlaced(like other: GridTile) -> Bool {
    frame.isClose(to: other.frame) && picture.frame.isClose(to: other.picture.frame) && role == other.role
      && z == other.z
  }
}
