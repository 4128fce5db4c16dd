import Foundation
import GridcallCall
import GridcallChecking
import GridcallPlayback
import GridcallRig
import GridcallScript
import GridcallSimulation

/// Fifty people on pages of nine: a new speaker every two seconds, and something else twice a second.
private func busyCall(hours: Int) -> String {
  var dice = Dice(seed: 1)
  var lines = ["layout gallery page-size=9", "set shapes=mixed"] + (1...49).map { "join p\($0)" }
  for _ in 0..<hours * 1800 {
    let speaker = "p\(dice.int(1...49))"
    lines += ["unmute \(speaker)", "speak \(speaker)"]
    for _ in 0..<4 {
      let id = "p\(dice.int(1...49))"
      lines += dice.pick([
        ["mute \(id)"], ["unmute \(id)"], ["camera \(id) off"], ["camera \(id) on"], ["network \(id) poor"],
        ["network \(id) good"],
        ["leave \(id)", "join \(id)"], ["shape \(id) 9:16"], ["shape \(id) 16:9"],
      ])
      lines.append("wait 500ms")
    }
    lines.append("quiet \(speaker)")
  }
  return lines.joined(separator: "\n")
}

func benchReplay() throws {
  let scratch = try Scratch()
  var times: [Double] = []
  for hours in [1, 10] {
    let text = busyCall(hours: hours)
    let path = try scratch.write("busy.call", text)
    times.append(
      try time { _ in
        guard try scratch.run("gridcall layout --scenario busy.call").status == 0 else { throw RigFailure("replay") }
      })
    let name = "\(hours) h of 50 people, \(text.split(separator: "\n").count) lines"
    Figures.report(
      "\(name): read and replay", times[times.count - 1] * 1000, "ms", atMost: hours == 1 ? nil : 15_000 * times[0])

    let player = try Pty([Project.binary, "play", path, "--at", "\(hours)h"])
    try player.wait(for: "quit")
    Figures.report("\(name): peak memory in play", player.process.peakMegabytes, "MB")

    var timeline = Timeline(ScenarioReader(bytes: Array(text.utf8)).scenario, on: Call())
    timeline.seek(to: timeline.scenario.duration)
    let rewinds = (1...200).map { step in
      let start = seconds()
      timeline.seek(to: timeline.scenario.duration - step * hours * 17_000)
      return seconds() - start
    }
    Figures.report("\(name): slowest of 200 rewinds", (rewinds.max() ?? 0) * 1000, "ms")

    timeline.seek(to: timeline.scenario.duration)
    let undo = try time { _ in
      try timeline.edit(.command(.fact(.muted, of: "p1", .flag(true))))
      precondition(timeline.undo())
    }
    Figures.report("\(name): undo at the end", undo * 1000, "ms")
  }

  var live = Timeline(Scenario(), on: Call(), isLive: true)
  let opening: [Command] =
    [.set([.layout(.gallery), .shapes(.mixed)])]
    + (1...49).map { .join(Arrival(id: "p\($0)")) }
  for command in opening { try live.edit(.command(command)) }
  for turn in 0..<50_000 { try live.edit(.command(.page(2 + turn % 2))) }
  let undo = try time { round in
    for _ in 0..<2 { try live.edit(.command(.page(2 + round % 2))) }
    precondition(live.undo())
  }
  Figures.report("undo after 50000 actions in a live call", undo * 1000, "ms")

  let sweep = try time { _ in
    guard try scratch.run("gridcall sweep -n 1..50").status == 0 else { throw RigFailure("sweep") }
  }
  Figures.report("sweep of 1..50 people, 6 screens, 5 layouts", sweep * 1000, "ms")
}
