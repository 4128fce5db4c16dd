// Each of these may gain values, which an enum could not without breaking an app's `switch`.
extension Design {
  /// Where the local person's own picture goes.
  public struct SelfView: Hashable, Sendable {
    private let code: UInt8

    /// In the first seat.
    public static let tile: SelfView = SelfView(code: 0)
    /// In a corner, over the other tiles.
    public static let float: SelfView = SelfView(code: 1)
    /// Nowhere.
    public static let hide: SelfView = SelfView(code: 2)
  }

  /// What decides who sits where on a page.
  public struct Seats: Hashable, Sendable {
    private let code: UInt8

    /// The order of arrival.
    public static let inOrder: Seats = Seats(code: 0)
    /// Whatever moves the tiles least. An empty seat is refilled, and a gallery keeps its rows, or a grid its
    /// columns, while they are nearly the best.
    public static let steady: Seats = Seats(code: 1)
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
  public struct CameraOff: Hashable, Sendable {
    private let code: UInt8

    /// They keep their seat.
    public static let tile: CameraOff = CameraOff(code: 0)
    /// They sit after everyone who has a picture.
    public static let last: CameraOff = CameraOff(code: 1)
    /// They have no tile, unless a pin or `bring` asks for one.
    public static let hide: CameraOff = CameraOff(code: 2)
  }

  /// What becomes of those who do not fit on the first page.
  public struct Excess: Hashable, Sendable {
    private let code: UInt8

    /// They get further pages.
    public static let pages: Excess = Excess(code: 0)
    /// The only page ends with a tile that counts them.
    public static let count: Excess = Excess(code: 1)
  }

  /// How large the tiles of the last page are.
  public struct LastPage: Hashable, Sendable {
    private let code: UInt8

    /// As large as they can be.
    public static let grow: LastPage = LastPage(code: 0)
    /// No larger than those of the first page.
    public static let match: LastPage = LastPage(code: 1)
  }

  /// Where a floating self view goes, as seen from left to right.
  public struct Corner: Hashable, Sendable {
    private let code: UInt8

    /// The bottom right corner.
    public static let bottomRight: Corner = Corner(code: 0)
    /// The bottom left corner.
    public static let bottomLeft: Corner = Corner(code: 1)
    /// The top right corner.
    public static let topRight: Corner = Corner(code: 2)
    /// The top left corner.
    public static let topLeft: Corner = Corner(code: 3)
    /// The corner that covers least of anyone, for as long as it is nearly the best.
    public static let auto: Corner = Corner(code: 4)
    /// As `auto`, but the self view lies wholly on a picture or wholly off it, and never across its edge.
    public static let aligned: Corner = Corner(code: 5)

    /// Whether the corner depends on what lies beneath.
    var isChosen: Bool { self == .auto || self == .aligned }
  }

  /// Where a cropped picture lies in its tile.
  public struct Framing: Hashable, Sendable {
    private let code: UInt8

    /// In the middle.
    public static let center: Framing = Framing(code: 0)
    /// So that its subject is whole, once one has been reported. If the subject is too large for that, less is cropped.
    public static let subject: Framing = Framing(code: 1)
  }

  /// The direction of reading.
  public struct Direction: Hashable, Sendable {
    private let code: UInt8

    /// From left to right.
    public static let leftToRight: Direction = Direction(code: 0)
    /// From right to left, which mirrors the seats, the strip, the float and the bars.
    public static let rightToLeft: Direction = Direction(code: 1)
  }
}
