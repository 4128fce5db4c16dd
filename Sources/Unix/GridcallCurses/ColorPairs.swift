import CGridcallNcurses
import GridcallCanvas

/// Hands out ncurses' colour pairs as they are needed.
///
/// `alloc_pair` does not recycle, whatever its manual says. Every pair of 256 colours fits in the table; with true
/// colour it fills, and is then emptied between two frames.
struct ColorPairs {
  /// The terminal's own colour.
  static let plain: Int32 = -1

  private let depth: TerminalProfile.Depth
  private let capacity: Int = min(Int(curses_pair_count()), 65_536)
  private var matcher: PaletteMatcher = PaletteMatcher()
  private var pairs: [Int64: Int32] = [:]

  init(depth: TerminalProfile.Depth) { self.depth = depth }

  /// Whether a pair has been asked for that there was no room for.
  private(set) var hasOverflowed: Bool = false

  mutating func reset() {
    curses_forget_pairs()
    pairs.removeAll(keepingCapacity: true)
    hasOverflowed = false
  }

  mutating func pair(ink: Int32, paper: Int32) -> Int32 {
    guard ink != Self.plain || paper != Self.plain else { return 0 }

    let key = Int64(ink) << 32 | Int64(UInt32(bitPattern: paper))
    if let pair = pairs[key] { return pair }
    guard pairs.count + 1 < capacity else {
      hasOverflowed = true
      return 0
    }
    let pair = Int32(pairs.count + 1)
    curses_set_pair(pair, ink, paper)
    pairs[key] = pair
    return pair
  }

  /// The number by which this terminal knows a colour.
  mutating func number(of ink: Ink) -> Int32 {
    guard depth != .none, let color = ink.rgb else { return Self.plain }

    switch (depth, ink) {
    case (.palette, .palette(let index)): return Int32(index)
    case (.palette, _): return Int32(matcher.index(nearest: color))
    // The direct entries keep 0 to 7 for the theme's own colours.
    case (.direct, _): return Int32(max(8, color.packed))
    default: return Self.basicColor(color)
    }
  }

  /// One of the first eight colours, by hue: each channel is on if it is nearer the strongest than the weakest.
  private static func basicColor(_ color: RGB) -> Int32 {
    let channels: [Int] = [color.red, color.green, color.blue].map(Int.init)
    let middle: Int = ((channels.max() ?? 0) + (channels.min() ?? 0)) / 2
    return channels.enumerated().reduce(0) { $0 | ($1.element >= max(middle, 64) ? 1 << Int32($1.offset) : 0) }
  }
}
