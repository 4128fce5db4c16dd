import CallLayout
import CallSeating
import GridcallScript
import GridcallSimulation
import GridcallText

/// Tries a design's rules on generated calls, until one breaks.
package struct Exploration {
  /// The screens that the calls are on.
  package enum Screens {
    /// The design as a scenario without people, once for each screen. The calls take them in turn.
    case listed([Scenario])
    /// The design with a screen in its first step, which each call replaces with one of its own.
    case any(Scenario)
  }

  /// A short call that breaks a rule.
  package struct Find {
    /// The call as a scenario, with its screen, the design and its rules.
    package let scenario: String
    /// How the rule breaks.
    package let breach: Breach
    /// How many lines the call had when it was found, and how many it has now.
    package let lengths: (found: Int, shrunk: Int)
  }

  /// One call, played until it ended or broke a rule.
  package struct Trial {
    fileprivate let number: Int
    fileprivate var screen: Setting?
    fileprivate var screenText: String = ""
    fileprivate var moves: [Move] = []
    fileprivate var kinds: [CallGenerator.Kind] = []
    fileprivate var headcounts: Set<Int> = []
    fileprivate var eventCount: Int = 0
    fileprivate var breach: Breach?
  }

  /// The first find, if there is one.
  package private(set) var find: Find?
  /// How many calls were tried.
  package private(set) var callCount: Int = 0
  /// How many commands and timers were tested.
  package private(set) var eventCount: Int = 0
  /// The numbers of people that occurred.
  package private(set) var headcounts: Set<Int> = []

  private let call: Call
  private let people: ClosedRange<Int>
  private let seed: Int
  private let designs: [Scenario]
  /// Each design when it is set up. Where screens are drawn, its rules are still to come.
  private let starts: [Run]
  private let draw: ScreenDraw?
  private var screens: Set<String> = []
  private var kindCounts: [CallGenerator.Kind: Int] = [:]

  /// How many screens occurred.
  package var screenCount: Int { screens.count }

  /// How many events of each kind there were.
  package var kinds: [(name: String, count: Int)] {
    CallGenerator.Kind.all.map { ($0.name, kindCounts[$0.kind] ?? 0) }
  }

  /// Gets ready to explore.
  ///
  /// - Parameters:
  ///   - screens: The design on its screens.
  ///   - call: The call before its first step.
  ///   - people: The head counts at which the rules must hold.
  ///   - seed: Varies the calls.
  /// - Throws: The failure of a team's own layout.
  package init(of screens: Screens, on call: Call, people: ClosedRange<Int>, seed: Int) throws {
    self.call = call
    self.people = people
    self.seed = seed
    switch screens {
    case .listed(let listed):
      draw = nil
      designs = listed.map { $0.withRules(from: people.lowerBound) }
      starts = try designs.map { try Self.run($0, on: call, isMeasured: $0.looksBack) }
    case .any(let design):
      designs = [design.withRules(from: people.lowerBound)]
      starts = [try Self.run(design.withoutRules, on: call, isMeasured: design.looksBack)]
      draw = ScreenDraw(for: design)
    }
  }

  /// Plays the call with a number. It changes nothing, so without a team's own layout several can be played at once.
  package func trial(_ number: Int) throws(Problem) -> Trial {
    let (round, turn) = number.quotientAndRemainder(dividingBy: starts.count)
    var trial = Trial(number: number)
    var run = starts[turn]
    trial.screen = try drawScreen(for: &run, ofCall: number)
    trial.screenText = run.call.session.screenText

    // The screen goes round with every call and the head count with every round, so each pair of the two occurs.
    var generator = CallGenerator(seed: seed &+ turn &* 1_000_003, number: round, people: people)
    let before = run.eventCount
    var headcount = 0
    for _ in 0..<generator.length where run.breaches.isEmpty && run.call.provider?.failure == nil {
      let (move, kind) = generator.next(in: &run.call)
      guard run.make(move) else { continue }

      trial.moves.append(move)
      if let kind { trial.kinds.append(kind) }
      if run.call.session.world.count != headcount {
        headcount = run.call.session.world.count
        if people.contains(headcount) { trial.headcounts.insert(headcount) }
      }
    }
    try run.call.requireLayout()
    trial.eventCount = run.eventCount - before
    trial.breach = run.breaches.first
    return trial
  }

  /// Counts the next call, and cuts it down if it broke a rule. Calls after a find count for nothing.
  package mutating func take(_ trial: Trial) throws {
    guard find == nil else { return }

    callCount += 1
    eventCount += trial.eventCount
    headcounts.formUnion(trial.headcounts)
    screens.insert(trial.screenText)
    for kind in trial.kinds { kindCounts[kind, default: 0] += 1 }
    guard let breach = trial.breach else { return }

    let (listed, moves) = (designs[trial.number % designs.count], trial.moves)
    let design = trial.screen.map(listed.replacingFirst) ?? listed
    var replay = try Self.run(design, on: call, isMeasured: design.looksBack)
    let shrunk = Shrinker(start: replay, origin: breach.origin).shrink(moves)
    for move in shrunk { _ = replay.make(move) }
    try replay.call.requireLayout()
    find = Find(
      scenario: try Recording.text(of: design) { $0 } + "\n" + shrunk.map { $0.text + "\n" }.joined(),
      breach: replay.breaches.first { $0.origin == breach.origin } ?? breach, lengths: (moves.count, shrunk.count))
  }

  private static func run(_ design: Scenario, on call: Call, isMeasured: Bool) throws -> Run {
    var run = Run(call, isMeasured: isMeasured)
    try run.play(design)
    return run
  }

  /// Puts a run on a screen of its own, if screens are drawn, and gives it the rules. A screen that the design's bars or
  /// spacing leave no room on is passed over, as a scenario would refuse it.
  private func drawScreen(for run: inout Run, ofCall number: Int) throws(Problem) -> Setting? {
    guard let draw else { return nil }

    var random = SeededRandom(seed: seed, purpose: "screen \(number)")
    for _ in 0..<1000 {
      let screen = draw.next(&random)
      var trial = run
      guard trial.make(.command(.set([screen]))), trial.call.session.lackOfRoom == nil else { continue }

      for step in designs[0].steps where step.rule != nil { try trial.perform(step) }
      run = trial
      return screen
    }
    throw Problem("the design leaves no room for tiles on nearly any screen")
  }
}

extension Scenario {
  /// Every call starts with one person, so rules that are meant for more must wait until so many have come.
  fileprivate func withRules(from headcount: Int) -> Scenario {
    guard headcount > 1 else { return self }

    var result = self
    for index in steps.indices {
      guard var rule = steps[index].rule else { continue }
      rule.conditions.append(.people >= Double(headcount))
      result.steps[index].action = .rule(rule)
    }
    return result
  }

  fileprivate func replacingFirst(_ setting: Setting) -> Scenario {
    var result = self
    result.steps[0].action = .command(.set(steps[0].settings.map { $0.key == setting.key ? setting : $0 }))
    return result
  }
}
