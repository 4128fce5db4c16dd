import GridcallCall
import GridcallChecking
import GridcallProcess
import GridcallScript
import GridcallSimulation
import GridcallText

/// Plays generated calls under a design, on every core and with progress, for `explore` and `review`.
struct Explorer {
  static let calls: Option = Option(
    name: "calls", placeholder: "N",
    summary: "how many calls to try (default 1500; 150 with a program; about a minute's worth with a page)")
  static let mostPeople: Option = Option(
    name: Option.participants.name, letter: "n", placeholder: "MOST",
    summary: "the most people in a call (default: the design's target, or 25 and whatever a rule asks for)")

  /// By default a real page is given calls until they have had so many events, or until so many milliseconds
  /// have passed. The calls in hand are then finished, and so is the walk through every head count.
  private static let pageEvents: Int = 3000
  private static let pageTime: Int = 60_000
  /// Each core gets a browser of its own, up to so many.
  private static let mostBrowsers: Int = 8

  let design: DesignFile
  let setup: CallSetup
  let scope: Scope
  /// The design as a scenario without people, on each of the scope's screens.
  let scenarios: [Scenario]
  private let invocation: Invocation

  /// Reads the design that the first operand names.
  init(_ invocation: Invocation) throws {
    var setup = try CallSetup(invocation, except: [SettingSyntax.screen.key, Self.mostPeople.name])
    let design = try DesignFile(named: invocation.operands[0], encodings: invocation.encodings)
    guard !design.steps.isEmpty else { throw Problem("\(design.name) is empty") }
    setup.design = design
    (self.design, self.setup, self.invocation) = (design, setup, invocation)
    scope = try Self.scope(of: [design], under: invocation)
    scenarios = try scope.startingScreens.map { try setup.adding([$0]).scenario(.empty) }
    Console.note(setup.notes(on: scenarios))
  }

  var hasRules: Bool { design.steps.contains { $0.rule != nil } }

  /// All that any of some designs is for. The flags win over their targets.
  static func scope(of designs: [DesignFile], under invocation: Invocation) throws(Problem) -> Scope {
    var screens: Scope.StartingScreens = .any
    let isAny = invocation.values(named: SettingSyntax.screen.key).map { $0.lowercased() } == ["any"]
    if !isAny || invocation.subcommand.name != Subcommand.explore.name {
      let targeted = designs.flatMap(\.screens).reduce(into: [SettingChange]()) {
        if !$0.contains($1) { $0.append($1) }
      }
      let listed = try invocation.list(of: SettingSyntax.screen) ?? targeted
      screens = listed.isEmpty ? .usual : .only(listed)
    }
    let ranges = designs.compactMap(\.target.people)
    let least = ranges.map(\.lowerBound).min() ?? 1
    let most = try invocation.value(of: mostPeople) { text throws(Problem) in
      try Values.whole(text, of: "the number of people", in: 1...Limits.participants)
    }
    let people = (most ?? ranges.map(\.upperBound).max()).map { min(least, $0)...$0 }
    let without = designs.map(\.target.without).reduce(Set(EventKind.all)) { $0.intersection($1) }
    return Scope(screens: screens, people: people, without: without)
  }

  static func callCount(in invocation: Invocation) throws(Problem) -> Int? {
    try invocation.value(of: calls) { text throws(Problem) in
      try Values.whole(text, of: "the number of calls", in: 1...100_000_000)
    }
  }

  /// Explores. `report` is told of new finds as they come, with how many there were before.
  func run(report: (Exploration, _ told: Int) throws -> Void = { _, _ in }) throws -> Exploration {
    let count = try Self.callCount(in: invocation)
    let browserCount = invocation.has(.app) ? min(Cores.count, Self.mostBrowsers) : 0
    let pages = try (0..<browserCount).dropFirst().compactMap { _ in try invocation.value(of: .app, invocation.page) }
    let players = try ([setup.provider] + pages).map { try TrialPlayer(scenarios, on: Call(provider: $0), in: scope) }

    let mostEvents = count == nil && invocation.has(.app) ? Self.pageEvents : .max
    let total = count ?? (setup.provider == nil ? 1500 : 150)
    var progress =
      mostEvents == .max ? Progress("exploring, call", total: total) : Progress("exploring, event", total: mostEvents)
    defer { progress.erase() }
    var exploration = Exploration(by: players[0])
    let deadline = mostEvents == .max ? Int.max : SteadyClock.now + Self.pageTime
    var isOver: Bool { exploration.callCount >= total || exploration.eventCount >= mostEvents || exploration.isOver }
    while !isOver, SteadyClock.now < deadline || exploration.callCount < players[0].walkCount {
      // Each program or page answers one request at a time.
      let batch = setup.provider == nil ? min(256, max(1, exploration.callCount)) : players.count
      let numbers = exploration.callCount..<min(total, exploration.callCount + batch)
      let trials = Cores.map(numbers) { number in Result { try players[number % players.count].trial(number) } }
      let told = exploration.finds.count
      for trial in trials where !isOver { try exploration.take(try trial.get()) }
      if exploration.finds.count > told {
        progress.erase()
        try report(exploration, told)
      }
      progress.show(done: mostEvents == .max ? exploration.callCount : min(mostEvents, exploration.eventCount))
    }
    return exploration
  }
}
