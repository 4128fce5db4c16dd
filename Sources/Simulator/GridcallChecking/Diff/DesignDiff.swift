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

    /// Calls that end alike and differ in the same ways are one case.
    fileprivate var kind: Kind { Kind(ways: ways, lastWord: pair.moves.last?.text.prefix { $0 != " " } ?? "") }
  }

  fileprivate struct Kind: Hashable {
    let ways: Set<ScreenDifference.Way>
    let lastWord: Substring
  }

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
  private var kinds: Set<Kind> = []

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

  /// Counts a generated call, and cuts it down if it is the first of its kind.
  package mutating func take(_ trial: Trial) {
    callCount += 1
    guard !trial.ways.isEmpty, !kinds.contains(trial.kind) else { return }
    let start = starts[trial.screen]
    let shrinker = Shrinker { [self] moves in
      let other = play(moves, from: start, on: trial.screen)
      return other.ways.isDisjoint(with: trial.ways) ? nil : other.moves
    }
    let shortest = play(shrinker.shrink(trial.moves).shrunk, from: start, on: trial.screen)
    let isNew = kinds.insert(shortest.kind).inserted
    kinds.insert(trial.kind)
    guard isNew else { return }
    cases.append(DiffCase(shortest.moves, from: start, place: "in the course of a call"))
  }

  /// Plays a scenario on one screen, and adds a case for the first moment at which it shows a new way to differ.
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
    guard !trial.ways.isEmpty else { return }
    let lines = head.steps.map { $0.without([SettingSyntax.screen.key]) }.filter { !$0.settings.isEmpty }.compactMap(
      \.text)
    let time = trial.pair.new.call.scene().now
    cases.append(DiffCase(trial.moves, from: start, head: lines, place: "\(name) at \(time.clockText)"))
    kinds.insert(trial.kind)
  }

  private func play(_ moves: [Move], from start: Lockstep, on screen: Int) -> Trial {
    var trial = Trial(screen: screen, pair: start)
    for move in moves where trial.ways.isEmpty { trial.ways = trial.pair.make(move, watchingFor: known[screen]) }
    return trial
  }
}
