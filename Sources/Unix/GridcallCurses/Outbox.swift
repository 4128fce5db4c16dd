import CGridcallSystem

/// Stands between ncurses and the terminal, so that a slow terminal never blocks the event loop.
///
/// ncurses writes a frame whole, however long that takes. So while it draws, its descriptor points at memory; the
/// bytes then go out as fast as the terminal takes them, and no new frame is drawn until they have.
struct Outbox {
  /// The descriptor that ncurses is given.
  let descriptor: Int32 = sys_copy_output()

  private let memory: Int32 = sys_scratch_file()
  private var bytes: [UInt8] = []
  private var sent: Int = 0

  var isEmpty: Bool { sent == bytes.count }

  /// Takes in what ncurses writes during `draw`, and starts to send it.
  mutating func collect(_ draw: () -> Void) {
    let count = divert(draw)
    add(Array(unsafeUninitializedCapacity: count) { $1 = max(0, sys_read_at(memory, $0.baseAddress, count, 0)) })
  }

  /// Starts to send more bytes, after those that are waiting.
  mutating func add(_ more: [UInt8]) {
    bytes = isEmpty ? more : bytes[sent...] + more
    sent = 0
    send()
  }

  /// Throws away what ncurses writes during `draw`.
  func discard(_ draw: () -> Void) { _ = divert(draw) }

  /// Returns how many bytes were written to memory. Where there is no such memory, they go straight to the terminal.
  private func divert(_ draw: () -> Void) -> Int {
    sys_divert(descriptor, memory)
    draw()
    return sys_end_diversion(descriptor, memory)
  }

  /// Writes as much as the terminal takes without waiting.
  mutating func send() {
    guard !isEmpty else { return }

    let count = bytes[sent...].withUnsafeBytes { sys_write_now($0.baseAddress, $0.count) }
    let isBroken = count < 0 && -count != sys_would_block
    sent = isBroken ? bytes.count : sent + max(0, count)
  }

  /// Drops the rest of a frame, and cancels the escape sequence that it may have stopped in.
  mutating func abandon() {
    guard !isEmpty else { return }

    sys_drop_output()
    bytes = Array("\u{18}\u{1B}[0m".utf8)
    sent = 0
    send()
    bytes = []
    sent = 0
  }
}
