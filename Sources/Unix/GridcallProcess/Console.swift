import CGridcallSystem
import GridcallText

/// Standard output and standard error.
package enum Console {
  /// Whether standard output is a terminal.
  package static var isTerminal: Bool { sys_is_terminal(Int32(sys_output)) }

  /// Writes to standard output. A reader that has gone, as `head` does, is no error.
  package static func print(_ text: String) throws(Problem) {
    guard let failure = write(text, to: sys_output), failure.code != sys_broken_pipe else { return }
    throw Problem("cannot write the output: \(failure.reason)")
  }

  /// Writes lines to standard output.
  package static func print(lines: [String]) throws(Problem) { try print(lines.map { $0 + "\n" }.joined()) }

  /// Writes to standard error. The lines may repeat what a file or a program said, so they are made safe first.
  package static func complain(_ lines: [String]) {
    write(lines.map { "\(DisplayText($0))\n" }.joined(), to: sys_errors)
  }

  /// Says on standard error what a user should know, though nothing has failed.
  package static func note(_ notes: [String]) { complain(notes.map { "gridcall: note: " + $0 }) }

  @discardableResult
  static func write(_ text: String, to stream: Int) -> SystemFailure? {
    let result = sys_write_all(Int32(stream), text, text.utf8.count)
    return result == 0 ? nil : SystemFailure(result)
  }
}
