import Foundation
import GridcallRig

/// The median milliseconds from an action to the last byte that it causes.
func latency(on pty: Pty, rounds: Int = 21, quiet: Double = 0.05, _ action: (Int) throws -> Void) rethrows
  -> Double
{
  median(
    try (0..<rounds).map { round in
      let start = seconds()
      try action(round)
      pty.read(waiting: 5)
      pty.settle(quiet: quiet)
      return (pty.lastByteTime - start) * 1000
    })
}

func started(_ options: String) throws -> Pty {
  let pty = try Pty([Project.binary] + options.split(separator: " ").map(String.init), columns: 200, rows: 60)
  try pty.wait(for: "quit")
  pty.settle()
  return pty
}

private func resizeLatency(on pty: Pty, quiet: Double) -> Double {
  let time = latency(on: pty, quiet: quiet) {
    pty.resize(columns: 200 - ($0 + 1) % 2 * 10, rows: 60 - ($0 + 1) % 2 * 3)
  }
  pty.resize(columns: 200, rows: 60)
  pty.settle()
  return time
}

private func tmuxResizeLatency() throws -> Double {
  let tmux = try Tmux("exec sleep 600", columns: 200, rows: 60)
  for _ in 1..<25 { try tmux.tmux("split-window 'exec sleep 600' \\; select-layout tiled") }
  let pty = try Pty(["tmux", "-u", "-S", tmux.scratch.path + "/tmux.socket", "attach"], columns: 200, rows: 60)
  pty.settle(quiet: 1)

  // tmux puts part of its work off by a quarter of a second; that part is let pass, and not counted against it.
  let times = (0..<11).map { round in
    pty.settle(quiet: 0.4)
    return latency(on: pty, rounds: 1) { _ in
      pty.resize(columns: 200 - (round + 1) % 2 * 10, rows: 60 - (round + 1) % 2 * 3)
    }
  }
  return withExtendedLifetime(tmux) { median(times) }
}

private func benchDesigning() throws {
  let scratch = try Scratch()
  try scratch.run("gridcall help design standard > app.call")
  let pty = try started("-n 25 --design \(scratch.path)/app.call")
  try pty.send("WD\u{1B}OB\u{1B}OB\u{1B}OB\u{1B}OB\u{1B}OB")
  pty.settle()
  let keys = [("a and d", "d", "a"), ("a setting", "\u{1B}OC", "\u{1B}OD"), ("a row", "\u{1B}OB", "\u{1B}OA")]
  for (name, first, second) in keys {
    let time = try latency(on: pty) { try pty.send($0 % 2 == 0 ? first : second) }
    Figures.report("four panes, 25 people and the design panel: \(name)", time, "ms")
  }
  Figures.report("peak memory with those", pty.process.peakMegabytes, "MB", atMost: 20)

  let before = pty.process.processorSeconds
  pty.read(for: 20)
  Figures.report(
    "idle with a watched file", (pty.process.processorSeconds - before) / 20 * 100, "% of a core")
}

func benchLive() throws {
  let pty = try started("-n 25")
  let (own, tmux) = (resizeLatency(on: pty, quiet: 0.05), try tmuxResizeLatency())
  Figures.report("resize to last byte, 25 tiles at 200x60", own, "ms")
  Figures.report("the same for tmux with 25 tiled panes", tmux, "ms")
  Figures.report("times faster than tmux", tmux / own, "x", atLeast: 5)
  Figures.report(
    "key to last byte (a and d in turn)", try latency(on: pty) { try pty.send($0 % 2 == 0 ? "d" : "a") }, "ms")
  let held = try latency(on: pty, rounds: 101, quiet: 0.002) { try pty.send($0 % 2 == 0 ? "a" : "d") }
  Figures.report("the same, one straight after another", held, "ms")
  Figures.report("key to last byte (Tab)", try latency(on: pty) { _ in try pty.send("\t") }, "ms")
  Figures.report("peak memory", pty.process.peakMegabytes, "MB", atMost: 20)

  let sleeps = pty.process.sleepCount
  pty.output = []
  pty.read(for: 3)
  Figures.report("wake-ups in 3 idle seconds", Double(pty.process.sleepCount - sleeps), "", atMost: 0)
  Figures.report("bytes in 3 idle seconds", Double(pty.output.count), "", atMost: 0)

  try benchDesigning()

  for options in ["--layout multiparty", "--layout gallery --shapes mixed", "--layout waterfall"] {
    let crowd = try started("-n 10000 \(options)")
    let name = "10000 people, \(options.split(separator: " ")[1])"
    let keys = try latency(on: crowd, rounds: 5, quiet: 0.4) {
      try crowd.send(String(repeating: $0 % 2 == 0 ? "d" : "a", count: 500))
    }
    let resizes = latency(on: crowd, rounds: 5, quiet: 0.4) { round in
      for step in 0..<200 { crowd.resize(columns: 100 + step / 2 + round, rows: 60) }
    }
    Figures.report("\(name): 500 keys at once", keys, "ms")
    Figures.report("\(name): 200 resizes at once", resizes, "ms")
  }
}
