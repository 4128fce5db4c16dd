import Glibc

/// Brings signals into the event loop through a pipe, so that none can slip in between a check and a wait.
enum Signals {
  /// The signals that ask the program to end.
  static let endings: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT]

  // A handler can reach only globals. This is set once, before any handler is installed.
  nonisolated(unsafe) private static var ends: (read: Int32, write: Int32) = (-1, -1)

  /// The descriptor that becomes readable when a signal has arrived.
  static var descriptor: Int32 { ends.read }

  /// Must come before `newterm`, which installs its own handlers only where there are none.
  static func install() {
    var pair: [Int32] = [-1, -1]
    guard pipe(&pair) == 0 else { return }
    for end in pair {
      _ = fcntl(end, F_SETFL, O_NONBLOCK)
      _ = fcntl(end, F_SETFD, FD_CLOEXEC)
    }
    ends = (pair[0], pair[1])

    var mask = sigset_t()
    for number in endings + [SIGWINCH, SIGTSTP, SIGCONT] {
      forward(number)
      sigaddset(&mask, number)
    }
    // A parent may have left these blocked.
    sigprocmask(SIG_UNBLOCK, &mask, nil)
  }

  /// The signals since the last call.
  static func take() -> Set<Int32> {
    var numbers: Set<Int32> = []
    var buffer: [UInt8] = Array(repeating: 0, count: 256)
    while case let count = read(ends.read, &buffer, buffer.count), count > 0 {
      numbers.formUnion(buffer[..<count].map(Int32.init))
    }
    return numbers
  }

  /// Stops the process as Ctrl-Z would have, and returns when it is continued.
  static func stop() {
    signal(SIGTSTP, SIG_DFL)
    raise(SIGTSTP)
    forward(SIGTSTP)
  }

  private static func forward(_ number: Int32) {
    signal(number) { number in
      let saved = errno
      var byte = UInt8(truncatingIfNeeded: number)
      _ = write(Signals.ends.write, &byte, 1)
      errno = saved
    }
  }
}
