/// A name as its bytes. Comparing strings takes Unicode's tables, which Embedded Swift leaves out.
package struct ExactText: Hashable, Sendable {
  /// The name in UTF-8.
  package let bytes: [UInt8]

  /// Creates a name from UTF-8.
  package init(bytes: [UInt8]) { self.bytes = bytes }

  init(_ text: String) { bytes = Array(text.utf8) }

  /// The name as a string.
  package var text: String { String(decoding: bytes, as: UTF8.self) }
}
