/// Why a stream has the seat that it has. Later releases may add reasons, so a `switch` needs a `default`.
public struct SeatReason: Hashable, Sendable {
  /// The number by which the web package knows the reason.
  package let rawValue: UInt8

  /// It sits in the order of arrival.
  public static var arrival: SeatReason { SeatReason(rawValue: 0) }
  /// It is the local person's camera, which has the first seat or floats.
  public static var selfView: SeatReason { SeatReason(rawValue: 1) }
  /// It is pinned.
  public static var pinned: SeatReason { SeatReason(rawValue: 2) }
  /// It is the newest screen share.
  public static var newestShare: SeatReason { SeatReason(rawValue: 3) }
  /// Its owner is the dominant speaker, or was when it was brought into view.
  public static var speaker: SeatReason { SeatReason(rawValue: 4) }
  /// Its owner was the last dominant speaker who has a tile.
  public static var lastSpeaker: SeatReason { SeatReason(rawValue: 5) }
  /// It holds the stage because it comes first, and nobody has a better claim.
  public static var firstInLine: SeatReason { SeatReason(rawValue: 6) }
  /// It gave its seat to someone who was brought into view, since its owner had spoken least recently.
  public static var gaveWay: SeatReason { SeatReason(rawValue: 7) }

  /// It is an older screen share, which was brought into view.
  public static var share: SeatReason { SeatReason(rawValue: 8) }
  /// It was brought into view for a raised hand.
  public static var hand: SeatReason { SeatReason(rawValue: 9) }
  /// It took over the place in the line of someone who left, so that nobody else had to move.
  public static var refill: SeatReason { SeatReason(rawValue: 10) }

  /// It is the "+N" tile.
  package static var overflow: SeatReason { SeatReason(rawValue: 254) }
  /// A program from outside gave it its seat.
  package static var program: SeatReason { SeatReason(rawValue: 255) }
}
