/// A value with the input that it was worked out from. `LayoutCache` and the seating both keep their frames in one.
package struct Cached<Input: Equatable, Value> {
  /// What the value was worked out from; nil before there is one.
  package private(set) var input: Input?
  /// The value for that input.
  package private(set) var value: Value?

  /// Creates an empty cache.
  package init() {}

  /// Works the value out anew, unless the input is the same as before, and returns whether it did.
  @discardableResult
  package mutating func update(for new: Input, by work: () -> Value) -> Bool {
    guard new != input else { return false }
    (input, value) = (new, work())
    return true
  }
}

extension Cached: Sendable where Input: Sendable, Value: Sendable {}
