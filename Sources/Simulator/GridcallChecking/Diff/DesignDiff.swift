import CallLayout
import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// Looks for the ways in which two designs show the same call differently.
///
/// It first takes a survey of each screen. Scenarios and generated calls are then played until they show a way that the
/// survey has not, so that a change of the gap, which shows everywhere, does not hide one that only time shows.
package struct DesignDiff {
  /// A call, up to where the designs first differed in a new way.
  package struct Trial {
    fileprivate let screen: Int
    fileprivate var pair: Lockstep
    fileprivate var ways: Set<ScreenDifference.Way> = []

    var moves: [Move] { pair.moves }

    fileprivate var family: ScreenDifference.Family? {
      ScreenDifference.Family.allCases.first { family in ways.contains { $0.family == family } }
    }
  }

  /// Of each family, so many of the shortest calls are cut down, and the best of them is the case.
  private static let mostCutDown: Int = 3
  /// Where no target names the head counts, the survey goes at least this far, and for a design's own numbers that far.
  private static let surveyed: ClosedRange<Int> = 60...500
  /// Speech in these calls may be faint, so that a change of what counts as speech shows.
  private static let levels: [Double] = [0.01, 0.05, 0.15, 0.3, Command.ordinaryLevel, Command.ordinaryLevel, 0.9, 1]

  /// What differs so far.
  package private(set) var cases: [DiffCase] = []
  /// The largest head count that is tried.
  package let mostPeople: Int
  /// How many pairs of screens the surveys compared.
  package private(set) var momentCount: Int = 0
  /// How many generated calls were played.
  package private(set) var callCount: Int = 0

  private let starts: [Lockstep]
  private let scope: Scope
  private let roles: [CastRole]
  /// The head counts on both sides of each number in either design.
  private let edges: Set<Int>
  /// What the survey of each screen found.
  private var known: [Set<ScreenDifference.Way>] = []
  /// The generated calls that showed something new.
  private var finds: [Trial] = []

  /// Gets ready to compare two designs, each as a scenario without people, once for each screen.
  package init(old: [Scenario], new: [Scenario], in scope: Scope) throws {
    starts = try zip(old, new).map(Lockstep.init)
    self.scope = scope
    let settings = [new[0].settingsAtStart, old[0].settingsAtStart]
    roles =
      settings[0].roles + settings[1].roles.filter { role in !settings[0].roles.contains { $0.name == role.name } }

    let whens = settings.flatMap(\.whens)
    let designs = settings.flatMap { settings in
      [settings.design] + settings.whens.map { $0.applied(to: settings.design) }
    }
    let numbers =
      whens.flatMap(\.conditions).filter { $0.quantity == .people }.map(\.value.asCount)
      + designs.compactMap(\.pageSize)
    edges = Set(numbers.flatMap { [$0 - 1, $0, min($0, Limits.participants) + 1] })
    mostPeople =
      scope.people?.upperBound ?? max(Self.surveyed.lowerBound, edges.filter(Self.surveyed.contains).max() ?? 0)
  }

  /// The names of the screens.
  package var screens: [String] { starts.map(\.new.call.session.screenText) }

  /// Takes the survey of one screen. It changes nothing, so several can be taken at once.
  package func survey(ofScreen number: Int) -> HeadcountSurvey {
    HeadcountSurvey(
      from: starts[number], most: mostPeople, edges: edges,
      occasions: Occasion.all(roles: roles, without: scope.without))
  }

  /// Takes in the survey of the next screen. All of them must come before any call.
  package mutating func take(_ survey: HeadcountSurvey) {
    cases += survey.cases
    known.append(survey.ways)
    momentCount += survey.count
  }

  /// Plays the generated call with a number. It changes nothing, so several can be played at once.
  package func trial(_ number: Int) -> Trial {
    let (round, screen) = number.quotientAndRemainder(dividingBy: starts.count)
    var trial = Trial(screen: screen, pair: starts[screen])
    var generator = CallGenerator(
      seed: trial.pair.new.call.session.settings.seed &+ screen &* 1_000_003, number: round,
      people: scope.headcounts, without: scope.without, roles: roles)
    generator.levels = Self.levels
    for _ in 0..<generator.length where trial.ways.isEmpty {
      let move = generator.next(in: &trial.pair.new.call).move
      trial.ways = trial.pair.make(move, watchingFor: known[screen])
    }
    return trial
  }

  /// Counts a generated call.
  package mutating func take(_ trial: Trial) {
    callCount += 1
    if isNews(trial) { finds.append(trial) }
  }

  /// Adds a case for each family of ways that the generated calls have shown. It must follow the last of them.
  package mutating func cutDownCalls() {
    for family in ScreenDifference.Family.allCases {
      let shortest = finds.filter { $0.family == family }.sorted { $0.moves.count < $1.moves.count }
      guard let best = shortest.prefix(Self.mostCutDown).map(cutDown).min(by: { $0.moves.count < $1.moves.count })
      else { continue }
      cases.append(DiffCase(best.moves, from: starts[best.screen], place: "in the course of a call"))
    }
    finds = []
  }

  /// Takes in the comparison of the new design with and without one edit. Among other edits, what that does may have
  /// passed for their doing. So it gets a case of its own, unless one says the same already.
  package mutating func take(_ alone: DesignDiff, of edit: SettingEdit) {
    guard !alone.cases.contains(where: { own in cases.contains { $0.isLike(own) } }) else { return }
    let cause =
      edit.added.first.map { "through \($0.quotedForMessage)" }
      ?? "without \((edit.removed.first ?? "").quotedForMessage)"
    let shown = alone.cases.lazy.compactMap { [self] own in
      screens.firstIndex(of: own.screen).map { DiffCase(own.moves, from: starts[$0], place: "\(own.place), \(cause)") }
    }
    cases += shown.first { !$0.changes.isEmpty }.map { [$0] } ?? []
  }

  /// Plays a scenario on one screen, and adds a case for the first moment at which it shows a new way to differ, or else
  /// for its end, if that differs at all.
  ///
  /// - Parameters:
  ///   - name: What the scenario is called.
  ///   - written: The scenario as it is written.
  ///   - screen: The screen's number.
  ///   - setUp: It puts the scenario's opening settings under the old and the new design.
  /// - Throws: What `setUp` does.
  package mutating func take(
    scenario name: String, _ written: Scenario, onScreen screen: Int, setUp: (Scenario) throws -> (Scenario, Scenario)
  ) throws {
    let steps = written.withoutRules.steps
    var head = Scenario()
    head.steps = Array(steps.prefix { $0.isDesign && $0.time == 0 })
    var moves: [Move] = []
    var now = 0
    for step in steps.dropFirst(head.steps.count) {
      guard case .command(let command) = step.action else { continue }
      moves += (step.time > now ? [.wait(step.time - now)] : []) + [.command(command)]
      now = step.time
    }
    let (old, new) = try setUp(head)
    let start = try Lockstep(old: old, new: new)
    var trial = play(moves + [.wait(written.duration - now)], from: start, on: screen)
    guard trial.pair.difference() != nil else { return }
    let lines = head.steps.map { $0.without([SettingSyntax.screen.key]) }.filter { !$0.settings.isEmpty }.compactMap(
      \.text)
    let time = trial.pair.new.call.scene().now
    cases.append(DiffCase(trial.moves, from: start, head: lines, place: "\(name) at \(time.clockText)"))
  }

  /// Where the survey has found other sizes, any event may bring further ones, and other seats with them. That is no news.
  /// What a timer does, and who has the stage, still are.
  private func isNews(_ trial: Trial) -> Bool {
    guard known.contains(where: { $0.contains { $0.family == .sizes } }) else { return !trial.ways.isEmpty }
    if trial.family == .structure || trial.ways.contains(.stage) { return true }
    guard case .wait? = trial.moves.last else { return false }
    return trial.ways.contains(.othersInView) && known[trial.screen].isDisjoint(with: [.fewerInView, .moreInView])
  }

  private func cutDown(_ trial: Trial) -> Trial {
    let start = starts[trial.screen]
    let shrinker = Shrinker { moves in
      let other = play(moves, from: start, on: trial.screen)
      return other.family == trial.family && isNews(other) ? other.moves : nil
    }
    return play(shrinker.shrink(trial.moves).shrunk, from: start, on: trial.screen)
  }

  private func play(_ moves: [Move], from start: Lockstep, on screen: Int) -> Trial {
    var trial = Trial(screen: screen, pair: start)
    for move in moves where trial.ways.isEmpty { trial.ways = trial.pair.make(move, watchingFor: known[screen]) }
    return trial
  }
}
