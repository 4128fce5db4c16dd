import CallLayout
import CallSeating
import GridcallSimulation

extension PageTile {
  /// The edges of the picture at which a part of its subject is cropped away.
  package var edgesThatCutSubject: [Bar.Edge] {
    guard let subject = subjectFrame else { return [] }
    let seen = placement.visibleFrame
    let excesses: [(edge: Bar.Edge, length: Double)] = [
      (.left, seen.x - subject.x), (.right, subject.maxX - seen.maxX), (.top, seen.y - subject.y),
      (.bottom, subject.maxY - seen.maxY),
    ]
    return excesses.filter { $0.length > LayoutRect.slack }.map(\.edge)
  }
}

/// A stream or the "+N" with its frame, and everything that decides how it looks.
package struct Tile: Equatable, Sendable {
  /// The id of the "+N" tile.
  package static let moreID: String = "/more"

  /// A person's id, or `ID/NAME` for a further stream of theirs.
  package let id: String
  /// The person whose stream it is; nil for the "+N" tile.
  package let person: Participant?
  /// The stream, unless it is its owner's first camera.
  package let furtherStream: FurtherStream?
  /// Its place on the screen.
  package let placed: PageTile
  /// Why it is here; nil for the "+N" tile, and for one that a team's own layout has seated.
  package let reason: SeatReason?
  /// Whether this is the dominant speaker's camera.
  package let isDominant: Bool
  /// Whether it is a share that the viewer has taken off the stage.
  package var isPutAway: Bool = false

  /// The frame in points, in the content's coordinates; for a floating tile, in the screen's.
  package var frame: LayoutRect { placed.frame }
  /// The part that the tile plays.
  package var role: TileRole { placed.role }
  /// Whether it is the "+N" tile.
  package var isCount: Bool { placed.count != nil }
  /// The role as reports have it.
  package var roleName: String { isCount ? "count" : role.name }
  /// The reason as reports have it.
  package var reasonName: String { reason?.name ?? (isCount ? "overflow" : "program") }
  /// The stream's shape.
  package var shape: StreamShape { placed.item.shape }
  /// Whether the stream is a share.
  package var isShare: Bool { placed.item.isShare }
  /// What has been said of the tile.
  package var facts: FactValues { furtherStream?.facts ?? person?.facts ?? FactValues() }
  /// The person whom the tile stands for: the owner, if this is their first camera.
  package var firstCameraOwner: Participant? { furtherStream == nil ? person : nil }
  /// Whether there is video to show, as far as the owner's choice goes.
  package var isCameraOn: Bool { furtherStream != nil || person?.isCameraOn == true }
  /// Whether the viewer has stopped its video.
  package var isStopped: Bool { !facts[.receive].isOn }
  /// The text below the picture in a waterfall.
  package var caption: String { firstCameraOwner?.caption ?? "" }
  /// The path of the picture or clip that stands in for the stream.
  package var media: String? { firstCameraOwner?.media }

  /// The name to show.
  package var name: String {
    guard let person else { return "+\(placed.count ?? 0)" }
    return streamLabel.map { "\(person.name) (\($0))" } ?? person.name
  }

  /// What a further stream is called.
  package var streamLabel: String? {
    furtherStream.map { $0.name == FurtherStream.firstShareName ? "screen" : $0.name }
  }
}
