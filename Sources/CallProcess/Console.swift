import CallText
import Glibc

/// Standard output and standard error.
package enum Console {
  /// Writes to standard output. A reader that has gone, as `head` does, is no error.
  package static func print(_ text: String) throws(Problem) {
    guard let code = Files.writeAll(text, to: STDOUT_FILENO), code != EPIPE else { return }
    throw Problem("cannot write the output: \(systemReason(code))")
  }

  /// Writes lines to standard output.
  package static func print(lines: [String]) throws(Problem) { try print(lines.map { $0 + "\n" }.joined()) }

  /// Writes to standard error. The lines may repeat what a file or a program said, so they are made safe first.
  package static func complain(_ lines: [String]) {
    _ = Files.writeAll(lines.map { "\(DisplayText($0))\n" }.joined(), to: STDERR_FILENO)
  }

  /// Says on standard error what a user should know, though nothing has failed.
  package static func note(_ notes: [String]) { complain(notes.map { "gridcall: note: " + $0 }) }
}
