import CallLayout
import CallSeating
import GridcallRig

/// The microseconds for an event in a call of 10,000, with the changes taken after each as an app would.
private func eventTime(_ design: Design) -> Double {
  let shapes: [StreamShape] = [.landscape, .landscape, .portrait, StreamShape(width: 4, height: 3)]
  var dice = Dice(seed: 1)
  var grid = CallGrid(local: 0, design: design, screen: LayoutSize(width: 1440, height: 900))
  grid.apply(contentsOf: (1..<10_000).map { .joined($0, shape: dice.pick(shapes)) }, at: 0)

  var (speaker, visitor) = (1, 1)
  return 1e6
    * time(batch: 800, rounds: 5) { step in
      let id = dice.int(1...9999)
      let event: CallEvent<Int>
      switch step % 8 {
      case 0: event = .level(speaker, 0)
      case 1:
        speaker = id
        event = .level(id, 0.6)
      case 2:
        visitor = id
        event = .left(id)
      case 3: event = .joined(visitor, shape: dice.pick(shapes))
      case 4: event = .shape(.camera(id), dice.pick(shapes))
      case 5: event = .muted(id, false)
      default: event = .camera(id, isOn: step % 2 == 0)
      }
      grid.apply(event, at: Double(step) / 2)
      _ = grid.takeChanges()
    }
}

/// A design of many rules, of which every third has a `when` of its own.
private func benchRules(in scratch: Scratch) throws {
  var renders: [Double] = []
  var keys: [Double] = []
  for count in [1000, 10_000] {
    let rules = (1...count).map { ($0 % 3 == 0 ? "when people < \($0) then " : "") + "always tiles < \($0 + 100)" }
    let path = try scratch.write("rules.call", rules.joined(separator: "\n"))
    renders.append(try time(rounds: 3) { _ in try scratch.run("gridcall render -n 9 --design rules.call") })
    let pty = try started("-n 9 --design \(path)")
    keys.append(try latency(on: pty, quiet: 0.2) { try pty.send($0 % 2 == 0 ? "d" : "a") })
  }
  Figures.report("render under 10000 rules", renders[1] * 1000, "ms")
  Figures.report("  over a tenth as many", renders[1] / renders[0], "x", atMost: 15)
  Figures.report("a key under 10000 rules", keys[1], "ms")
  Figures.report("  over a tenth as many", keys[1] / keys[0], "x", atMost: 15)
}

/// Its rules look at every page after every join.
private func benchStandard(in scratch: Scratch) throws {
  for command in ["render --scenario", "check", "trace"] {
    let times = try [999, 9999].map { size in
      try scratch.write("big.call", (1...size).map { "wait 1s\njoin p\($0)\n" }.joined())
      return try time(rounds: 3) { _ in
        guard try scratch.run("gridcall \(command) big.call --design standard").status == 0 else {
          throw RigFailure(command)
        }
      }
    }
    Figures.report("\(command.prefix { $0 != " " }) of 10000 people under standard", times[1] * 1000, "ms")
    Figures.report("  over a tenth as many", times[1] / times[0], "x", atMost: 15)
  }
}

func benchGrowth() throws {
  var nine = Design(layout: .gallery)
  nine.pageSize = 9
  var sized = Design(layout: .gallery)
  sized.minimumTile = LayoutSize(width: 200, height: 150)
  var spotlight = Design(layout: .spotlight)
  spotlight.pageSize = 6
  for (name, design) in [("gallery of nine", nine), ("gallery by min-tile", sized), ("spotlight of six", spotlight)] {
    Figures.report("an event among 10000, \(name)", eventTime(design), "µs")
  }

  let calls: [(name: String, size: Int, text: (Int) -> [String])] = [
    ("joins under one rule", 999, { ["always overlap = 0"] + (1...$0).map { "join p\($0)" } }),
    ("joins under a rule on pages", 999, { ["always pages >= 1"] + (1...$0).map { "join p\($0)" } }),
    (
      "joins with a rule each", 999,
      { (1...$0).map { "join p\($0)\nalways visible p\($0)" + ($0 > 20 ? " = no" : "") } }
    ),
    ("rules with two commands each", 3000, { (1...$0).map { "always tiles <= \($0 + 1)\njoin a\nleave a" } }),
  ]
  let scratch = try Scratch()
  try benchRules(in: scratch)
  try benchStandard(in: scratch)
  for paging in ["page-size=9", "min-tile=200x150 shapes=mixed"] {
    for call in calls {
      let times = try [call.size, 10 * call.size].map { size in
        try scratch.write("big.call", (["layout gallery \(paging)"] + call.text(size)).joined(separator: "\n"))
        return try time(rounds: 3) { _ in
          guard try scratch.run("gridcall check big.call").status < 2 else { throw RigFailure(call.name) }
        }
      }
      let name = "\(10 * call.size) \(call.name), \(paging.prefix { $0 != "=" })"
      Figures.report(name, times[1] * 1000, "ms")
      Figures.report("  over a tenth as many", times[1] / times[0], "x", atMost: 15)
    }
  }
}
