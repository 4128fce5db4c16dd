import Foundation
import GridcallRig

/// An hour of 25 people: a new speaker every few seconds, and now and then a leave and a return, or a turned phone.
private func meeting() -> String {
  var dice = Dice(seed: 1)
  var lines = ["layout gallery", "set shapes=mixed"] + (1...24).map { "join p\($0)" }
  for _ in 0..<900 {
    let (speaker, other) = ("p\(dice.int(1...24))", "p\(dice.int(1...24))")
    lines += ["speak \(speaker)", "wait 3s", "quiet \(speaker)"]
    lines += dice.pick([
      ["leave \(other)", "wait 1s", "join \(other)"], ["shape \(other) \(dice.pick(["16:9", "9:16"]))", "wait 1s"],
      ["camera \(other) \(dice.pick(["on", "off"]))", "wait 1s"], ["wait 1s"],
    ])
  }
  return lines.joined(separator: "\n")
}

private func benchExplore(_ arguments: String, named name: String, in scratch: Scratch) throws {
  var summary = ""
  let elapsed = try time(rounds: 2) { _ in summary = try scratch.run("gridcall explore \(arguments)").errors }
  guard summary.hasPrefix("ok"), let count = summary.firstMatch(of: /with\s+([\d,]+)\s+events/)?.1,
    let events = Double(count.filter { $0 != "," })
  else { throw RigFailure(summary) }
  Figures.report("explore, \(name)", events / elapsed, "events/s")
}

func benchChecking() throws {
  let scratch = try Scratch()
  let rules = ["smallest >= 10", "hidden = 0", "covered <= 50%", "jumps <= 9999", "overlap = 0"].map {
    "\nalways " + $0
  }
  for layout in ["multiparty", "gallery", "spotlight page-size=6"] {
    try scratch.write("app.call", "layout " + layout + rules.joined())
    try benchExplore("app.call --calls 600", named: "\(layout), five rules", in: scratch)
  }
  try benchExplore("standard --screen any --calls 10000", named: "standard, any screen", in: scratch)

  try scratch.write("app.call", "layout gallery\nalways jumps <= 100")
  let shrinking = try time(rounds: 3) { _ in
    guard try scratch.run("gridcall explore app.call").status == 1 else { throw RigFailure("no find") }
  }
  Figures.report("finding and shrinking a call with 100 jumps", shrinking, "s")

  try scratch.write("hour.call", meeting())
  for layout in ["gallery", "spotlight"] {
    for format in ["text", "json", "html"] {
      var size = 0
      let elapsed = try time(rounds: 3) { _ in
        size = try scratch.run("gridcall trace hour.call --layout \(layout) --format \(format)").output.utf8.count
      }
      Figures.report("an hour of 25 people, \(layout), traced as \(format)", elapsed, "s")
      if format == "html" { Figures.report("  its page", Double(size) / 1e6, "MB", atMost: 2) }
    }
  }
}
