/// Finds the nearest palette entry quickly, by remembering the answer for each colour at 6 bits a channel.
package struct PaletteMatcher {
  /// 0 stands for not yet known; it is never an answer.
  private var known: [UInt8] = []

  private let colors: [RGB] = Palette.colors

  /// Creates a matcher, which takes no memory until it is used.
  package init() {}

  @inline(__always)
  mutating func color(nearest color: RGB) -> RGB { colors[Int(index(nearest: color))] }

  /// The entry that looks most like a colour.
  @inline(__always)
  package mutating func index(nearest color: RGB) -> UInt8 {
    if known.isEmpty { known = Array(repeating: 0, count: 1 << 18) }

    let key = Int(color.red >> 2) << 12 | Int(color.green >> 2) << 6 | Int(color.blue >> 2)
    if known[key] == 0 {
      known[key] = Palette.index(nearest: RGB(color.red & 0xFC | 2, color.green & 0xFC | 2, color.blue & 0xFC | 2))
    }
    return known[key]
  }
}
