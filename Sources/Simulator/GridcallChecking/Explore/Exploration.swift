import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// Gives each rule of a design its verdict, from the generated calls that it is told of.
package struct Exploration {
  /// A short call that breaks a rule.
  package struct Find {
    /// The call as a scenario, with its screen and the design. It leaves out the rules that had broken before.
    package let scenario: String
    /// How the rule breaks.
    package let breach: Breach
    /// How many lines the call had when it was found, and how many it has now.
    package let lengths: (found: Int, shrunk: Int)
    /// The call in words.
    package let story: [String]
    /// The screen at its end.
    package let scene: Scene
  }

  /// One for each broken rule, in the order in which they were found.
  package private(set) var finds: [Find] = []
  /// What has become of each rule so far, in the design's order.
  package private(set) var verdicts: [Verdict]
  /// How many calls were tried.
  package private(set) var callCount: Int = 0
  /// How many commands and timers were tested.
  package private(set) var eventCount: Int = 0
  /// The numbers of people that occurred.
  package private(set) var headcounts: Set<Int> = []
  /// How many events of each kind there were.
  package private(set) var kindCounts: [EventKind: Int] = [:]
  /// The screens that calls started on.
  package private(set) var screens: Set<String> = []

  private let player: TrialPlayer
  /// For each rule, why no call can test it, where that is plain beforehand.
  private let obstacles: [String?]

  /// Creates an exploration that has tried no call. The player cuts its finds down.
  package init(by player: TrialPlayer) {
    self.player = player
    obstacles = player.designs[0].rules.map { player.obstacle(to: Aim(of: $0.rule, in: player.scope)) }
    verdicts = obstacles.map { .untested($0 ?? "no call was tried") }
  }

  /// Whether every head count has been gone through on every screen, before any call at random.
  package var hasWalked: Bool { player.walkCount > 0 && callCount >= player.walkCount && !isOver }

  /// Whether every rule has broken, so that no call could tell more.
  package var isOver: Bool { finds.count == verdicts.count }

  /// Counts the next call, and cuts it down for each rule that it is the first to break.
  package mutating func take(_ trial: Trial) throws {
    callCount += 1
    eventCount += trial.eventCount
    headcounts.formUnion(trial.headcounts)
    screens.insert(trial.screenText)
    for kind in trial.kinds { kindCounts[kind, default: 0] += 1 }

    for breach in trial.breaches where !hasFound(breach.origin) { finds.append(try find(breach, in: trial)) }

    let rules = trial.design.rules
    for (index, verdict) in trial.verdicts.enumerated() where verdicts[index].breach == nil {
      switch verdict {
      case .broken(let breach):
        verdicts[index] = .broken(finds.first { $0.breach.origin == breach.origin }?.breach ?? breach)
      case .held: verdicts[index] = .held
      case .untested(let reason):
        // A call in which the conditions held says more than one in which they did not.
        let saysMore = callCount == 1 || reason != rules[index].rule.conditions.neverTrue
        if verdicts[index] != .held, saysMore { verdicts[index] = .untested(obstacles[index] ?? reason) }
      }
    }
  }

  private func hasFound(_ origin: Step.Origin) -> Bool { finds.contains { $0.breach.origin == origin } }

  /// Without the rules that have broken before, this one is the first that the call breaks.
  private func find(_ breach: Breach, in trial: Trial) throws -> Find {
    var design = trial.design
    design.steps.removeAll { $0.rule != nil && hasFound($0.origin) }

    var replay = try Run(player.call, playing: design, isMeasured: design.looksBack)
    let leastPeople = Aim(of: breach.rule, in: player.scope).bounds(of: .ofDesign(.people)).least
    let test = BreachTest(
      start: replay, origin: breach.origin, leastPeople: leastPeople,
      mostPeople: player.scope.people?.upperBound ?? .max)
    let (found, shrunk) = Shrinker(showing: test.breaking).shrink(trial.moves)
    let story = replay.tell(shrunk, stopsAtBreach: true)
    try replay.call.requireLayout()

    // Settings alone would be a design, in which `check` finds no call to test.
    let lines = shrunk.allSatisfy(\.isSetting) ? shrunk + [.wait(1000)] : shrunk
    return Find(
      scenario: try Recording.text(of: design) { $0 } + "\n" + lines.map { $0.text + "\n" }.joined(),
      breach: replay.breaches.first { $0.origin == breach.origin } ?? breach,
      lengths: (max(found.count, lines.count), lines.count), story: story, scene: replay.call.scene())
  }
}
