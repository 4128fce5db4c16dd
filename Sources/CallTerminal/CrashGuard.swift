import Glibc

/// Gives the terminal back when the process crashes, which would otherwise leave it raw and without a cursor.
enum CrashGuard {
  private static let crashes: [Int32] = [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV]

  // A handler can reach only globals, and may not allocate. These are set once, before it is installed.
  nonisolated(unsafe) private static var modes: termios = termios()
  nonisolated(unsafe) private static var reset: UnsafeMutablePointer<CChar>?
  nonisolated(unsafe) private static let previous: UnsafeMutablePointer<sigaction> = .allocate(capacity: Int(NSIG))

  /// Installs the handlers. `modes` is what the terminal had before ncurses changed it.
  static func install(restoring modes: termios) {
    let mouseOff = TerminalProfile.capability("kmous") == nil ? "" : "\u{1B}[?1006;1000l"
    self.modes = modes
    reset = strdup(
      mouseOff + TerminalProfile.extraModes(on: false)
        + ["sgr0", "cnorm", "rmkx", "rmcup"].compactMap(TerminalProfile.capability).joined())

    // A stack overflow leaves no stack to run the handler on.
    var stack = stack_t(ss_sp: malloc(1 << 16), ss_flags: 0, ss_size: 1 << 16)
    sigaltstack(&stack, nil)

    var action = sigaction()
    action.sa_flags = SA_ONSTACK
    action.__sigaction_handler.sa_handler = { number in
      if let reset = CrashGuard.reset { _ = write(STDOUT_FILENO, reset, strlen(reset)) }
      tcsetattr(STDIN_FILENO, TCSANOW, &CrashGuard.modes)
      sigaction(number, CrashGuard.previous + Int(number), nil)
      raise(number)
    }
    for number in crashes { sigaction(number, &action, previous + Int(number)) }
  }
}
