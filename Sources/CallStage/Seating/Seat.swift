import CallLayout

/// One stream's place in the order of tiles.
package struct Seat: Equatable, Sendable {
  /// The tile's id: a person's, or `ID/share` for their screen.
  package let id: String
  /// The id of the person whose stream it is.
  package let owner: String
  /// Whether the stream is a screen share.
  package let isShare: Bool
  /// The stream's shape.
  package internal(set) var shape: StreamShape
  /// The text below the picture in a waterfall.
  package internal(set) var caption: String = ""
  /// The path of the picture or clip that stands in for the camera.
  package internal(set) var media: String?
  /// Whether the shape is the media file's, rather than one that the user chose.
  var followsMedia: Bool = false

  init(cameraOf owner: String, shape: StreamShape) {
    (id, self.owner, isShare, self.shape) = (owner, owner, false, shape)
  }

  init(shareOf owner: String) {
    (id, self.owner, isShare, shape) = (Self.shareID(of: owner), owner, true, .landscape)
  }

  static func shareID(of owner: String) -> String { owner + "/share" }
}
