import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// One way in which two designs differ on one screen, with a call that shows it.
package struct DiffCase {
  /// The screen that the call starts on.
  package let screen: String
  /// Where the designs differ so, such as "iphone-15, 7 to 9 people".
  package let title: String
  /// The call, as a scenario without either design.
  package let scenario: String
  /// The same in words.
  package let story: [String]
  /// What differs at its end, in words.
  package let changes: [String]
  /// The screen at its end, under the old design.
  package let before: Scene
  /// And under the new one.
  package let after: Scene

  /// Plays a call. `head` has the settings that a scenario makes before it, and `place` follows the screen in the title.
  init(_ moves: [Move], from start: Lockstep, head: [String] = [], place: String) {
    var end = start
    screen = start.new.call.session.screenText
    story = end.new.tell(moves, stopsAtBreach: false)
    for move in moves { _ = end.old.make(move) }
    (before, after) = (end.old.call.scene(), end.new.call.scene())
    title = "\(screen), \(place)"
    changes = ScreenDifference(from: before, to: after).changes.map(\.words)
    scenario = (["gridcall 1"] + head + ["screen \(screen)"] + moves.map(\.text)).map { $0 + "\n" }.joined()
  }
}
