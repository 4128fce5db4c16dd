import CallLayout

extension Design {
  /// A test of the call or the screen, such as `.people <= 2`.
  public struct Condition: Hashable, Sendable {
    /// What is tested.
    package let quantity: Quantity
    /// What it is compared with.
    package let value: Double
    /// Which outcomes pass: 1 for less, 2 for equal and 4 for greater, added up.
    package let outcomes: Int

    /// Creates a condition.
    package init(_ quantity: Quantity, outcomes: Int, _ value: Double) {
      self.quantity = quantity
      self.outcomes = outcomes
      self.value = value
    }

    /// Whether it holds.
    package func holds(for facts: Facts) -> Bool {
      let fact = facts[quantity]
      return outcomes & (fact < value ? 1 : fact == value ? 2 : fact > value ? 4 : 0) != 0
    }
  }

  /// Something that a condition can test.
  public struct Quantity: Hashable, Sendable {
    fileprivate let code: UInt8

    /// How many people are in the call, the local person included. While disconnected, that is 1.
    public static let people: Quantity = Quantity(code: 0)
    /// How many screens are shared.
    public static let shares: Quantity = Quantity(code: 1)
    /// How many tiles are pinned.
    public static let pins: Quantity = Quantity(code: 2)
    /// The width of the whole screen, in points.
    public static let width: Quantity = Quantity(code: 3)
    /// The height of the whole screen, in points.
    public static let height: Quantity = Quantity(code: 4)

    /// The condition that a quantity is below a value.
    public static func < (quantity: Quantity, value: Double) -> Condition { Condition(quantity, outcomes: 1, value) }
    /// The condition that a quantity is at most a value.
    public static func <= (quantity: Quantity, value: Double) -> Condition { Condition(quantity, outcomes: 3, value) }
    /// The condition that a quantity has a value.
    public static func == (quantity: Quantity, value: Double) -> Condition { Condition(quantity, outcomes: 2, value) }
    /// The condition that a quantity is at least a value.
    public static func >= (quantity: Quantity, value: Double) -> Condition { Condition(quantity, outcomes: 6, value) }
    /// The condition that a quantity is above a value.
    public static func > (quantity: Quantity, value: Double) -> Condition { Condition(quantity, outcomes: 4, value) }
  }
}

/// The value of every quantity at one moment.
package struct Facts: Equatable, Sendable {
  private var values: SIMD8<Double>

  /// Creates the facts of a call.
  package init(people: Int = 1, shares: Int = 0, pins: Int = 0, screen: LayoutSize) {
    values = SIMD8(Double(people), Double(shares), Double(pins), screen.width, screen.height, 0, 0, 0)
  }

  /// One quantity's value.
  package subscript(quantity: Design.Quantity) -> Double {
    get { values[Int(quantity.code)] }
    set { values[Int(quantity.code)] = newValue }
  }
}

/// A change to a design that is in force just while some conditions hold.
struct Variant: Sendable {
  let conditions: [Design.Condition]
  let change: @Sendable (inout Design) -> Void
}
