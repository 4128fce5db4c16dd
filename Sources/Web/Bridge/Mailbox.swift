import CallLayout

/// The numbers that JavaScript and Swift hand each other. Each call reads its arguments from the start, and then writes
/// its answer there.
enum Mailbox {
  nonisolated(unsafe) private static var numbers: UnsafeMutablePointer<Double>?
  nonisolated(unsafe) private static var capacity: Int = 0

  /// Makes room, losing what was there if it must grow.
  static func reserve(_ count: Int) -> UnsafeMutablePointer<Double> {
    if let numbers, count <= capacity { return numbers }
    numbers?.deallocate()
    capacity = max(1024, 2 * count)
    let new = UnsafeMutablePointer<Double>.allocate(capacity: capacity)
    numbers = new
    return new
  }
}

/// Reads or writes the mailbox in order.
struct Cursor {
  private var position: UnsafeMutablePointer<Double>
  /// Where the numbers begin, which is what a call returns.
  let start: UnsafeMutablePointer<Double>

  /// Starts at the beginning, with room for so many numbers.
  init(room: Int = 0) {
    start = Mailbox.reserve(room)
    position = start
  }

  mutating func number() -> Double {
    defer { position += 1 }
    return position.pointee
  }

  mutating func whole() -> Int { number().asCount }

  mutating func size() -> LayoutSize { LayoutSize(width: number(), height: number()) }

  mutating func shape() -> StreamShape { StreamShape(width: number(), height: number()) }

  mutating func put(_ number: Double) {
    position.pointee = number
    position += 1
  }

  mutating func put(_ whole: Int) { put(Double(whole)) }

  mutating func put(_ rect: LayoutRect) {
    put(rect.x)
    put(rect.y)
    put(rect.width)
    put(rect.height)
  }
}

@_expose(wasm, "reserve") @_cdecl("reserve")
func reserve(_ count: Int32) -> UnsafeMutablePointer<Double> { Mailbox.reserve(Int(count)) }
