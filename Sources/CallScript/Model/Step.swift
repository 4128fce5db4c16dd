import CallLayout
import CallSimulation

/// One thing that happens at one time.
package struct Step: Equatable, Sendable {
  /// What happens.
  package enum Action: Equatable, Sendable {
    case command(Command)
    case rule(Rule)
    /// The terminal took this size in points, which is the screen's unless one has been chosen.
    case resize(LayoutSize)
  }

  /// Where a step came from.
  package enum Origin: Equatable, Sendable {
    case line(Int32)
    /// The command line's options, or the terminal.
    case outside
    /// The user's action with this number, which `undo` takes back as a whole.
    case edit(Int32)
  }

  /// What happens.
  package var action: Action
  /// Where the step came from.
  package var origin: Origin
  /// When, in milliseconds.
  package var time: Int

  /// Creates a step.
  package init(action: Action, origin: Origin, time: Int) {
    self.action = action
    self.origin = origin
    self.time = time
  }

  /// Whether the step changes the call, rather than testing it or talking about it.
  package var isEvent: Bool {
    switch action {
    case .rule, .command(.say): false
    case .command, .resize: true
    }
  }

  /// The settings that the step changes.
  package var settings: [Setting] { if case .command(.set(let settings)) = action { settings } else { [] } }

  /// The rule that the step states.
  package var rule: Rule? { if case .rule(let rule) = action { rule } else { nil } }

  /// The step as a scenario has it; nil for a resize.
  package var text: String? { if case .command(let command) = action { command.text } else { rule?.text } }

  /// The text with its line's number before it.
  package var placedText: String? { text.map { (line.map { "line \($0): " } ?? "") + $0 } }

  /// The step's line in its scenario.
  package var line: Int? { if case .line(let line) = origin { Int(line) } else { nil } }
}
