/// Decides which cells of moving pictures are worth sending, as a video encoder would.
///
/// A change of colours costs about 25 bytes and most of ncurses' time, and a clip changes nearly every cell a little
/// in every frame. So each frame has an allowance of such changes, spent on the cells that are most wrong. A cell
/// left out stays wrong and so moves up the queue, and a picture that holds still ends up as good as it can be.
package struct PictureRationer {
  /// A cell's two pixels, as one number so that comparing them is one step.
  private struct Pixels: Equatable {
    static let none: Pixels = Pixels(bits: -1)

    let bits: Int

    var top: RGB { RGB(integerLiteral: bits >> 24) }
    var bottom: RGB { RGB(integerLiteral: bits) }

    @inline(__always)
    func distance(to other: Pixels) -> Int { top.distance(to: other.top) &+ bottom.distance(to: other.bottom) }
  }

  /// What is known of one cell.
  private struct Entry {
    /// What the canvas asks for, and the nearest to it that the terminal has.
    var wanted: Pixels = .none
    var best: Pixels = .none
    var shown: Pixels = .none
    /// How much nearer to `wanted` it would be to show `best`.
    var gain: Int = 0
  }

  /// The changes of colour allowed in one frame: about 25 KB.
  private static let fullAllowance: Int = 1000
  /// How many frames' allowance can be saved up, for a cut or a change of layout.
  private static let savings: Int = 16
  /// A gain below this is not seen; sending it would only make flat areas shimmer.
  private static let leastGain: Int = 48

  /// Whether cells were left out of the last frame for want of allowance.
  package private(set) var isBehind: Bool = false

  private let isDirect: Bool
  private var matcher: PaletteMatcher = PaletteMatcher()
  private var allowance: Int = fullAllowance
  private var credit: Int = fullAllowance * savings
  private var slots: [Entry] = []

  /// Creates a rationer for a terminal with true colour, or else with 256.
  package init(isDirect: Bool) { self.isDirect = isDirect }

  /// Takes it that the terminal shows nothing.
  package mutating func forget() { slots = [] }

  /// Halves the allowance when the terminal could not keep up, and lets it creep back when it could.
  package mutating func adapt(keptUp: Bool) {
    allowance = keptUp ? min(Self.fullAllowance, allowance + allowance / 16 + 1) : max(20, allowance / 2)
    if !keptUp { credit = 0 }
  }

  /// Lets the next frame spend as if nothing had been sent for a while: the user is waiting to see it.
  package mutating func refill() {
    credit = allowance == Self.fullAllowance ? allowance * Self.savings : max(credit, allowance)
  }

  /// Replaces each picture cell with what the terminal is to show there.
  package mutating func ration(_ canvas: inout Canvas) {
    isBehind = false
    guard canvas.hasPictures else { return forget() }
    if slots.count != canvas.cells.count { slots = Array(repeating: Entry(), count: canvas.cells.count) }

    credit = min(credit + allowance, allowance * Self.savings)
    var working: [Entry] = []
    swap(&working, &slots)
    working.withUnsafeMutableBufferPointer { slots in
      canvas.cells.withUnsafeMutableBufferPointer { cells in
        spend(on: slots, threshold: survey(cells, into: slots))
        for index in cells.indices where slots[index].wanted != .none { cells[index] = cell(for: slots[index].shown) }
      }
    }
    slots = working
  }

  /// Works out each cell's gain, and returns the least gain at which the changes of colour fit in the credit.
  private mutating func survey(_ cells: UnsafeMutableBufferPointer<Cell>, into slots: UnsafeMutableBufferPointer<Entry>)
    -> Int
  {
    // Class `c` holds the gains from `c * c` on.
    var counts: [Int] = Array(repeating: 0, count: 512)
    for index in cells.indices {
      let wanted: Pixels = cells[index].pixels.map { Pixels(bits: $0.top.packed << 24 | $0.bottom.packed) } ?? .none
      if wanted != slots[index].wanted { slots[index] = slot(wanting: wanted, showing: slots[index].shown) }

      let slot = slots[index]
      let startsRun = index == 0 || slots[index - 1].best != slot.best || slots[index - 1].gain <= Self.leastGain
      if slot.gain > Self.leastGain, startsRun {
        counts[min(counts.count - 1, Int(Float(slot.gain).squareRoot()))] += 1
      }
    }

    var spent = 0
    for size in counts.indices.reversed() where counts[size] > 0 {
      // The worst class always goes, or a large enough change would never be sent.
      if spent > 0, spent + counts[size] > credit { return (size + 1) * (size + 1) - 1 }
      spent += counts[size]
    }
    return Self.leastGain
  }

  private mutating func spend(on slots: UnsafeMutableBufferPointer<Entry>, threshold: Int) {
    var last: Pixels = .none
    for index in slots.indices {
      let slot = slots[index]
      var (next, gain): (Pixels, Int) = (slot.shown, slot.gain)
      if slot.gain > Self.leastGain {
        // Going on in the colours of the cell just sent is nearly free.
        let following: Int = last == .none ? .max : slot.wanted.distance(to: last) - slot.wanted.distance(to: slot.best)
        if following < slot.gain, following <= threshold / 2 {
          next = last
          gain = following
        } else if slot.gain > threshold {
          next = slot.best
          gain = 0
          credit -= 1
        }
        slots[index].shown = next
        slots[index].gain = gain
        isBehind = isBehind || gain > Self.leastGain
      }
      last = next != slot.shown || next == last ? next : .none
    }
    credit = max(0, credit)
  }

  /// A cell that was not a picture has nothing to fall back on, and is sent whatever it costs.
  @inline(__always)
  private mutating func slot(wanting wanted: Pixels, showing shown: Pixels) -> Entry {
    guard wanted != .none else { return Entry() }

    let best =
      isDirect
      ? wanted
      : Pixels(bits: matcher.color(nearest: wanted.top).packed << 24 | matcher.color(nearest: wanted.bottom).packed)
    guard shown != .none, shown != best else { return Entry(wanted: wanted, best: best, shown: best) }
    return Entry(wanted: wanted, best: best, shown: shown, gain: wanted.distance(to: shown) - wanted.distance(to: best))
  }

  /// A cell of one colour is a space, which is a third of the bytes and has no seam in any font.
  @inline(__always)
  private func cell(for pixels: Pixels) -> Cell {
    Cell(
      glyph: pixels.top == pixels.bottom ? " " : Cell.halfBlock,
      style: Style(ink: .rgb(pixels.bottom), paper: .rgb(pixels.top)))
  }
}
