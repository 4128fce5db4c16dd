extension Design {
  /// Where the local person's own picture goes.
  public enum SelfView: Hashable, Sendable {
    /// In the first seat.
    case tile
    /// In a corner, over the other tiles.
    case float
    /// Nowhere.
    case hide
  }

  /// What decides who sits where on a page.
  public enum Seats: Hashable, Sendable {
    /// The order of arrival.
    case inOrder
    /// Whatever moves the tiles least. An empty seat is refilled, and a gallery keeps its rows, or a grid its
    /// columns, while they are nearly the best.
    case steady
  }

  /// Who is brought into view from another page.
  public struct Bring: OptionSet, Hashable, Sendable {
    /// One bit for each kind.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// The dominant speaker.
    public static var speaker: Bring { Bring(rawValue: 1) }
    /// Screen shares.
    public static var share: Bring { Bring(rawValue: 2) }
    /// Those who have a hand raised.
    public static var hand: Bring { Bring(rawValue: 4) }
    /// Pinned tiles.
    public static var pin: Bring { Bring(rawValue: 8) }
    /// The camera of whoever has the newest share.
    public static var sharer: Bring { Bring(rawValue: 16) }
  }

  /// What becomes of someone else whose camera is off.
  public enum CameraOff: Hashable, Sendable {
    /// They keep their seat.
    case tile
    /// They sit after everyone who has a picture.
    case last
    /// They have no tile, unless a pin or `bring` asks for one.
    case hide
  }

  /// What becomes of those who do not fit on the first page.
  public enum Excess: Hashable, Sendable {
    /// They get further pages.
    case pages
    /// The only page ends with a tile that counts them.
    case count
  }

  /// How large the tiles of the last page are.
  public enum LastPage: Hashable, Sendable {
    /// As large as they can be.
    case grow
    /// No larger than those of the first page.
    case match
  }

  /// Where a floating self view goes, as seen from left to right.
  public enum Corner: Hashable, Sendable {
    /// The bottom right corner.
    case bottomRight
    /// The bottom left corner.
    case bottomLeft
    /// The top right corner.
    case topRight
    /// The top left corner.
    case topLeft
    /// The corner that covers least of anyone, for as long as it is nearly the best.
    case auto
    /// As `auto`, but the self view lies wholly on a picture or wholly off it, and never across its edge.
    case aligned

    /// Whether the corner depends on what lies beneath.
    var isChosen: Bool { self == .auto || self == .aligned }
  }

  /// Where a cropped picture lies in its tile.
  public enum Framing: Hashable, Sendable {
    /// In the middle.
    case center
    /// So that its subject is whole, once one has been reported. If the subject is too large for that, less is cropped.
    case subject
  }

  /// The direction of reading.
  public enum Direction: Hashable, Sendable {
    /// From left to right.
    case leftToRight
    /// From right to left, which mirrors the seats, the strip, the float and the bars.
    case rightToLeft
  }
}
