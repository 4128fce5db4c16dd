import CallLayout
import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// One generated call, played to its end or until every rule had broken.
package struct Trial {
  /// The design on the screen that the call starts on.
  let design: Scenario
  let screenText: String
  var moves: [Move] = []
  var kinds: [EventKind] = []
  var headcounts: Set<Int> = []
  var eventCount: Int = 0
  /// For each of the design's rules.
  var verdicts: [Verdict] = []
  /// In the order in which they happened.
  var breaches: [Breach] = []
}

/// Makes up calls and plays them under a design. Each begins at random, and is then steered to where one of the rules
/// applies.
package struct TrialPlayer {
  /// How many moves a call makes at random, once it has been steered to an aim.
  private static let movesAtAim: Int = 24
  /// How many steps an aim is given beyond those that it may take in any call. One that needs more is out of reach in this call.
  private static let patience: Int = 60

  let call: Call
  let scope: Scope
  /// The design as a scenario without people, once for each screen.
  let designs: [Scenario]
  private let seed: Int
  /// Each design when it is set up. Where screens are drawn, its rules are still to come.
  private let starts: [Run]
  private let draw: ScreenDraw?
  private var aims: [Aim] = []

  /// Gets ready to play.
  ///
  /// - Parameters:
  ///   - designs: The design on each of the scope's starting screens, which its first step chooses.
  ///   - call: The call before its first step.
  ///   - scope: The calls that may be made up.
  /// - Throws: The failure of a team's own layout.
  package init(_ designs: [Scenario], on call: Call, in scope: Scope) throws {
    self.call = call
    self.scope = scope
    self.designs = designs.map { $0.withTarget(scope.people) }
    seed = designs[0].settingsAtStart.seed

    if case .any = scope.screens {
      draw = ScreenDraw(for: designs[0])
      starts = [try Run(call, playing: designs[0].withoutRules, isMeasured: designs[0].looksBack)]
    } else {
      draw = nil
      starts = try self.designs.map { try Run(call, playing: $0, isMeasured: $0.looksBack) }
    }

    var seen: Set<Aim> = []
    aims = self.designs[0].rules.map { Aim(of: $0.rule, in: scope) }
      .filter { !$0.isTrivial && seen.insert($0).inserted && obstacle(to: $0) == nil }
  }

  /// How many calls, one for each screen, do nothing but go through every head count. They come first. A real page
  /// needs them, since it is too slow for chance to be relied on.
  package var walkCount: Int { isForPage ? starts.count : 0 }

  private var isForPage: Bool { call.provider is any AppPage }

  /// Why no call can meet an aim, where that is plain beforehand.
  func obstacle(to aim: Aim) -> String? {
    aim.obstacle(in: scope, on: starts.map(\.call.session.screen), casting: starts[0].call.session.settings.roles)
  }

  /// Plays the call with a number. It changes nothing, so without a team's own layout several can be played at once.
  package func trial(_ number: Int) throws(Problem) -> Trial {
    let turn = number % starts.count
    var run = starts[turn]
    let design = try drawScreen(for: &run, ofCall: number).map(designs[turn].replacingFirst) ?? designs[turn]
    var trial = Trial(design: design, screenText: run.call.session.screenText)
    let eventsBefore = run.eventCount

    if number < walkCount {
      if scope.headcounts.contains(1) { trial.headcounts.insert(1) }
      while run.call.session.world.count < scope.headcounts.upperBound, run.isWorthPlaying {
        make((run.nextJoin, .join), in: &run, for: &trial)
      }
    } else {
      playAtRandom(number, in: &run, for: &trial)
    }
    try run.call.requireLayout()
    trial.eventCount = run.eventCount - eventsBefore
    trial.verdicts = run.verdicts(of: design.steps)
    trial.breaches = run.breaches
    return trial
  }

  private func playAtRandom(_ number: Int, in run: inout Run, for trial: inout Trial) {
    let (round, turn) = number.quotientAndRemainder(dividingBy: starts.count)
    // The screen goes round with every call and the head count with every round, so each pair of the two occurs.
    var generator = CallGenerator(
      seed: seed &+ turn &* 1_000_003, number: round, people: scope.headcounts, without: scope.without,
      roles: run.call.session.settings.roles)
    for _ in 0..<(isForPage ? generator.shortLength : generator.length) where run.isWorthPlaying {
      make(generator.next(in: &run.call), in: &run, for: &trial)
    }
    if let aim = aim(ofCall: number, on: run.call.session.screen) { steer(&run, to: aim, by: &generator, for: &trial) }

  }

  /// The aims that suit a screen take turns. A crowd takes long to play, and so lets some of its turns pass.
  private func aim(ofCall number: Int, on screen: LayoutSize) -> Aim? {
    let suited = aims.filter { screenChange(for: $0, from: screen) != nil }
    guard !suited.isEmpty else { return nil }

    // Counting rounds keeps each screen from meeting only some of the aims.
    let (round, turn) = number.quotientAndRemainder(dividingBy: starts.count)
    let aim = suited[(round + turn) % suited.count]
    let crowding = aim.bounds(of: .ofDesign(.people)).least / scope.headcounts.upperBound
    return (round / suited.count).isMultiple(of: max(1, crowding * crowding)) ? aim : nil
  }

  /// What makes a screen meet an aim; nil if the scope allows nothing that would.
  private func screenChange(for aim: Aim, from screen: LayoutSize) -> [Command]? {
    if aim.allows(screen) { return [] }
    if aim.allows(screen.transposed), !scope.without.contains(.rotation) { return [.rotate] }
    return scope.allowsAnyScreen ? [.set([.screen(aim.screen(nearest: screen))])] : nil
  }

  private func steer(_ run: inout Run, to aim: Aim, by generator: inout CallGenerator, for trial: inout Trial) {
    var (movesLeft, stepsLeft) = (Self.movesAtAim / (isForPage ? 4 : 1), Self.patience + aim.stepCount)
    while movesLeft > 0, stepsLeft > 0, run.isWorthPlaying {
      let change = screenChange(for: aim, from: run.call.session.screen)?.first
      if let step = change.map({ (.command($0), nil) }) ?? generator.next(toward: aim, in: &run.call) {
        make(step, in: &run, for: &trial)
        stepsLeft -= 1
      } else {
        make(generator.next(in: &run.call), in: &run, for: &trial)
        movesLeft -= 1
      }
    }
  }

  private func make(_ step: (move: Move, kind: EventKind?), in run: inout Run, for trial: inout Trial) {
    guard run.make(step.move, stopsAtBreach: false) else { return }

    trial.moves.append(step.move)
    if let kind = step.kind { trial.kinds.append(kind) }
    let headcount = run.call.session.world.count
    if scope.people?.contains(headcount) ?? true { trial.headcounts.insert(headcount) }
  }

  /// Puts a run on a screen of its own, if screens are drawn, and gives it the rules. A screen that the design's bars or
  /// spacing leave no room on is passed over, as a scenario would refuse it.
  private func drawScreen(for run: inout Run, ofCall number: Int) throws(Problem) -> SettingChange? {
    guard let draw else { return nil }

    var random = SeededRandom(seed: seed, purpose: "screen \(number)")
    for _ in 0..<1000 {
      let screen = draw.next(&random)
      var trial = run
      guard trial.make(.command(.set([screen]))) else { continue }

      for step in designs[0].steps where step.rule != nil { try trial.perform(step) }
      run = trial
      return screen
    }
    throw Problem("the design leaves no room for tiles on nearly any screen")
  }
}

extension Scenario {
  /// The design with other head counts in its target, if it names any.
  fileprivate func withTarget(_ people: ClosedRange<Int>?) -> Scenario {
    guard let new = people.map(TargetReader.setting) else { return self }
    var result = self
    for index in steps.indices where steps[index].settings.contains(where: { $0.key == new.key }) {
      result.steps[index].action = .command(.set(steps[index].settings.map { $0.key == new.key ? new : $0 }))
    }
    return result
  }

  fileprivate func replacingFirst(_ setting: SettingChange) -> Scenario {
    var result = self
    result.steps[0].action = .command(.set(steps[0].settings.map { $0.key == setting.key ? setting : $0 }))
    return result
  }
}

extension Run {
  fileprivate var isWorthPlaying: Bool { hasUnbrokenRules && call.provider?.failure == nil }
}
