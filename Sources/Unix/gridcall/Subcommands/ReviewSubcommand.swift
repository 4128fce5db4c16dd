import GridcallChecking
import GridcallProcess
import GridcallReports
import GridcallScript
import GridcallSimulation
import GridcallText

extension Subcommand {
  static let review: Subcommand = Subcommand(
    name: "review", operands: "DESIGN [FILE...]", summary: "one web page on which to sign a design off",
    options: [
      Option(name: Explorer.calls.name, placeholder: "N", summary: "how many calls test the rules (default 1500)"),
      Explorer.mostPeople,
    ], settings: Option.settings(listing: ["screen"]),
    examples: [
      "gridcall review app.call > review.html",
      "gridcall review app.call standup.call --screen iphone-15,laptop > review.html",
    ]
  ) { invocation in
    let explorer = try Explorer(invocation)
    var checks: [(name: String, check: Check)] = []
    let scenarios = try invocation.operands.dropFirst().map { path in
      let file = try ScenarioFile(path: path, encodings: invocation.encodings)
      guard !file.isEmpty else { throw Problem("\(file.name) is empty") }
      let plays = try explorer.scope.startingScreens.map { screen in
        let scenario = try explorer.setup.adding([screen]).scenario(file)
        return (scenario: scenario, call: try explorer.setup.call(for: scenario))
      }
      checks += try plays.map { (file.name, try Check($0.scenario, on: $0.call)) }
      return (name: file.name, moments: try Moment.all(inScenario: file.name, plays))
    }

    var progress = Progress("drawing, people", total: explorer.scope.headcounts.upperBound)
    let moments = try DesignMoments(of: explorer.scenarios, in: explorer.scope) { progress.show(done: $0) }
    progress.erase()
    let exploration = explorer.hasRules ? try explorer.run() : nil
    let rules = RuleOutcome.all(of: explorer.design, exploration: exploration, checks: checks)
    try Console.print(
      ReviewPage(of: explorer.design, rules: rules, exploration: exploration, moments: moments, scenarios: scenarios)
        .html)
    Console.complain(["\(explorer.design.name): \(Tally(rules.map(\.verdict)).text)"])
    return .fine
  }
}
