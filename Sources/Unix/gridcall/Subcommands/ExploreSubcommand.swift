import GridcallCall
import GridcallChecking
import GridcallJSON
import GridcallProcess
import GridcallReports
import GridcallScript
import GridcallSimulation
import GridcallText

private enum ExploreFormat: String, CaseIterable {
  case text, json, junit
}

extension Subcommand {
  private static let calls: Option = Option(
    name: "calls", placeholder: "N",
    summary: "how many calls to try (default 1500; 150 with a program; about a minute's worth with a page)"
  )
  private static let mostPeople: Option = Option(
    name: Option.participants.name, letter: "n", placeholder: "MOST",
    summary: "the most people in a call (default: the design's target, or 25 and whatever a rule asks for)")

  /// By default a real page is given calls until they have had so many events, or until so many milliseconds
  /// have passed. The calls in hand are then finished, which can take as long again.
  private static let pageEvents: Int = 3000
  private static let pageTime: Int = 40_000
  /// Each core gets a browser of its own, up to so many.
  private static let mostBrowsers: Int = 8

  static let explore: Subcommand = Subcommand(
    name: "explore", operands: "DESIGN", summary: "test a design's rules on generated calls",
    options: [calls, mostPeople, .format(ExploreFormat.allCases.map(\.rawValue))] + Option.ownLayout,
    settings: Option.settings(listing: ["screen"], or: "any, for sizes from 320x180 to 3440x1440"),
    examples: [
      "gridcall explore app.call --screen phone,tablet > bug.call",
      "gridcall explore app.call --screen any --format junit",
    ]
  ) { invocation in
    let format: ExploreFormat = try invocation.format(default: .text)
    var setup = try CallSetup(invocation, except: [SettingSyntax.screen.key, mostPeople.name])
    let design = try DesignFile(named: invocation.operands[0], encodings: invocation.encodings)
    guard !design.steps.isEmpty else { throw Problem("\(design.name) is empty") }
    guard design.steps.contains(where: { $0.rule != nil }) else {
      throw Problem(
        "\(design.name) has no rules to test; add lines such as \"always face >= 96\" or \"always hidden = 0\"")
    }
    setup.design = design

    let scope = try scope(of: design, under: invocation)
    let scenarios = try scope.startingScreens.map { try setup.adding([$0]).scenario(.empty) }
    Console.note(setup.notes(on: scenarios))

    let count = try invocation.value(of: calls) { text throws(Problem) in
      try Values.whole(text, of: "the number of calls", in: 1...100_000_000)
    }
    let browserCount = invocation.has(.app) ? min(Cores.count, mostBrowsers) : 0
    let pages = try (0..<browserCount).dropFirst().compactMap { _ in try invocation.value(of: .app, invocation.page) }
    let players = try ([setup.provider] + pages).map { try TrialPlayer(scenarios, on: Call(provider: $0), in: scope) }

    let mostEvents = count == nil && invocation.has(.app) ? pageEvents : .max
    let total = count ?? (setup.provider == nil ? 1500 : 150)
    var progress =
      mostEvents == .max ? Progress("exploring, call", total: total) : Progress("exploring, event", total: mostEvents)
    defer { progress.erase() }

    var exploration = Exploration(by: players[0])
    let deadline = mostEvents == .max ? Int.max : SteadyClock.now + pageTime
    var isOver: Bool { exploration.callCount >= total || exploration.eventCount >= mostEvents || exploration.isOver }
    while !isOver, SteadyClock.now < deadline {
      // Each program or page answers one request at a time.
      let batch = setup.provider == nil ? min(256, max(1, exploration.callCount)) : players.count
      let numbers = exploration.callCount..<min(total, exploration.callCount + batch)
      let trials = Cores.map(numbers) { number in Result { try players[number % players.count].trial(number) } }

      let told = exploration.finds.count
      for trial in trials where !isOver { try exploration.take(try trial.get()) }
      if exploration.finds.count > told {
        progress.erase()
        if told == 0, format == .text { try Console.print(exploration.finds[0].scenario) }
        Console.complain(
          ExplorationReport(exploration, of: design).lines(ofFindsFrom: told, printsFirst: format == .text))
      }
      progress.show(done: mostEvents == .max ? exploration.callCount : min(mostEvents, exploration.eventCount))
    }
    progress.erase()

    let report = ExplorationReport(exploration, of: design)
    Console.complain(report.closingLines)
    switch format {
    case .text: break
    case .json: try Console.print(try JSON.text(report))
    case .junit: try Console.print(lines: report.junit)
    }
    return try ExitStatus(of: report.tally)
  }

  /// The flags win over the design's target.
  private static func scope(of design: DesignFile, under invocation: Invocation) throws(Problem) -> Scope {
    let screens: Scope.StartingScreens
    if invocation.values(named: SettingSyntax.screen.key).map({ $0.lowercased() }) == ["any"] {
      screens = .any
    } else {
      let listed = try invocation.list(of: SettingSyntax.screen) ?? design.screens
      screens = listed.isEmpty ? .usual : .only(listed)
    }

    let target = design.target
    let most = try invocation.value(of: mostPeople) { text throws(Problem) in
      try Values.whole(text, of: "the number of people", in: 1...Limits.participants)
    }
    let people = most.map { min(target.people?.lowerBound ?? 1, $0)...$0 } ?? target.people
    return Scope(screens: screens, people: people, without: target.without)
  }
}
