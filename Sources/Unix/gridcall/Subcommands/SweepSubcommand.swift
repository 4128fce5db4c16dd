import GridcallCall
import GridcallChecking
import GridcallJSON
import GridcallProcess
import GridcallReports
import GridcallScript
import GridcallSimulation
import GridcallText

private enum SweepFormat: String, CaseIterable {
  case table, csv, json, html
}

extension Subcommand {
  private static let counts: Option = Option(
    name: Option.participants.name, letter: "n", placeholder: "RANGE",
    summary: "the counts of people: 9, or 2,4..6 (default: the design's target, or 1..25)")
  private static let cliff: Option = Option(
    name: "cliff", placeholder: "SHARE",
    summary: "flag one more person shrinking the smallest face by this much (default 25%)")

  /// The most tiles drawn in a contact sheet, which is then about 50 MB.
  private static let mostDrawnTiles: Int = 100_000

  static let sweep: Subcommand = Subcommand(
    name: "sweep", summary: "run counts against screens, and flag the cliffs",
    options: [counts, .format(SweepFormat.allCases.map(\.rawValue)), cliff] + Option.contenders,
    settings: Option.settings(listing: ["screen", "layout"]),
    examples: ["gridcall sweep -n 1..16 --screen tablet", "gridcall sweep --shapes mixed --format html > sweep.html"]
  ) { invocation in
    let format: SweepFormat = try invocation.format(default: .table)
    let setup = try CallSetup(invocation, except: Contender.options + [SettingSyntax.screen.key, counts.name])
    let contenders = try Contender.all(for: invocation, setup: setup)
    let designFiles = contenders.compactMap(\.setup.design)
    let targetCounts = Set(designFiles.flatMap { $0.target.people.map(Array.init) ?? [] }).sorted()
    let headcounts =
      try invocation.value(of: counts, readCounts) ?? (targetCounts.isEmpty ? Array(1...25) : targetCounts)
    let screens = try invocation.list(of: SettingSyntax.screen) ?? targetScreens(of: designFiles)
    let drop = try invocation.value(of: cliff) { text throws(Problem) in try Values.share(text, of: "a cliff") } ?? 0.25
    let tileCount = headcounts.reduce(0, +) * screens.count * contenders.count
    guard format != .html || tileCount <= mostDrawnTiles else {
      throw Problem(
        "a contact sheet draws at most \(mostDrawnTiles.groupedText) tiles, and this one has \(tileCount.groupedText); narrow -n, --screen or --layout"
      )
    }

    let designs = try screens.map { screen in try contenders.map { try $0.setup.adding([screen]).scenario(.empty) } }
    var progress = Progress("sweeping", total: headcounts.count * screens.count * contenders.count)
    var done = 0
    var sheet = ContactSheet()
    var notes = setup.notes(on: designs[0])
    let series = try designs.map { designs in
      try zip(contenders, designs).map { contender, design in
        var isNoted = false
        return try Sweep(counts: headcounts).run(
          design, on: Call(provider: contender.setup.provider), draws: format == .html
        ) { point in
          if let caveat = point.caveat, !isNoted {
            let people = point.count.counting("person", "people")
            notes.append("\(contender.name) on \(point.screenText), first with \(people): \(caveat)")
            isNoted = true
          }
          done += 1
          progress.show(done: done)
          // A design that is for 4 people or more does not answer for the step from 3 to 4.
          let beginsTarget = invocation.value(of: counts) == nil && point.count == targetCounts.first
          return SweepReport.Row(
            point, layout: contender.name, cliff: beginsTarget ? nil : drop, drawing: point.scene.map { sheet.draw($0) }
          )
        }
      }
    }
    progress.erase()
    Console.note(notes)

    let report = SweepReport(cliff: drop, series: series)
    switch format {
    case .table: try Console.print(lines: report.table)
    case .csv: try Console.print(report.csv)
    case .json: try Console.print(try JSON.text(report))
    case .html: try Console.print(sheet.html(of: report, settings: setup.settings))
    }
    return .fine
  }

  /// Every screen that any of the designs is for, or the usual ones if none has a target.
  private static func targetScreens(of designs: [DesignFile]) -> [SettingChange] {
    var screens: [SettingChange] = []
    for screen in designs.filter({ !$0.target.screens.isEmpty }).flatMap(\.screens) where !screens.contains(screen) {
      screens.append(screen)
    }
    return screens.isEmpty ? SettingChange.defaultScreens : screens
  }

  private static func readCounts(_ text: String) throws(Problem) -> [Int] {
    var counts: Set<Int> = []
    // No count begins with 0, so that is the end of a number such as 10,000.
    let parts: [String] = Values.list(text).reduce(into: []) { parts, part in
      parts.append(part.hasPrefix("000") && !parts.isEmpty ? parts.removeLast() + "," + part : part)
    }
    for part in parts {
      let ends = try Values.rangeEnds(part, of: "a count", in: 1...Limits.participants)
      counts.formUnion(ends.first...(ends.last ?? ends.first))
    }
    return counts.sorted()
  }
}
