/// One printable scalar with its combining marks: what a terminal shows in one or two cells.
package struct Glyph: Hashable, Sendable, ExpressibleByUnicodeScalarLiteral {
  /// The marks, 21 bits each, so that a glyph needs no allocation. Three cover real scripts; more are dropped.
  private var packedMarks: UInt64 = 0
  /// The scalar that takes up room.
  package let base: Unicode.Scalar
  /// The columns taken: 1 or 2.
  package let width: UInt8

  /// Creates a glyph from a scalar that is known to be printable.
  package init(_ base: Unicode.Scalar, width: UInt8 = 1) {
    self.base = base
    self.width = width
  }

  /// Creates a glyph one column wide.
  package init(unicodeScalarLiteral value: Unicode.Scalar) { self.init(value) }

  /// Whether the glyph has combining marks.
  package var hasMarks: Bool { packedMarks != 0 }

  /// The base followed by its marks.
  package var scalars: [Unicode.Scalar] {
    let marks: [UInt32] = [0, 21, 42].map { UInt32(packedMarks >> $0 & 0x1F_FFFF) }
    return [base] + marks.filter { $0 != 0 }.compactMap(Unicode.Scalar.init)
  }

  mutating func add(mark: Unicode.Scalar) {
    guard let shift = [0, 21, 42].first(where: { packedMarks >> $0 == 0 }) else { return }
    packedMarks |= UInt64(mark.value) << shift
  }
}
