import CGridcallSystem

/// A count on standard error while a long job runs, shown only to a person.
package struct Progress {
  /// A job shorter than this, in milliseconds, shows nothing.
  private static let delay: Int = 300

  private let label: String
  private let total: Int
  private var nextShowing: Int
  private var width: Int = 0

  /// Creates a count that has shown nothing yet.
  package init(_ label: String, total: Int, isWanted: Bool = true) {
    self.label = label
    self.total = total
    nextShowing = isWanted && sys_is_terminal(Int32(sys_errors)) ? SteadyClock.now + Self.delay : .max
  }

  /// Shows how much is done, if it is time to.
  package mutating func show(done: Int) {
    guard SteadyClock.now >= nextShowing else { return }

    let text = "\(label) \(done)/\(total)"
    Console.write("\r" + text, to: sys_errors)
    nextShowing = SteadyClock.now + 100
    width = text.count
  }

  /// Takes the count off the screen.
  package mutating func erase() {
    if width > 0 { Console.write("\r" + String(repeating: " ", count: width) + "\r", to: sys_errors) }
    width = 0
  }
}
