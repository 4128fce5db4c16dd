import CallLayout
import CallSeating
import GridcallRig

/// The costs that grow fastest with the size of a call.
func benchCrowds() throws {
  let screens = [("phone", 390.0, 844.0), ("laptop", 1440, 900)]
  for (name, width, height) in screens {
    for side in [96.0, 160] { benchStacks(on: LayoutSize(width: width, height: height), named: name, leastSide: side) }
  }
  try benchTraceMemory()
  try benchPagedProgram()
}

private func benchStacks(on screen: LayoutSize, named name: String, leastSide: Double) {
  let shapes: [StreamShape] = [.landscape, .landscape, .portrait, StreamShape(width: 4, height: 3)]
  var dice = Dice(seed: 1)
  var design = Design(layout: .gallery)
  design.stacks = true
  design.minimumTile = LayoutSize(width: leastSide, height: leastSide)
  var grid = CallGrid(local: 0, design: design, screen: screen)
  grid.apply(contentsOf: (1..<1000).map { .joined($0, shape: dice.pick(shapes)) }, at: 0)

  var (slowestEvent, slowestRead) = (0.0, 0.0)
  for step in 0..<200 {
    let (near, far, shape) = (dice.int(1...30), dice.int(1...999), dice.pick(shapes))
    let event: CallEvent<Int> = dice.pick([.dominant(far), .left(near), .joined(near, shape: shape)])
    // Each is timed on three copies, since the machine can stall at any moment.
    var copies = Array(repeating: grid, count: 3)
    slowestEvent = max(slowestEvent, time(rounds: 3) { copies[$0].apply(event, at: Double(step)) })
    slowestRead = max(slowestRead, time(rounds: 3) { precondition(copies[$0].pageCount > 0) })
    grid = copies[0]
  }
  let label = "1000 with stacks, \(name), min-tile \(Int(leastSide))"
  Figures.report("\(label): slowest event", 1000 * slowestEvent, "ms")
  Figures.report("  slowest pageCount after it", 1e6 * slowestRead, "µs")
}

private func benchTraceMemory() throws {
  let scratch = try Scratch()
  for (format, count) in [("text", 3000), ("json", 2000)] {
    try scratch.write("joins.call", (1...count).map { "wait 1s\njoin p\($0)\n" }.joined())
    let outcome = try scratch.run("/usr/bin/time -f '%M %e' gridcall trace joins.call --format \(format) > /dev/null")
    let numbers = outcome.errors.split(whereSeparator: \.isWhitespace).compactMap { Double($0) }
    guard outcome.status == 0, numbers.count == 2 else { throw RigFailure(outcome.errors) }
    Figures.report("tracing \(count) unpaged joins as \(format)", numbers[0] / 1000, "MB", atMost: 50)
    Figures.report("  its time", numbers[1], "s")
  }
}

private func benchPagedProgram() throws {
  let scratch = try Scratch()
  try scratch.write(
    "pages.js",
    """
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { tiles, page } = JSON.parse(line);
      const pages = tiles.map(({ id }, index) => [id, 1 + Math.floor(index / 4)]);
      const shown = pages.filter(([, number]) => number === page).map(([id]) => ({ id, x: 0, y: 0, width: 9, height: 9 }));
      const elsewhere = Object.fromEntries(pages.filter(([, number]) => number !== page));
      console.log(JSON.stringify({ version: 2, tiles: shown, pages: Math.ceil(tiles.length / 4), elsewhere }));
    });
    """)
  try scratch.write("joins.call", "always hidden = 0\n" + (1..<200).map { "join p\($0)\n" }.joined())
  let elapsed = try time(rounds: 2) { _ in
    let outcome = try scratch.run("gridcall check joins.call --layout-command 'node pages.js'")
    guard outcome.status == 0 else { throw RigFailure(outcome.output + outcome.errors) }
  }
  Figures.report("hidden = 0 over 200 joins, a program with elsewhere", elapsed, "s")
}
