import CallText

extension Cell {
  /// The lower half, since in common fonts the upper one stops short of the cell's top and leaves a seam.
  package static let halfBlock: Glyph = "▄"

  /// The upper and lower pixel of a cell that is part of a picture. Nothing else is drawn in `rgb`.
  package var pixels: (top: RGB, bottom: RGB)? {
    guard case .rgb(let top) = style.paper, case .rgb(let bottom) = style.ink else { return nil }
    return (top, bottom)
  }
}

extension Canvas {
  /// From dark to light. None of them is used for an ASCII border.
  private static let ramp: [Glyph] = [" ", ".", ",", ":", ";", "i", "o", "O", "%", "@"]

  /// Redraws pictures as a grey ramp of characters, for when there is no colour or no half block.
  package mutating func reducePicturesToRamp() {
    for index in cells.indices {
      if let (top, bottom) = cells[index].pixels {
        let light: Int = max(0, (top.luma + bottom.luma) / 2 - PictureView.backdrop.luma)
        cells[index] = Cell(
          glyph: Self.ramp[light * Self.ramp.count / (256 - PictureView.backdrop.luma)], style: .plain)
      } else if cells[index].style.paper == TileView.labelPaper {
        cells[index].style = .bold
      }
    }
  }

  /// Redraws pictures in the 256-colour palette.
  package mutating func reducePicturesToPalette() {
    var matcher: PaletteMatcher = PaletteMatcher()
    for index in cells.indices {
      guard let (top, bottom) = cells[index].pixels else { continue }
      cells[index].style = Style(
        ink: .palette(matcher.index(nearest: bottom)), paper: .palette(matcher.index(nearest: top)))
    }
  }
}

/// Finds the nearest palette entry quickly, by remembering the answer for each colour at 6 bits a channel.
package struct PaletteMatcher {
  /// 0 stands for not yet known; it is never an answer.
  private var known: [UInt8] = []

  /// Creates a matcher, which takes no memory until it is used.
  package init() {}

  /// The entry that looks most like a colour.
  @inline(__always)
  package mutating func index(nearest color: RGB) -> UInt8 {
    if known.isEmpty { known = Array(repeating: 0, count: 1 << 18) }

    let key: Int = Int(color.red >> 2) << 12 | Int(color.green >> 2) << 6 | Int(color.blue >> 2)
    if known[key] == 0 {
      known[key] = Palette.index(nearest: RGB(color.red & 0xFC | 2, color.green & 0xFC | 2, color.blue & 0xFC | 2))
    }
    return known[key]
  }
}
