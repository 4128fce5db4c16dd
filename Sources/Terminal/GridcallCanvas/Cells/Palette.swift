/// An sRGB colour.
package struct RGB: Hashable, Sendable, ExpressibleByIntegerLiteral {
  /// The three channels.
  package var red: UInt8, green: UInt8, blue: UInt8

  /// Creates a colour from its channels.
  package init(_ red: UInt8, _ green: UInt8, _ blue: UInt8) {
    self.red = red
    self.green = green
    self.blue = blue
  }

  /// Creates a colour from `0xRRGGBB`.
  package init(integerLiteral value: Int) {
    self.init(UInt8(value >> 16 & 255), UInt8(value >> 8 & 255), UInt8(value & 255))
  }

  /// The colour as `0xRRGGBB`.
  package var packed: Int { Int(red) << 16 | Int(green) << 8 | Int(blue) }

  /// The colour as `#rrggbb`.
  package var hex: String { "#" + String(0x100_0000 | packed, radix: 16).dropFirst() }

  /// The brightness from 0 to 255, by the weights of Rec. 601.
  package var luma: Int { (77 * Int(red) + 150 * Int(green) + 29 * Int(blue)) >> 8 }

  /// How different two colours look, as a squared distance: brightness counts most, then the two colour axes.
  @inline(__always)
  package func distance(to other: RGB) -> Int {
    let (red, green, blue): (Int, Int, Int) =
      (Int(red) &- Int(other.red), Int(green) &- Int(other.green), Int(blue) &- Int(other.blue))
    let luma: Int = (77 &* red &+ 150 &* green &+ 29 &* blue) >> 8
    let (warmth, yellowness): (Int, Int) = (red &- green, (red &+ green) / 2 &- blue)
    return 2 &* luma &* luma &+ (2 &* warmth &* warmth &+ yellowness &* yellowness) / 3
  }
}

/// The 240 entries of the xterm palette that no theme changes: a colour cube from 16 and a grey ramp from 232.
package enum Palette {
  private static let levels: [UInt8] = [0, 95, 135, 175, 215, 255]

  static let colors: [RGB] = (0..<256).map { index in
    let grey = UInt8(clamping: 8 + 10 * (index - 232))
    let cube = max(0, index - 16)
    return index >= 232 ? RGB(grey, grey, grey) : RGB(levels[cube / 36], levels[cube / 6 % 6], levels[cube % 6])
  }

  /// The colour of an entry.
  package static func color(at index: UInt8) -> RGB { colors[Int(index)] }

  /// The entry that looks most like a colour.
  static func index(nearest color: RGB) -> UInt8 {
    var best: (index: Int, distance: Int) = (16, .max)
    func consider(_ index: Int) {
      let distance = color.distance(to: colors[index])
      if distance < best.distance { best = (index, distance) }
    }

    // Only the corners of the cube's cell round the colour, and the greys, stand a chance.
    func below(_ value: UInt8) -> Int { max(0, min(4, (Int(value) - 55) / 40)) }
    let corner: Int = 16 + 36 * below(color.red) + 6 * below(color.green) + below(color.blue)
    for offset in [0, 1, 6, 7, 36, 37, 42, 43] { consider(corner + offset) }
    for grey in 232..<256 { consider(grey) }
    return UInt8(best.index)
  }
}
