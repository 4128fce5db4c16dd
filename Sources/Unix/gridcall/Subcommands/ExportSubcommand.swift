import GridcallProcess
import GridcallReports
import GridcallScript

private enum ExportFormat: String, CaseIterable {
  case swift, js, ts, json
}

extension Subcommand {
  static let export: Subcommand = Subcommand(
    name: "export", operands: "DESIGN", summary: "print a design as code for the Swift or the web library",
    options: [.format(ExportFormat.allCases.map(\.rawValue))],
    examples: ["gridcall export app.call > Design+App.swift", "gridcall export meeting --format ts > design.ts"]
  ) { invocation in
    let format: ExportFormat = try invocation.format(default: .swift)
    var setup = try CallSetup(invocation)
    let file = try DesignFile(named: invocation.operands[0], encodings: invocation.encodings)
    setup.design = file
    // Nothing is laid out, so the custom layout needs no program.
    let scenario = try ScenarioFile.empty.scenario(under: setup.opening(), hasOwnLayout: true)
    Console.note(setup.notes(on: [scenario]))

    let design = DesignExport(scenario, name: Paths.name(of: file.name))
    switch format {
    case .swift: try Console.print(lines: SwiftDesign(design).lines)
    case .js, .ts: try Console.print(try WebDesign(design).module(isTyped: format == .ts))
    case .json: try Console.print(try WebDesign(design).json)
    }
    return .fine
  }
}
