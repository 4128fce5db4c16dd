import CNcurses
import Glibc

/// Stands between ncurses and the terminal, so that a slow terminal never blocks the event loop.
///
/// ncurses writes a frame whole, however long that takes. So while it draws, its descriptor points at memory; the
/// bytes then go out as fast as the terminal takes them, and no new frame is drawn until they have.
struct Outbox {
  /// The descriptor that ncurses is given.
  let descriptor: Int32 = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)

  private let memory: Int32 = memfd_create("frame", 1)
  private var bytes: [UInt8] = []
  private var sent: Int = 0

  var isEmpty: Bool { sent == bytes.count }

  /// Takes in what ncurses writes during `draw`, and starts to send it.
  mutating func collect(_ draw: () -> Void) {
    let count = divert(draw)
    bytes = Array(unsafeUninitializedCapacity: count) { $1 = max(0, pread(memory, $0.baseAddress, count, 0)) }
    sent = 0
    send()
  }

  /// Throws away what ncurses writes during `draw`.
  func discard(_ draw: () -> Void) { _ = divert(draw) }

  /// Returns how many bytes were written to memory. Where there is no such memory, they go straight to the terminal.
  private func divert(_ draw: () -> Void) -> Int {
    lseek(memory, 0, SEEK_SET)
    dup2(memory, descriptor)
    draw()
    dup2(STDOUT_FILENO, descriptor)
    _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
    return max(0, lseek(memory, 0, SEEK_CUR))
  }

  /// Writes as much as the terminal takes without waiting.
  mutating func send() {
    guard !isEmpty else { return }

    // The shell shares this flag, so it is set only for the moment.
    let flags = fcntl(STDOUT_FILENO, F_GETFL)
    _ = fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK)
    let count = bytes[sent...].withUnsafeBytes { write(STDOUT_FILENO, $0.baseAddress, $0.count) }
    let isBroken = count < 0 && errno != EAGAIN && errno != EINTR
    _ = fcntl(STDOUT_FILENO, F_SETFL, flags)
    sent = isBroken ? bytes.count : sent + max(0, count)
  }

  /// Drops the rest of a frame, and cancels the escape sequence that it may have stopped in.
  mutating func abandon() {
    guard !isEmpty else { return }
    tcflush(STDOUT_FILENO, TCOFLUSH)
    bytes = Array("\u{18}\u{1B}[0m".utf8)
    sent = 0
    send()
    bytes = []
    sent = 0
  }
}
