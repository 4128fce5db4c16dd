import CallLayout

/// What the reports say of someone who is in the call.
package struct PersonState: Equatable, Sendable {
  /// Whether their first camera has a tile. A recorder's or a viewer's has none.
  package var hasTile: Bool = true
  /// Higher ranks sit first.
  package var rank: Int = 0
  /// Their role, whether or not the design names it.
  package var role: RoleName?
  /// Whether their microphone is off.
  package var isMuted: Bool = false
  /// Whether their first camera is on.
  package var isCameraOn: Bool = true
  /// When they raised a hand, while it is up.
  package var handRaisedAt: Double?
}

/// What the reports say of a stream.
package struct StreamState: Equatable, Sendable {
  /// The height of a caption that nobody has measured, in points: the room for a name.
  package static var plainCaptionHeight: Double { 25 }

  /// What it shows.
  package var kind: StreamKind = .camera
  /// When it started; 0 for a first camera, which comes with its owner.
  package var startedAt: Double = 0
  /// Its proportions.
  package var shape: StreamShape = .landscape
  /// Whether it has been asked never to be cropped.
  package var isWhole: Bool = false
  /// Where the people are in its picture, in shares of the sides.
  package var subject: LayoutRect?
  /// When it was pinned, while it is.
  package var pinnedAt: Double?
  /// Whether it is a share that the viewer has taken off the stage.
  package var isPutAway: Bool = false
  /// Whether the viewer receives its video.
  package var isReceived: Bool = true
  /// The height of its caption, in a layout that has them.
  package var captionHeight: Double = StreamState.plainCaptionHeight
}
