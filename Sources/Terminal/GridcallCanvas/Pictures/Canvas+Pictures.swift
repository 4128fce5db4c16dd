import GridcallText

extension Cell {
  /// The lower half, since in common fonts the upper one stops short of the cell's top and leaves a seam.
  static let halfBlock: Glyph = "▄"

  /// The upper and lower pixel of a cell that is part of a picture. Nothing else is drawn in `rgb`.
  package var pixels: (top: RGB, bottom: RGB)? {
    guard case .rgb(let top) = style.paper, case .rgb(let bottom) = style.ink else { return nil }
    return (top, bottom)
  }
}

extension Canvas {
  /// From dark to light. None of them is used for an ASCII border.
  private static let ramp: [Glyph] = [" ", ".", ",", ":", ";", "i", "o", "O", "%", "@"]

  /// Colours the halves of cells that are half blocks already.
  mutating func show(_ raster: Raster) {
    let (area, width): (CellRect, Int) = (raster.bounds, bounds.width)
    hasPictures = true
    cells.withUnsafeMutableBufferPointer { cells in
      for y in area.rows {
        let start = y / 2 * width
        for x in area.columns {
          if y % 2 == 0 {
            cells[start + x].style.paper = .rgb(raster[x, y])
          } else {
            cells[start + x].style.ink = .rgb(raster[x, y])
          }
        }
      }
    }
  }

  /// Redraws pictures as a grey ramp of characters, for when there is no colour or no half block.
  package mutating func reducePicturesToRamp() {
    guard hasPictures else { return }
    hasPictures = false
    for index in cells.indices {
      if let (top, bottom) = cells[index].pixels {
        let light = max(0, (top.luma + bottom.luma) / 2 - PictureView.backdrop.luma)
        cells[index] = Cell(
          glyph: Self.ramp[light * Self.ramp.count / (256 - PictureView.backdrop.luma)], style: .plain)
      }
    }
  }

  /// Redraws pictures in the 256-colour palette.
  package mutating func reducePicturesToPalette() {
    var matcher = PaletteMatcher()
    for index in cells.indices {
      guard let (top, bottom) = cells[index].pixels else { continue }
      cells[index].style = Style(
        ink: .palette(matcher.index(nearest: bottom)), paper: .palette(matcher.index(nearest: top)))
    }
  }
}
