import Foundation

/// A program in a private tmux, seen as the screen that a user would see.
package final class Tmux {
  package let scratch: Scratch

  /// Starts a line of shell. The pane stays after it ends.
  package init(_ command: String, columns: Int = 80, rows: Int = 24, in scratch: Scratch? = nil) throws {
    self.scratch = try scratch ?? Scratch()
    try self.scratch.write(
      "tmux.conf",
      "set -g status off\nset -g remain-on-exit on\nset -g default-terminal tmux-256color\nset -g default-shell /bin/sh\n"
    )
    try self.scratch.write("start.sh", command)
    try tmux("-f tmux.conf new-session -d -x \(columns) -y \(rows) 'exec sh start.sh'")
  }

  deinit { _ = try? tmux("kill-server") }

  @discardableResult
  package func tmux(_ arguments: String) throws -> String {
    let outcome = try scratch.run("tmux -u -S tmux.socket \(arguments)")
    guard outcome.status == 0 else { throw RigFailure("tmux \(arguments): \(outcome.errors)") }
    return outcome.output
  }

  /// Presses keys by tmux's names for them.
  package func press(_ keys: String) throws { try tmux("send-keys \(keys)") }

  package func type(_ text: String) throws {
    try tmux("send-keys -H " + text.utf8.map { String($0, radix: 16) }.joined(separator: " "))
  }

  package func resize(columns: Int, rows: Int) throws { try tmux("resize-window -x \(columns) -y \(rows)") }

  package func screen() throws -> String { try tmux("capture-pane -p") }

  /// Waits for a screen, and returns it.
  @discardableResult
  package func wait(until holds: (String) -> Bool) throws -> String {
    var last = ""
    try eventually("another screen than\n\(last)") {
      last = try screen()
      return holds(last)
    }
    return last
  }

  @discardableResult
  package func wait(for text: String) throws -> String { try wait { $0.contains(text) } }
}
