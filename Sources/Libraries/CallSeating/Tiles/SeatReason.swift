/// Why a stream has the seat that it has.
public enum SeatReason: Hashable, CaseIterable, CustomStringConvertible, Sendable {
  /// It sits in the order of arrival.
  case arrival
  /// It is the local person's camera, which has the first seat or floats.
  case selfView
  /// Its owner's role holds the stage.
  case role
  /// It is pinned.
  case pinned
  /// It is the newest screen share.
  case newestShare
  /// Its owner is the dominant speaker, or was when it was brought into view.
  case speaker
  /// Its owner was the last dominant speaker who has a tile.
  case lastSpeaker
  /// It holds the stage because it comes first, and nobody has a better claim.
  case firstInLine
  /// It gave its seat to someone who was brought into view, since its owner had spoken least recently.
  case gaveWay
  /// It is an older screen share, which was brought into view.
  case share
  /// It was brought into view for a raised hand.
  case hand
  /// It took over the place in the line of someone who left, so that nobody else had to move.
  case refill
  /// It was brought into view because its owner had the newest share.
  case sharer
  /// The user dragged it there.
  case moved

  /// The reason's name, as gridcall's reports and the web package have it: `newest-share`.
  public var name: String { wording.name }

  /// The reason in a few words: `the newest share`.
  public var description: String { wording.words }

  private var wording: (name: String, words: String) {
    switch self {
    case .arrival: ("arrival", "in order of arrival")
    case .selfView: ("self-view", "your own view")
    case .role: ("role", "on the stage by its role")
    case .pinned: ("pinned", "pinned")
    case .newestShare: ("newest-share", "the newest share")
    case .speaker: ("speaker", "became dominant")
    case .lastSpeaker: ("last-speaker", "the last to speak")
    case .firstInLine: ("first-in-line", "first in line")
    case .gaveWay: ("gave-way", "gave up a seat in view")
    case .share: ("share", "a share, brought into view")
    case .hand: ("hand", "raised a hand")
    case .refill: ("refill", "refilled a seat")
    case .sharer: ("sharer", "started sharing")
    case .moved: ("moved", "moved by you")
    }
  }
}
