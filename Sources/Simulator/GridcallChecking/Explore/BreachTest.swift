import GridcallCall
import GridcallScript
import GridcallSimulation

/// Tells whether a call, as it is being cut down, still breaks a rule.
struct BreachTest {
  /// The design, set up and with its rules in force.
  private let start: Run
  /// The rule that must go on breaking.
  private let origin: Step.Origin
  /// The work after which a real page is given no more to try: about half a minute of it.
  private let lastWork: Int
  /// The head count that the rule's conditions ask for. A call with fewer need not be played.
  private let leastPeople: Int
  /// The most people that the search is about. Dropping a leave must not bring more.
  private let mostPeople: Int

  init(start: Run, origin: Step.Origin, leastPeople: Int, mostPeople: Int) {
    self.mostPeople = mostPeople
    self.leastPeople = leastPeople
    self.start = start
    self.origin = origin
    lastWork = ((start.call.provider as? any AppPage)?.workCount ?? 0) + 2000
  }

  /// The moves up to the breach, less those that the call refuses; nil unless the same rule is the first to break.
  func breaking(_ moves: [Move]) -> [Move]? {
    guard (start.call.provider as? any AppPage)?.workCount ?? 0 <= lastWork,
      moves.count(where: { $0.arrival != nil }) + 1 >= leastPeople
    else { return nil }

    var run = start
    var made: [Move] = []
    for move in moves where run.breaches.isEmpty && run.make(move) {
      let (people, roles) = (run.call.session.world, run.call.session.settings.roles)
      guard people.count <= mostPeople, roles.allSatisfy({ people.count(withRole: $0.name) <= $0.count.upperBound })
      else { return nil }
      if case .wait(let time) = move, case .wait(let earlier)? = made.last {
        made[made.count - 1] = .wait(earlier + time)
      } else {
        made.append(move)
      }
    }
    return run.breaches.contains { $0.origin == origin } && run.call.provider?.failure == nil ? made : nil
  }
}
