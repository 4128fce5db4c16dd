import CallLayout
import CallSession

/// One stream with its frame, and everything that decides how it looks.
package struct Tile: Equatable, Sendable {
  /// The part that a tile plays in its layout.
  package enum Role: String, Sendable {
    case grid, stage, strip, float
  }

  /// The stream.
  package let seat: Seat
  /// The person whose stream it is.
  package let person: Participant
  /// The part that the tile plays.
  package let role: Role
  /// The frame in points, in the content's coordinates; for a floating tile, in the screen's.
  package let frame: LayoutRect
  /// The height at the bottom of the frame that the caption takes.
  package let captionHeight: Double
  /// How the stream goes into the tile.
  package let fit: FitMode
  /// Whether the tile is pinned.
  package let isPinned: Bool
  /// Whether this is the dominant speaker's camera.
  package let isDominant: Bool

  /// The tile's id.
  package var id: String { seat.id }

  /// The name to show.
  package var name: String { seat.isShare ? "\(person.name) (screen)" : person.name }

  /// The frame less the caption.
  package var pictureArea: LayoutRect {
    LayoutRect(x: frame.x, y: frame.y, width: frame.width, height: max(0, frame.height - captionHeight))
  }

  /// The stream's shape fitted, uncropped, into the tile: what the measures call its picture.
  package var picture: LayoutRect { FitMode.fit.place(seat.shape, in: pictureArea).frame }

  /// Where the stream is drawn, and how much of it is lost.
  package var placement: PicturePlacement { fit.place(seat.shape, in: pictureArea) }
}
