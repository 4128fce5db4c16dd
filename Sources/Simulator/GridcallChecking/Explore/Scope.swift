import CallLayout
import GridcallScript
import GridcallSimulation

/// The calls that a search may make up.
package struct Scope {
  /// The screens that the calls start on.
  package enum StartingScreens {
    /// These take turns, and the calls keep to them.
    case only([SettingChange])
    /// The usual ones take turns, and a rule may lead a call to any other.
    case usual
    /// Each call draws a size of its own.
    case any
  }

  /// The head counts where none are named. A rule may lead a call beyond them.
  private static let usualPeople: ClosedRange<Int> = 1...25

  let screens: StartingScreens
  /// The head counts at which the rules must hold; nil for all.
  let people: ClosedRange<Int>?
  let without: Set<EventKind>

  /// Creates a scope.
  package init(screens: StartingScreens, people: ClosedRange<Int>?, without: Set<EventKind> = []) {
    self.screens = screens
    self.people = people
    self.without = without
  }

  /// The screens that the design is set up on. Where they are drawn, there is one, which each call replaces.
  package var startingScreens: [SettingChange] {
    switch screens {
    case .only(let listed): listed
    case .usual: SettingChange.defaultScreens
    case .any: [.screen(Screens.headless)]
    }
  }

  /// The head counts of an ordinary call.
  package var headcounts: ClosedRange<Int> { people ?? Self.usualPeople }

  /// Whether a rule may lead a call to a screen of its own.
  var allowsAnyScreen: Bool { if case .only = screens { false } else { true } }
}
