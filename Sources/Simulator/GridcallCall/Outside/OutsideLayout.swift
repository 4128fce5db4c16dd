import CallLayout
import CallSeating
import GridcallJSON
import GridcallText

/// A team's own layout in another process: a layout program or a real page.
package protocol OutsideLayout: AnyObject, Sendable {
  /// Why it has stopped answering, if it has.
  var failure: Problem? { get }

  /// Whether a request has gone unanswered for now, so that the call must be played again once the answer is in.
  var isBehind: Bool { get set }

  /// The reading of the steady clock past which no answer is waited for, so that the live view can go on taking keys.
  /// With nil, each is waited for until it comes.
  var deadline: Int? { get set }

  /// The descriptors that become readable when a late answer comes.
  var descriptors: [Int32] { get }

  /// The milliseconds until `collect` has something to do, even if nothing comes.
  var idleTime: Int? { get }

  /// Takes in a late answer, and returns whether the call can now be played further.
  func collect() -> Bool

  /// Stops it for a fault.
  func fail(_ cause: String)

  /// Forgets a failure, so that the next request starts afresh.
  func restart()
}

/// A team's own layout code. Under version 1 of the protocol it gives frames, and under version 2 it seats people too.
///
/// Each answer is nil while it is late, and once the program has failed.
package protocol LayoutProgram: OutsideLayout {
  /// The version that it speaks; nil until it has answered `greet`.
  var version: Int? { get }

  /// Asks for the frame of a call's first tile, unless that has been done. The answer chooses the version.
  func greet(on screen: LayoutSize)

  /// Version 1: one frame for each item, empty for a tile that the layout leaves out.
  func frames(for items: [LayoutItem], ids: [String], in screen: LayoutSize) -> [LayoutRect]?

  /// Version 2: one page of a call. `state` is the JSON that it last asked to be given back.
  func seat(_ call: CallSnapshot, page: Int, state: JSON.Value) -> ProgramAnswer?
}

/// A real page, which is told of each event and remembers the call for itself.
///
/// Each answer is nil while it is late, and once the page has failed.
package protocol AppPage: OutsideLayout {
  /// How much work it has been given, counted in steps. A search is bounded by this and not by time, so that it gives the
  /// same result on any machine.
  var workCount: Int { get }

  /// Tells it what has happened since a moment, and gives the moment that this leads to, with what it then shows.
  func play(_ events: [WebEvent], of call: CallSnapshot, after moment: Int?) -> (moment: Int, shown: ShownPage)?

  /// What it shows at a moment, with what its pixels tell. That takes screenshots, which are slow.
  func look(at moment: Int, of call: CallSnapshot) -> ShownPage?

  /// What another page holds at a moment, without the user going there. `turn` says which of several such looks it is.
  func glance(atPage page: Int, turn: Int, of call: CallSnapshot, at moment: Int) -> ShownPage?
}

extension OutsideLayout {
  /// Does some work unless it has failed, and takes an error for its failure.
  package func guarded<Result>(_ work: () throws -> Result?) -> Result? {
    guard failure == nil else { return nil }
    do {
      return try work()
    } catch {
      fail((error as? Problem)?.message ?? "failed: \(error)")
      return nil
    }
  }
}
