/// A colour of text or of its background.
package enum Ink: Hashable, Sendable {
  /// The terminal's own, whichever theme it has.
  case plain
  /// An entry of the xterm palette.
  case palette(UInt8)
  case rgb(RGB)

  /// For speech. Like the two below, it has a contrast of about 3:1 or more on both white and near-black.
  package static let good: Ink = .palette(35)
  /// For trouble that passes.
  package static let warning: Ink = .palette(166)
  /// For failures.
  package static let bad: Ink = .palette(167)
  /// For headings, and for what has the keys.
  package static let accent: Ink = .palette(32)
  /// White on any theme.
  package static let white: Ink = .palette(231)

  /// Behind the tiles of a screen in true pixels: near black on any theme, as in a call app.
  static let screen: Ink = .palette(233)

  /// The colour, unless it is the terminal's own.
  package var rgb: RGB? {
    switch self {
    case .plain: nil
    case .palette(let index): Palette.color(at: index)
    case .rgb(let color): color
    }
  }
}

/// How a cell's glyph is shown.
package struct Style: Hashable, Sendable {
  /// The weight of a glyph.
  package enum Weight: Sendable {
    case regular, bold, dim
  }

  /// The glyph's colour.
  package var ink: Ink = .plain
  /// The background.
  package var paper: Ink = .plain
  /// The glyph's weight.
  package var weight: Weight = .regular

  /// The terminal's own look.
  package static let plain: Style = Style()
  static let bold: Style = Style(weight: .bold)
  static let dim: Style = Style(weight: .dim)
}
