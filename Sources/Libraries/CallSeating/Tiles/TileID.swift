/// A tile's identity, which lasts as long as its stream does, wherever it is seated.
public struct TileID<ID: Hashable & Sendable>: Hashable, Sendable {
  /// The person whose stream it is.
  public let owner: ID
  /// Whether the stream is a share rather than a camera.
  public let isShare: Bool

  let stream: StreamName

  /// The name of a further stream; nil for someone's first camera and first share.
  public var name: String? { exactName?.text }

  /// The same as its bytes.
  package var exactName: ExactText? { if case .further(let name) = stream { name } else { nil } }

  /// The tile of someone's camera.
  public static func camera(_ owner: ID) -> TileID { TileID(owner: owner, isShare: false, stream: .firstCamera) }

  /// The tile of someone's screen share.
  public static func share(_ owner: ID) -> TileID { TileID(owner: owner, isShare: true, stream: .firstShare) }

  /// The tile of a further camera. A person has one stream of each name, be it a camera or a share.
  public static func camera(_ owner: ID, named name: String) -> TileID {
    TileID(owner: owner, isShare: false, stream: .further(ExactText(name)))
  }

  /// The tile of a further share.
  public static func share(_ owner: ID, named name: String) -> TileID {
    TileID(owner: owner, isShare: true, stream: .further(ExactText(name)))
  }
}

extension TileID {
  /// Creates the tile of someone's first camera or share, or with a name that of a further one.
  package init(owner: ID, isShare: Bool, exactName: ExactText?) {
    self.init(
      owner: owner, isShare: isShare,
      stream: exactName.map(StreamName.further) ?? (isShare ? .firstShare : .firstCamera))
  }
}
