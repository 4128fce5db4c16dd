import CallStage

/// One thing that happens at one time.
package struct Step: Equatable, Sendable {
  /// What happens.
  package enum Action: Equatable, Sendable {
    case command(Command)
    case rule(Rule)
    /// The terminal of a live call took this size. Paging follows it, so an exact undo needs it.
    case resize(Viewport)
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

  /// The settings that the step changes.
  package var settings: [Setting] { if case .command(.set(let settings)) = action { settings } else { [] } }

  /// The step's line in its scenario.
  package var line: Int? { if case .line(let line) = origin { Int(line) } else { nil } }
}
