import CallLayout

extension Design {
  /// A test of the call or the screen, such as `.people <= 2`.
  public struct Condition: Hashable, Sendable {
    /// How a quantity must relate to a value.
    package enum Comparison: CaseIterable, Sendable {
      case less, atMost, equal, atLeast, greater

      /// The comparison as a design writes it.
      package var sign: String {
        switch self {
        case .less: "<"
        case .atMost: "<="
        case .equal: "="
        case .atLeast: ">="
        case .greater: ">"
        }
      }

      /// Whether a quantity relates to a value in this way.
      package func holds(_ quantity: Double, _ value: Double) -> Bool {
        switch self {
        case .less: quantity < value
        case .atMost: quantity <= value
        case .equal: quantity == value
        case .atLeast: quantity >= value
        case .greater: quantity > value
        }
      }
    }

    /// What is tested.
    package let quantity: Quantity
    /// How it is tested.
    package let comparison: Comparison
    /// What it is compared with.
    package let value: Double

    /// Creates a condition.
    package init(_ quantity: Quantity, _ comparison: Comparison, _ value: Double) {
      self.quantity = quantity
      self.comparison = comparison
      self.value = value
    }

    /// Whether it holds.
    package func holds(for situation: Situation) -> Bool { comparison.holds(situation[quantity], value) }
  }

  /// Something that a condition can test.
  public enum Quantity: Hashable, Sendable {
    /// How many people have a tile of their own, the local person included. While disconnected, that is 1.
    case people
    /// How many screens are shared, but for those that the viewer has put away.
    case shares
    /// How many tiles are pinned.
    case pins
    /// How many hands are raised.
    case hands
    /// How many people have a role.
    case role(RoleName)
    /// The width of the whole screen, in points.
    case width
    /// The height of the whole screen, in points.
    case height

    /// Each quantity but a role, with its name in a design.
    package static let named: [(String, Quantity)] = [
      ("people", .people), ("shares", .shares), ("pins", .pins), ("hands", .hands), ("width", .width),
      ("height", .height),
    ]

    /// The condition that a quantity is below a value.
    public static func < (quantity: Quantity, value: Double) -> Condition { Condition(quantity, .less, value) }
    /// The condition that a quantity is at most a value.
    public static func <= (quantity: Quantity, value: Double) -> Condition { Condition(quantity, .atMost, value) }
    /// The condition that a quantity has a value.
    public static func == (quantity: Quantity, value: Double) -> Condition { Condition(quantity, .equal, value) }
    /// The condition that a quantity is at least a value.
    public static func >= (quantity: Quantity, value: Double) -> Condition { Condition(quantity, .atLeast, value) }
    /// The condition that a quantity is above a value.
    public static func > (quantity: Quantity, value: Double) -> Condition { Condition(quantity, .greater, value) }
  }
}

/// The value of every quantity at one moment.
package struct Situation: Equatable, Sendable {
  private var people: Double
  private var shares: Double
  private var pins: Double
  private var hands: Double
  private var holderCounts: [RoleName: Int]
  private var screen: LayoutSize

  /// Creates the situation of a call.
  package init(
    people: Int = 1, shares: Int = 0, pins: Int = 0, hands: Int = 0, holderCounts: [RoleName: Int] = [:],
    screen: LayoutSize
  ) {
    self.people = Double(people)
    self.shares = Double(shares)
    self.pins = Double(pins)
    self.hands = Double(hands)
    self.holderCounts = holderCounts
    self.screen = screen
  }

  /// One quantity's value.
  package subscript(quantity: Design.Quantity) -> Double {
    get {
      switch quantity {
      case .people: people
      case .shares: shares
      case .pins: pins
      case .hands: hands
      case .role(let name): Double(holderCounts[name] ?? 0)
      case .width: screen.width
      case .height: screen.height
      }
    }
    set {
      switch quantity {
      case .people: people = newValue
      case .shares: shares = newValue
      case .pins: pins = newValue
      case .hands: hands = newValue
      case .role(let name): holderCounts[name] = newValue.asCount
      case .width: screen.width = newValue
      case .height: screen.height = newValue
      }
    }
  }
}

/// A change to a design that is in force just while some conditions hold.
struct Variant: Sendable {
  let conditions: [Design.Condition]
  let change: @Sendable (inout Design) -> Void
}
