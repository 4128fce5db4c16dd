import GridcallText

extension Canvas {
  private static let standIns: [Unicode.Scalar: Unicode.Scalar] = {
    let groups: [(String, Unicode.Scalar)] = [
      ("┌┐└┘┏┓┗┛╔╗╚╝├┤", "+"), ("─–—╍", "-"), ("│", "|"), ("━┃█", "#"), ("═", "="), ("║", "H"), ("★●✓", "*"),
      ("○", "o"), ("▪", "s"), ("╏", "!"), ("×✗", "x"),
      ("…", "~"), ("·▁┈░", "."), ("▃┊▒", ":"), ("▅", "|"), ("←◂", "<"), ("→▶▸", ">"), ("↑", "^"), ("↓▾", "v"),
      ("‘’", "'"),
      ("“”", "\""),
    ]
    return Dictionary(groups.flatMap { group in group.0.unicodeScalars.map { ($0, group.1) } }) { first, _ in first }
  }()

  /// Replaces everything outside ASCII, cell for cell, so that nothing moves.
  package mutating func reduceToASCII() {
    reducePicturesToRamp()
    for index in cells.indices {
      let glyph = cells[index].glyph
      guard !glyph.base.isASCII || glyph.hasMarks || glyph.width != 1 else { continue }
      cells[index].glyph = Glyph(glyph.base.isASCII ? glyph.base : Self.standIn(for: glyph.base))
    }
  }

  private static func standIn(for scalar: Unicode.Scalar) -> Unicode.Scalar {
    if let known = standIns[scalar] { return known }

    // The standard library cannot decompose, but an accented letter is named like LATIN SMALL LETTER E WITH ACUTE.
    let name: [Substring] = scalar.properties.name?.split(separator: " ") ?? []
    guard name.count > 3, name[0] == "LATIN", name[3].count == 1 else { return "?" }
    return (name[1] == "SMALL" ? name[3].lowercased() : String(name[3])).unicodeScalars.first ?? "?"
  }
}
