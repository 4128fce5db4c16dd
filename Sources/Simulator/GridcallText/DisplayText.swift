import CGridcallText

/// Text that is safe to send to a terminal, and whose width in columns is known.
package struct DisplayText: Hashable, Sendable, CustomStringConvertible {
  /// The glyphs, from left to right.
  package private(set) var glyphs: [Glyph] = []

  // The locale is created once and only ever read.
  nonisolated(unsafe) private static let locale: locale_t? = width_locale()

  /// Creates display text. Control characters and scalars of unknown width are replaced.
  package init(_ text: String) {
    glyphs.reserveCapacity(text.utf8.count)
    for scalar in text.unicodeScalars {
      if (0x20..<0x7F).contains(scalar.value) {
        glyphs.append(Glyph(scalar))
      } else if !Self.hasUncertainWidth(scalar) {
        append(scalar)
      }
    }
  }

  /// Creates display text from glyphs.
  package init(glyphs: some Sequence<Glyph>) { self.glyphs = Array(glyphs) }

  /// The columns taken.
  package var width: Int { glyphs.reduce(0) { $0 + Int($1.width) } }

  /// The text as a string.
  package var description: String {
    var text = ""
    for glyph in glyphs {
      if glyph.hasMarks { text.unicodeScalars += glyph.scalars } else { text.unicodeScalars.append(glyph.base) }
    }
    return text
  }

  /// The text cut to a width, ending in an ellipsis if anything was cut and there is room for one.
  package func truncated(to limit: Int) -> DisplayText {
    guard width > limit else { return self }
    guard limit >= 2 else { return prefix(width: limit) }
    return DisplayText(glyphs: prefix(width: limit - 1).glyphs + ["…"])
  }

  /// The lines of the text wrapped at spaces. A word that is wider than a line is broken.
  package func wrapped(to limit: Int) -> [DisplayText] {
    var lines: [DisplayText] = []
    var rest = glyphs.drop { $0 == " " }
    while !rest.isEmpty {
      var end = rest.startIndex + max(1, Self.count(of: rest, within: limit))
      if end < rest.endIndex, let space = rest[...end].lastIndex(of: " ") { end = space }
      lines.append(DisplayText(glyphs: rest[..<end]))
      rest = rest[end...].drop { $0 == " " }
    }
    return lines
  }

  private func prefix(width limit: Int) -> DisplayText {
    var kept = glyphs.prefix(Self.count(of: glyphs[...], within: limit))
    // A flag is two regional indicators; half of one would show as a stray letter.
    if kept.reversed().prefix(while: { (0x1F1E6...0x1F1FF).contains($0.base.value) }).count % 2 == 1 {
      kept.removeLast()
    }
    return DisplayText(glyphs: kept)
  }

  private static func count(of glyphs: ArraySlice<Glyph>, within limit: Int) -> Int {
    var used = 0
    return glyphs.prefix { glyph in
      used += Int(glyph.width)
      return used <= limit
    }.count
  }

  private mutating func append(_ scalar: Unicode.Scalar) {
    switch width_of(scalar.value, Self.locale) {
    case 0 where scalar.value != 0:
      // A mark with nothing before it would attach itself to a border.
      if !glyphs.isEmpty { glyphs[glyphs.count - 1].add(mark: scalar) }
    case 1: glyphs.append(Glyph(scalar))
    case 2: glyphs.append(Glyph(scalar, width: 2))
    default: glyphs.append(scalar.properties.isWhitespace ? " " : "\u{FFFD}")
    }
  }

  /// Joiners, variation selectors, skin tones and direction marks: terminals disagree on them, which bends borders.
  private static func hasUncertainWidth(_ scalar: Unicode.Scalar) -> Bool {
    let properties = scalar.properties
    return properties.generalCategory == .format || properties.isVariationSelector || properties.isEmojiModifier
  }
}
