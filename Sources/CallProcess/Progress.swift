import Glibc

/// A count on standard error while a long job runs, shown only to a person.
package struct Progress {
  /// A job shorter than this, in milliseconds, shows nothing.
  private static let delay: Int = 300

  private let label: String
  private let total: Int
  private var nextShowing: Int = isatty(STDERR_FILENO) == 1 ? SteadyClock.now + delay : .max
  private var width: Int = 0

  /// Creates a count that has shown nothing yet.
  package init(_ label: String, total: Int) {
    self.label = label
    self.total = total
  }

  /// Shows how much is done, if it is time to.
  package mutating func show(done: Int) {
    guard SteadyClock.now >= nextShowing else { return }

    let text = "\(label) \(done)/\(total)"
    _ = Files.writeAll("\r" + text, to: STDERR_FILENO)
    nextShowing = SteadyClock.now + 100
    width = text.count
  }

  /// Takes the count off the screen.
  package func erase() {
    if width > 0 { _ = Files.writeAll("\r" + String(repeating: " ", count: width) + "\r", to: STDERR_FILENO) }
  }
}
