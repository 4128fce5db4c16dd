import CallLayout

/// Something that happened in a call, as an SDK or the user interface reports it.
public struct CallEvent<ID: Hashable & Sendable>: Hashable, Sendable {
  /// The person concerned, if it is about one.
  package let person: ID?
  /// What it says.
  package let change: EventContent

  /// Someone is in the call. A repeat keeps their seat, and nil keeps what was said before.
  ///
  /// - Parameters:
  ///   - id: Who.
  ///   - shape: Their camera's shape. It starts as 16:9.
  ///   - hasTile: False for a recorder, an agent or a viewer. They count towards neither `people` nor "+N", but their
  ///     shares have tiles.
  ///   - rank: Higher ranks sit first, after the local person, and are the last to give up a seat. It starts as 0.
  ///   - role: Their role.
  public static func joined(
    _ id: ID, shape: StreamShape? = nil, hasTile: Bool? = nil, rank: Int? = nil, role: RoleName? = nil
  ) -> CallEvent {
    CallEvent(person: id, change: .joined(shape: shape, hasTile: hasTile, rank: rank, role: role))
  }

  /// Someone has a role, or with nil none. One that the design does not name leaves them an ordinary person.
  ///
  /// Those who hold the stage by their roles sit in the order of the design's roles, and then of their ids as text, so
  /// that everyone sees the same.
  public static func role(_ id: ID, _ role: RoleName?) -> CallEvent { fact(.role, of: .camera(id), .role(role)) }

  /// Someone has gone, with their streams and their pins. The local person never leaves.
  ///
  /// On a reconnect, some SDKs report that everyone has left. If all the others leave within 2 s and return within a
  /// minute, they get their seats and pins back.
  public static func left(_ id: ID) -> CallEvent { CallEvent(.left, about: .camera(id)) }

  /// A sample of someone's audio level, from 0 to 1, which holds until the next.
  public static func level(_ id: ID, _ level: Double) -> CallEvent { CallEvent(person: id, change: .level(level)) }

  /// A server has chosen the dominant speaker. Levels no longer decide, until nil hands the choice back to them.
  public static func dominant(_ id: ID?) -> CallEvent { CallEvent(person: id, change: .dominant) }

  /// A microphone is off or on. Levels count for nothing while it is off.
  public static func muted(_ id: ID, _ isMuted: Bool) -> CallEvent { fact(.muted, of: .camera(id), .flag(isMuted)) }

  /// A camera is on or off.
  public static func camera(_ id: ID, isOn: Bool) -> CallEvent { switched(.camera(id), isOn: isOn) }

  /// A further camera, such as one on a desk, has started or ended. It has a tile only while it is on.
  public static func camera(_ id: ID, named name: String, isOn: Bool) -> CallEvent {
    switched(.camera(id, named: name), isOn: isOn)
  }

  /// A screen share has started or ended.
  public static func share(_ id: ID, isOn: Bool) -> CallEvent {
    switched(.share(id), isOn: isOn)
  }

  /// A further share, such as a whiteboard, has started or ended.
  public static func share(_ id: ID, named name: String, isOn: Bool) -> CallEvent {
    switched(.share(id, named: name), isOn: isOn)
  }

  /// A hand is raised or lowered.
  public static func hand(_ id: ID, isRaised: Bool) -> CallEvent {
    fact(.hand, of: .camera(id), .flag(isRaised))
  }

  /// A stream has new dimensions. A change of its proportions by less than 1% moves no tile.
  public static func shape(_ tile: TileID<ID>, _ shape: StreamShape) -> CallEvent {
    CallEvent(.shape(shape), about: tile)
  }

  /// The user has pinned or unpinned a tile. A share that is unpinned is put away: it leaves the stage until it is pinned
  /// or starts again.
  public static func pinned(_ tile: TileID<ID>, _ isPinned: Bool) -> CallEvent {
    fact(.pinned, of: tile, .flag(isPinned))
  }

  /// The user has stopped a stream's video, or wants it again. It leaves `wants`, and keeps its seat.
  public static func receive(_ tile: TileID<ID>, _ isOn: Bool) -> CallEvent { fact(.receive, of: tile, .flag(isOn)) }

  /// A picture is never to be cropped, as that of an interpreter or a meeting room, or may be again.
  public static func whole(_ tile: TileID<ID>, _ isWhole: Bool) -> CallEvent { fact(.whole, of: tile, .flag(isWhole)) }

  /// Where the people are in a picture, in shares of its sides from 0 to 1, as a detector finds them. Nil forgets that.
  ///
  /// Give it for the picture as it is sent, before any mirroring. A box that reaches past the picture is cut to it, and
  /// one that is empty, NaN or wholly outside reads as nil.
  public static func subject(_ tile: TileID<ID>, _ box: LayoutRect?) -> CallEvent {
    fact(.subject, of: tile, .box(box.flatMap(Subject.withinPicture)))
  }

  /// The user has dragged a tile to a seat, counted from 0 over all pages, and those between make way.
  ///
  /// A seat that does not exist gives the nearest that does. A tile that floats, or is on a stage that stays on every
  /// page, has no seat and does not move.
  public static func moved(_ tile: TileID<ID>, toSeat seat: Int) -> CallEvent {
    CallEvent(person: tile.owner, change: .moved(tile.stream, seat: seat))
  }

  /// The height in points of someone's caption in the waterfall, which starts as 25.
  public static func caption(_ id: ID, height: Double) -> CallEvent {
    CallEvent(.captionHeight(height), about: .camera(id))
  }

  /// The local person is out of the session, or back in it. Meanwhile the others have no tiles, but keep their seats.
  public static func connected(_ isConnected: Bool) -> CallEvent {
    CallEvent(person: nil, change: .connected(isConnected))
  }

  /// The user has turned to a page, counted from 0. One that does not exist gives the nearest that does.
  public static func turned(toPage page: Int) -> CallEvent { CallEvent(person: nil, change: .turned(page: page)) }
}

extension CallEvent {
  /// A tile's stream has started or ended, or a first camera has come on or gone off.
  package static func switched(_ tile: TileID<ID>, isOn: Bool) -> CallEvent {
    guard tile.stream != .firstCamera else { return CallEvent(.cameraOn(isOn), about: tile) }
    return CallEvent(isOn ? .started(tile.isShare ? .share : .camera) : .ended, about: tile)
  }

  /// A fact of a tile has a new value. That of a person is said of their first camera.
  package static func fact(_ fact: Fact, of tile: TileID<ID>, _ value: FactValue) -> CallEvent {
    CallEvent(.fact(fact, value), about: tile)
  }

  private init(_ report: Report, about tile: TileID<ID>) {
    self.init(person: tile.owner, change: .reported(report, about: tile.stream))
  }
}

/// An event without the app's id.
package enum EventContent: Hashable, Sendable {
  case joined(shape: StreamShape?, hasTile: Bool?, rank: Int?, role: RoleName?)
  case reported(Report, about: StreamName)
  case level(Double)
  case dominant
  case connected(Bool)
  case turned(page: Int)
  case moved(StreamName, seat: Int)

  /// Whether it says that a person or a stream has come.
  package var isStart: Bool {
    switch self {
    case .joined, .reported(.started, _): true
    default: false
    }
  }

  /// Whether it says that a person or a stream has gone.
  var isEnding: Bool { if case .reported(let report, _) = self { report == .left || report == .ended } else { false } }
}

extension Reports {
  /// Takes in what an event says of a person.
  mutating func record(_ change: EventContent, at time: Double) {
    switch change {
    case .joined(let shape, let hasTile, let rank, let role):
      record(.joined, at: time)
      if let shape { record(.shape(shape), at: time) }
      if let hasTile { record(.hasTile(hasTile), at: time) }
      if let rank { record(.rank(rank), at: time) }
      if let role { record(.fact(.role, .role(role)), at: time) }
    case .reported(let report, let stream): record(report, about: stream, at: time)
    case .level, .dominant, .connected, .turned, .moved: break
    }
  }
}
