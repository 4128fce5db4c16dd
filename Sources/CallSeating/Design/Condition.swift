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
    package func holds(for situation: Situation) -> Bool {
      switch comparison {
      case .less: situation[quantity] < value
      case .atMost: situation[quantity] <= value
      case .equal: situation[quantity] == value
      case .atLeast: situation[quantity] >= value
      case .greater: situation[quantity] > value
      }
    }
  }

  /// Something that a condition can test.
  public struct Quantity: Hashable, Sendable {
    fileprivate enum Kind {
      case people, shares, pins, width, height, page, wholes, subjects
    }

    fileprivate let kind: Kind

    /// How many people have a tile of their own, the local person included. While disconnected, that is 1.
    public static let people: Quantity = Quantity(kind: .people)
    /// How many screens are shared.
    public static let shares: Quantity = Quantity(kind: .shares)
    /// How many tiles are pinned.
    public static let pins: Quantity = Quantity(kind: .pins)
    /// The width of the whole screen, in points.
    public static let width: Quantity = Quantity(kind: .width)
    /// The height of the whole screen, in points.
    public static let height: Quantity = Quantity(kind: .height)

    /// The page in view, counted from 1. Only a rule may test it, since a design decides what the pages are.
    package static let page: Quantity = Quantity(kind: .page)

    /// How many cameras may not be cropped. It too is for rules alone.
    package static let wholes: Quantity = Quantity(kind: .wholes)
    /// How many streams have a subject. It too is for rules alone, since no seat may depend on a subject.
    package static let subjects: Quantity = Quantity(kind: .subjects)

    /// Each quantity with its name in a design.
    package static let named: [(String, Quantity)] = [
      ("people", .people), ("shares", .shares), ("pins", .pins), ("width", .width), ("height", .height),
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
  private var screen: LayoutSize
  private var page: Double = 1
  private var wholes: Double = 0
  private var subjects: Double = 0

  /// Creates the situation of a call.
  package init(people: Int = 1, shares: Int = 0, pins: Int = 0, screen: LayoutSize) {
    self.people = Double(people)
    self.shares = Double(shares)
    self.pins = Double(pins)
    self.screen = screen
  }

  /// One quantity's value.
  package subscript(quantity: Design.Quantity) -> Double {
    get {
      switch quantity.kind {
      case .people: people
      case .shares: shares
      case .pins: pins
      case .width: screen.width
      case .height: screen.height
      case .page: page
      case .wholes: wholes
      case .subjects: subjects
      }
    }
    set {
      switch quantity.kind {
      case .people: people = newValue
      case .shares: shares = newValue
      case .pins: pins = newValue
      case .width: screen.width = newValue
      case .height: screen.height = newValue
      case .page: page = newValue
      case .wholes: wholes = newValue
      case .subjects: subjects = newValue
      }
    }
  }
}

/// A change to a design that is in force just while some conditions hold.
struct Variant: Sendable {
  let conditions: [Design.Condition]
  let change: @Sendable (inout Design) -> Void
}
