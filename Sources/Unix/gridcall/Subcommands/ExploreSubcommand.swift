import GridcallChecking
import GridcallJSON
import GridcallProcess
import GridcallReports
import GridcallText

private enum ExploreFormat: String, CaseIterable {
  case text, json, junit
}

extension Subcommand {
  static let explore: Subcommand = Subcommand(
    name: "explore", operands: "DESIGN", summary: "test a design's rules on generated calls",
    options: [Explorer.calls, Explorer.mostPeople, .format(ExploreFormat.allCases.map(\.rawValue))] + Option.ownLayout,
    settings: Option.settings(listing: ["screen"], or: "any, for sizes from 320x180 to 3440x1440"),
    examples: [
      "gridcall explore app.call --screen phone,tablet > bug.call",
      "gridcall explore app.call --screen any --format junit",
    ]
  ) { invocation in
    let format: ExploreFormat = try invocation.format(default: .text)
    let explorer = try Explorer(invocation)
    let design = explorer.design
    guard explorer.hasRules else {
      throw Problem(
        "\(design.name) has no rules to test; add lines such as \"always face >= 96\" or \"always hidden = 0\"")
    }
    let exploration = try explorer.run { exploration, told in
      if told == 0, format == .text { try Console.print(exploration.finds[0].scenario) }
      Console.complain(
        ExplorationReport(exploration, of: design).lines(ofFindsFrom: told, printsFirst: format == .text))
    }

    let report = ExplorationReport(exploration, of: design)
    Console.complain(report.closingLines)
    switch format {
    case .text: break
    case .json: try Console.print(try JSON.text(report))
    case .junit: try Console.print(lines: report.junit)
    }
    return try ExitStatus(of: report.tally)
  }
}
