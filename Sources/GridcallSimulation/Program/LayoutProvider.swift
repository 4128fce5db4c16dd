import CallLayout
import CallSeating
import GridcallText

/// A team's own layout code. Under version 1 of the protocol it gives frames, and under version 2 it seats people too.
package protocol LayoutProvider: AnyObject, Sendable {
  /// The version that it speaks; nil until its first answer.
  var version: Int? { get }
  /// Why it has stopped answering, if it has.
  var failure: Problem? { get }
  /// Whether a request has gone unanswered for now, so that the call must be played again once the answer is in.
  var isBehind: Bool { get set }

  /// One frame for each item, empty for a tile that the layout leaves out; nil once it has failed.
  func answer(for items: [LayoutItem], ids: [String], in screen: LayoutSize) -> [LayoutRect]?

  /// Version 2's answer; nil while it is behind, and once it has failed.
  func answer(to request: SeatingRequest) -> SeatingAnswer?

  /// Stops it for a fault that only the course of the call shows.
  func fail(_ cause: String)

  /// Forgets a failure, so that the next request starts afresh.
  func restart()
}

/// A real page, which is told of each event and remembers the call for itself.
package protocol PageProvider: LayoutProvider {
  /// How much work it has been given, counted in steps. A search is bounded by this and not by time, so that it gives the
  /// same result on any machine.
  var workCount: Int { get }
}

extension LayoutProvider {
  /// Whether it seats people itself.
  package var ownsSeats: Bool { version == 2 && failure == nil }
}
