import CallLayout

/// Something that happened in a call, as an SDK or the user interface reports it.
public struct CallEvent<ID: Hashable & Sendable>: Sendable {
  /// The person concerned, if it is about one.
  let person: ID?
  let change: Change

  @usableFromInline
  @_specialize(where ID == String)
  init(person: ID?, change: Change) {
    self.person = person
    self.change = change
  }

  /// Someone is in the call. A repeat keeps their seat, and a nil shape keeps theirs, which starts as 16:9.
  @inlinable
  public static func joined(_ id: ID, shape: StreamShape? = nil) -> CallEvent {
    CallEvent(person: id, change: .joined(shape))
  }

  /// Someone has gone, with their share and their pins. The local person never leaves.
  @inlinable
  public static func left(_ id: ID) -> CallEvent { CallEvent(person: id, change: .left) }

  /// A sample of someone's audio level, from 0 to 1, which holds until the next.
  @inlinable
  public static func level(_ id: ID, _ level: Double) -> CallEvent { CallEvent(person: id, change: .level(level)) }

  /// A server has chosen the dominant speaker. Levels no longer decide, until nil hands the choice back to them.
  @inlinable
  public static func dominant(_ id: ID?) -> CallEvent { CallEvent(person: id, change: .dominant(isChosen: id != nil)) }

  /// A microphone is off or on. Levels count for nothing while it is off.
  @inlinable
  public static func muted(_ id: ID, _ isMuted: Bool) -> CallEvent {
    CallEvent(person: id, change: .switched(.mute, isMuted))
  }

  /// A camera is on or off.
  @inlinable
  public static func camera(_ id: ID, isOn: Bool) -> CallEvent {
    CallEvent(person: id, change: .switched(.camera, isOn))
  }

  /// A screen share has started or ended.
  @inlinable
  public static func share(_ id: ID, isOn: Bool) -> CallEvent {
    CallEvent(person: id, change: .switched(.share, isOn))
  }

  /// A hand is raised or lowered.
  @inlinable
  public static func hand(_ id: ID, isRaised: Bool) -> CallEvent {
    CallEvent(person: id, change: .switched(.hand, isRaised))
  }

  /// A stream has new dimensions.
  @inlinable
  public static func shape(_ tile: TileID<ID>, _ shape: StreamShape) -> CallEvent {
    CallEvent(person: tile.owner, change: .shape(shape, isShare: tile.isShare))
  }

  /// The user has pinned or unpinned a tile.
  @inlinable
  public static func pinned(_ tile: TileID<ID>, _ isPinned: Bool) -> CallEvent {
    CallEvent(person: tile.owner, change: .pinned(isPinned, isShare: tile.isShare))
  }

  /// The height in points of someone's caption in the waterfall, which starts as 25.
  @inlinable
  public static func caption(_ id: ID, height: Double) -> CallEvent {
    CallEvent(person: id, change: .caption(height: height))
  }

  /// The local person is out of the session, or back in it. Meanwhile the others have no tiles, but keep their seats.
  @inlinable
  public static func connected(_ isConnected: Bool) -> CallEvent {
    CallEvent(person: nil, change: .connected(isConnected))
  }

  /// The user has turned to a page, counted from 0. One that does not exist gives the nearest that does.
  @inlinable
  public static func turned(toPage page: Int) -> CallEvent { CallEvent(person: nil, change: .page(page)) }

  /// The design and the screen change together.
  package static func shown(by design: Design, on screen: LayoutSize) -> CallEvent {
    CallEvent(person: nil, change: .shown(design, screen))
  }
}

/// An event without the app's id, which is all that the seating needs to be compiled just once.
@usableFromInline
enum Change: Sendable {
  case joined(StreamShape?)
  case left
  case level(Double)
  case dominant(isChosen: Bool)
  case switched(Switch, Bool)
  case shape(StreamShape, isShare: Bool)
  case pinned(Bool, isShare: Bool)
  case caption(height: Double)
  case connected(Bool)
  case page(Int)
  indirect case shown(Design, LayoutSize)
}

/// Something that a person turns on and off.
@usableFromInline
enum Switch: Int, Sendable {
  case mute, camera, share, hand
}
