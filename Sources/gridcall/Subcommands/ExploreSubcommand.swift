import GridcallChecking
import GridcallProcess
import GridcallReports
import GridcallScript
import GridcallSimulation
import GridcallText

private enum ExploreFormat: String, CaseIterable {
  case text, junit
}

extension Subcommand {
  private static let calls: Option = Option(
    name: "calls", placeholder: "N",
    summary: "how many calls to try (default 1500; 150 with a program; about a minute's worth with a page)"
  )
  private static let mostPeople: Option = Option(
    name: Option.participants.name, letter: "n", placeholder: "MOST",
    summary: "the most people in a call (default: the design's target, or 25)")

  /// The steps that a real page is given by default.
  private static let pageWork: Int = 8000

  static let explore: Subcommand = Subcommand(
    name: "explore", operands: "DESIGN", summary: "search generated calls for one that breaks a design",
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
    guard design.steps.contains(where: { $0.rule != nil }) else {
      throw Problem(
        "\(design.name) has no rules to test; add lines such as \"always smallest >= 80\" or \"always hidden = 0\"")
    }
    setup.design = design

    // A design that names no screen is meant for all the usual ones.
    let drawsScreens = invocation.values(named: SettingSyntax.screen.key).map { $0.lowercased() } == ["any"]
    let listed = drawsScreens ? [.screen(Screens.headless)] : try invocation.list(of: SettingSyntax.screen)
    let screens = listed ?? (design.screens.isEmpty ? Setting.defaultScreens : design.screens)
    let scenarios = try screens.map { try setup.adding([$0]).scenario(.empty) }
    Console.note(setup.notes(on: scenarios))

    let count = try invocation.value(of: calls) { text throws(Problem) in
      try Values.whole(text, of: "the number of calls", in: 1...100_000_000)
    }
    let most = try invocation.value(of: mostPeople) { text throws(Problem) in
      try Values.whole(text, of: "the number of people", in: 1...Limits.participants)
    }
    var settings = Settings()
    for setting in scenarios[0].openingSettings { setting.apply(&settings) }

    let total = count ?? setup.provider.map { $0.isPage ? 60 : 150 } ?? 1500
    var progress = Progress("exploring, call", total: total)
    defer { progress.erase() }
    var exploration = try Exploration(
      of: drawsScreens ? .any(scenarios[0]) : .listed(scenarios), on: Call(provider: setup.provider),
      people: most.map { min(design.target.people?.lowerBound ?? 1, $0)...$0 } ?? design.target.people ?? 1...25,
      seed: settings.seed)
    let mostWork = count == nil ? pageWork : .max
    while exploration.callCount < total, exploration.find == nil, setup.provider?.workCount ?? 0 < mostWork {
      // A team's own layout answers one request at a time.
      let batch = setup.provider == nil ? min(256, max(1, exploration.callCount)) : 1
      let numbers = exploration.callCount..<min(total, exploration.callCount + batch)
      for trial in Cores.map(numbers, { [exploration] number in Result { try exploration.trial(number) } }) {
        try exploration.take(try trial.get())
      }
      progress.show(done: exploration.callCount)
    }
    progress.erase()

    let report = ExplorationReport(exploration, of: design)
    Console.complain(report.lines)
    if format == .junit {
      try Console.print(lines: report.junit)
    } else {
      try Console.print(exploration.find?.scenario ?? "")
    }
    return exploration.find == nil ? .fine : .ruleFailed
  }
}
