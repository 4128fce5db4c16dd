import CallProcess
import CallText
import Glibc

/// What the process exits with.
enum ExitStatus: Int32 {
  case fine, ruleFailed, couldNotRun
}

/// Standard output and standard error.
enum Console {
  /// Writes to standard output. A reader that has gone, as `head` does, is no error.
  static func print(_ text: String) throws(Problem) {
    guard let code = Files.writeAll(text, to: STDOUT_FILENO), code != EPIPE else { return }
    throw Problem("cannot write the output: \(systemReason(code))")
  }

  static func print(lines: [String]) throws(Problem) { try print(lines.map { $0 + "\n" }.joined()) }

  /// Writes to standard error. The lines may repeat what a file or a program said, so they are made safe first.
  static func complain(_ lines: [String]) {
    _ = Files.writeAll(lines.map { "\(DisplayText($0))\n" }.joined(), to: STDERR_FILENO)
  }
}
