/// Keeps a design, which is large and seldom changes, out of line, so that whatever holds it stays cheap to pass round.
@propertyWrapper
package struct Boxed: Sendable {
  private final class Box: Sendable {
    let value: Design

    init(_ value: Design) { self.value = value }
  }

  private var box: Box

  /// Creates the wrapper.
  package init(wrappedValue: Design) { box = Box(wrappedValue) }

  /// The value.
  package var wrappedValue: Design {
    get { box.value }
    set { box = Box(newValue) }
  }
}
