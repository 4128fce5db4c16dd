import CallCanvas

/// Decides which cells of moving pictures are worth sending, as a video encoder would.
///
/// A change of colours costs about 25 bytes and most of ncurses' time, and a clip changes nearly every cell a little
/// in every frame. So each frame has an allowance of such changes, spent on the cells that are most wrong. A cell
/// left out stays wrong and so moves up the queue, and a picture that holds still ends up exact.
struct PictureRationer {
  /// A cell's two pixels.
  struct Pixels: Equatable {
    var top: RGB
    var bottom: RGB

    @inline(__always)
    func distance(to other: Pixels) -> Int { top.distance(to: other.top) &+ bottom.distance(to: other.bottom) }
  }

  /// The changes of colour allowed in one frame: about 25 KB.
  private static let fullAllowance: Int = 1000
  /// How many frames' allowance can be saved up, for a cut or a change of layout.
  private static let savings: Int = 16
  /// An improvement below this is not seen; sending it would only make flat areas shimmer.
  private static let leastGain: Int = 48

  /// Whether cells were left out of the last frame for want of allowance.
  private(set) var isBehind: Bool = false

  private let isDirect: Bool
  private var matcher: PaletteMatcher = PaletteMatcher()
  private var allowance: Int = fullAllowance
  private var credit: Int = fullAllowance * savings
  /// What the terminal shows in each cell; nil where that is not a picture.
  private var shown: [Pixels?] = []

  init(isDirect: Bool) { self.isDirect = isDirect }

  mutating func forget() { shown = [] }

  /// Halves the allowance when the terminal could not keep up, and lets it creep back when it could.
  mutating func adapt(keptUp: Bool) {
    allowance = keptUp ? min(Self.fullAllowance, allowance + allowance / 16 + 1) : max(20, allowance / 2)
    if !keptUp { credit = 0 }
  }

  /// Lets the next frame spend as if nothing had been sent for a while: the user is waiting to see it.
  mutating func refill() {
    credit = allowance == Self.fullAllowance ? allowance * Self.savings : max(credit, allowance)
  }

  /// Replaces each picture cell with what the terminal is to show there.
  mutating func ration(_ cells: inout [Cell]) {
    isBehind = false
    guard cells.contains(where: { $0.pixels != nil }) else { return forget() }
    if shown.count != cells.count { shown = Array(repeating: nil, count: cells.count) }

    credit = min(credit + allowance, allowance * Self.savings)
    let threshold: Int = threshold(for: cells)
    var last: Pixels?
    for index in cells.indices {
      guard let (top, bottom) = cells[index].pixels else {
        (shown[index], last) = (nil, nil)
        continue
      }
      let wanted: Pixels = Pixels(top: top, bottom: bottom)
      let next: Pixels = choice(for: wanted, showing: shown[index], after: last, threshold: threshold)
      if next != shown[index] {
        if next != last { credit -= 1 }
        (shown[index], last) = (next, next)
      } else if next != last {
        last = nil
      }
      cells[index] = cell(for: next)
    }
    credit = max(0, credit)
  }

  @inline(__always)
  private mutating func choice(for wanted: Pixels, showing current: Pixels?, after last: Pixels?, threshold: Int)
    -> Pixels
  {
    let best: Pixels = quantized(wanted)
    guard let current else { return best }
    guard best != current else { return current }

    let (error, floor): (Int, Int) = (wanted.distance(to: current), wanted.distance(to: best))
    // Going on in the colours of the cell just sent is nearly free.
    if let last, case let following = wanted.distance(to: last), following < error, following - floor <= threshold / 2 {
      isBehind = isBehind || following - floor > Self.leastGain
      return last
    }
    if error - floor > threshold { return best }
    isBehind = isBehind || error - floor > Self.leastGain
    return current
  }

  /// The least gain at which the changes of colour fit in the credit.
  private mutating func threshold(for cells: [Cell]) -> Int {
    // Class `c` holds the gains from `c * c` on.
    var counts: [Int] = Array(repeating: 0, count: 512)
    var last: Pixels?
    for index in cells.indices {
      guard let (top, bottom) = cells[index].pixels, let current = shown[index] else { continue }
      let wanted: Pixels = Pixels(top: top, bottom: bottom)
      let best: Pixels = quantized(wanted)
      if best != current, best != last {
        let gain: Int = max(0, wanted.distance(to: current) - wanted.distance(to: best))
        counts[min(counts.count - 1, Int(Float(gain).squareRoot()))] += 1
      }
      last = best == current ? nil : best
    }

    var spent: Int = 0
    for size in counts.indices.reversed() where counts[size] > 0 {
      // The worst class always goes, or a large enough change would never be sent.
      if spent > 0, spent + counts[size] > credit { return max(Self.leastGain, (size + 1) * (size + 1) - 1) }
      spent += counts[size]
    }
    return Self.leastGain
  }

  @inline(__always)
  private mutating func quantized(_ pixels: Pixels) -> Pixels {
    isDirect
      ? pixels
      : Pixels(
        top: Palette.color(at: matcher.index(nearest: pixels.top)),
        bottom: Palette.color(at: matcher.index(nearest: pixels.bottom)))
  }

  /// A cell of one colour is a space, which is a third of the bytes and has no seam in any font.
  @inline(__always)
  private mutating func cell(for pixels: Pixels) -> Cell {
    func ink(_ color: RGB) -> Ink { isDirect ? .rgb(color) : .palette(matcher.index(nearest: color)) }
    return Cell(
      glyph: pixels.top == pixels.bottom ? " " : Cell.halfBlock,
      style: Style(ink: ink(pixels.bottom), paper: ink(pixels.top)))
  }
}
