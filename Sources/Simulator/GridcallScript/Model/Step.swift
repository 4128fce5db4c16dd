import CallLayout
import GridcallSimulation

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
  package enum Origin: Hashable, Sendable {
    case line(Int32)
    /// A line of the design.
    case design(Int32)
    /// A line of the built-in design that the design or the scenario builds on.
    case base(BuiltInDesign, line: Int32, isInDesign: Bool)
    /// The command line's options, or the terminal.
    case outside
    /// The user's action with this number, which `undo` takes back as a whole.
    case edit(Int32)

    /// The line's number, in the scenario or in the design.
    package var number: Int? {
      switch self {
      case .line(let line), .design(let line), .base(_, let line, _): Int(line)
      case .outside, .edit: nil
      }
    }

    /// Whether it is a line of the design.
    package var isInDesign: Bool {
      switch self {
      case .design: true
      case .base(_, _, let isInDesign): isInDesign
      case .line, .outside, .edit: false
      }
    }

    /// The built-in design that has the line, where a `use` stands for it.
    package var base: BuiltInDesign? { if case .base(let design, _, _) = self { design } else { nil } }

    /// The same line, once its file is read as a design.
    var inDesign: Origin {
      guard case .base(let design, let line, _) = self else { return .design(Int32(clamping: number ?? 0)) }
      return .base(design, line: line, isInDesign: true)
    }

    /// The name of the file that has the line.
    package func file(scenario: String, design: String) -> String { base?.name ?? (isInDesign ? design : scenario) }

    /// Whether it is one of the user's actions.
    package var isEdit: Bool { if case .edit = self { true } else { false } }

    /// The line in words.
    package var place: String? {
      let owner = base?.name ?? (isInDesign ? "design" : nil)
      return number.map { (owner.map { $0 + " " } ?? "") + "line \($0)" }
    }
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

  /// Whether the step could stand in a design.
  package var isDesign: Bool { if case .command(.set) = action { true } else { rule != nil } }

  /// Whether the step is the user's own page turn, drag or choice of layout, which disturbs nobody.
  package var isChoice: Bool {
    if case .command(.page) = action { return true }
    if case .command(.move) = action { return true }
    // The screen that a call starts on is no change of screen.
    if case .resize = action { return time == 0 }
    let ofDevice = [SettingSyntax.screen.key, SettingSyntax.safeArea.key]
    return settings.contains { time == 0 || (!ofDevice.contains($0.key) && !$0.isBar) }
  }

  /// Whether the step may change how much room the bars leave.
  var changesRoom: Bool { if case .command(let command) = action { command.changesRoom } else { false } }

  /// The step without its changes to some settings.
  package func without(_ keys: Set<String>) -> Step {
    guard case .command(.set(let changes)) = action else { return self }
    return Step(action: .command(.set(changes.compactMap { $0.without(keys) })), origin: origin, time: time)
  }

  /// The settings that the step changes.
  package var settings: [SettingChange] { if case .command(.set(let settings)) = action { settings } else { [] } }

  /// The words of a `say`.
  package var caption: String? { if case .command(.say(let words)) = action { words } else { nil } }

  /// The rule that the step states.
  package var rule: Rule? { if case .rule(let rule) = action { rule } else { nil } }

  /// The step as a scenario has it; nil for a resize.
  package var text: String? { if case .command(let command) = action { command.text } else { rule?.text } }

  /// The text with its line's number before it.
  package var placedText: String? { text.map { (origin.place.map { $0 + ": " } ?? "") + $0 } }

  /// The step's line in its scenario.
  package var line: Int? { if case .line(let line) = origin { Int(line) } else { nil } }
}
