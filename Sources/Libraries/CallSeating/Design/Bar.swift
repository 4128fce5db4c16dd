import CallLayout

/// A part of an app's own interface along one edge of the screen: a notch, a row of controls, a chat panel.
public struct Bar: Hashable, Sendable {
  /// An edge of the screen.
  public enum Edge: Hashable, Sendable {
    case top, bottom, left, right

    /// Each edge with its name.
    package static let named: [(String, Edge)] = [
      ("top", .top), ("bottom", .bottom), ("left", .left), ("right", .right),
    ]

    /// The edge's name.
    package var name: String { Self.named.first { $0.1 == self }?.0 ?? "" }
  }

  /// What tells it from the other bars.
  public var name: String { exactName.text }
  /// The edge that it lies along. Under `Design.Direction.rightToLeft`, left and right change places.
  public let edge: Edge
  /// How far it reaches from that edge, or from the bars before it there, in points.
  public let thickness: Double
  /// Whether it lies over the tiles, instead of taking room from them.
  public let isOverlay: Bool

  /// The name as its bytes.
  package let exactName: ExactText

  /// Creates a bar.
  public init(_ name: String, edge: Edge, thickness: Double, isOverlay: Bool = false) {
    self.init(exactly: ExactText(name), edge: edge, thickness: thickness, isOverlay: isOverlay)
  }

  /// Creates a bar from the bytes of its name.
  package init(exactly name: ExactText, edge: Edge, thickness: Double, isOverlay: Bool) {
    exactName = name
    self.edge = edge
    self.thickness = thickness.asLength
    self.isOverlay = isOverlay
  }

  /// Whether two bars are the same in every way.
  public static func == (first: Bar, second: Bar) -> Bool {
    first.edge == second.edge && first.thickness == second.thickness && first.isOverlay == second.isOverlay
      && first.exactName == second.exactName
  }

  /// Hashes the bar's place.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(edge)
    hasher.combine(thickness)
  }
}

/// A bar with its frame.
public struct PlacedBar: Hashable, Sendable {
  /// The bar.
  public let bar: Bar
  /// Where it goes, in the screen's coordinates.
  public let frame: LayoutRect
}
