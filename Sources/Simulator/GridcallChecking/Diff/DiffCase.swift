import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// One way in which two designs differ on one screen, with a call that shows it.
package struct DiffCase {
  /// The screen that the call starts on.
  package let screen: String
  /// Where the designs differ so, such as "7 to 9 people".
  package let place: String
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

  let ways: Set<ScreenDifference.Way>

  /// Its screen and its place.
  package var title: String { "\(screen), \(place)" }

  /// Whether another case says the same of its own screen.
  package func isLike(_ other: DiffCase) -> Bool { place == other.place && ways == other.ways }

  /// The call, for playing it under other designs.
  let moves: [Move]

  /// Plays a call. `head` has the settings that a scenario makes before it.
  init(_ moves: [Move], from start: Lockstep, head: [String] = [], place: String) {
    var end = start
    self.moves = moves
    screen = start.new.call.session.screenText
    story = end.new.tell(moves, stopsAtBreach: false)
    for move in moves { _ = end.old.make(move) }
    (before, after) = (end.old.call.scene(), end.new.call.scene())
    self.place = place
    let difference = ScreenDifference(from: before, to: after)
    (changes, ways) = (difference.changes.map(\.words), difference.ways)
    scenario = (["gridcall 1"] + head + ["screen \(screen)"] + moves.map(\.text)).map { $0 + "\n" }.joined()
  }
}
