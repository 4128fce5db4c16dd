import Foundation
import GridcallRig
import GridcallScenarios
import Testing

/// A team's own layout under version 2 of the protocol.
struct SeatingProgramTests {
  let flag = "--layout-command 'node layout.js'"

  /// A program whose `answer` is a JavaScript expression of the request `r`, and of `column`, a tile for each of some
  /// streams. It logs each request.
  func scratch(_ answer: String, delay: Int = 0) throws -> Scratch {
    let scratch = try Scratch()
    try scratch.write(
      "layout.js",
      """
      const column = (tiles, x = 0) => tiles.map(({ id }, i) => ({ id, x, y: 100 * i, width: 320, height: 100 }));
      require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
        require("fs").appendFileSync("log", line + "\\n");
        const r = JSON.parse(line);
        const text = JSON.stringify(r.version < 2 ? { version: 2 } : \(answer));
        setTimeout(() => console.log(text), \(delay));
      });
      """)
    return scratch
  }

  func holds(_ answer: String, _ call: String) throws {
    let outcome = try scratch(answer).run(
      "gridcall check - \(flag)", input: call.replacingOccurrences(of: ";", with: "\n"))
    #expect(outcome.status == 0 && outcome.output.contains("0 broken"), "\(outcome.output)\(outcome.errors)")
  }

  @Test func itsBarsCoverTheTilesThatTheyMeet() throws {
    try holds(
      #"({ tiles: column(r.tiles), bars: [{ name: "tools", x: 0, y: 150, width: 400, height: 80 }] })"#,
      "join a;expect covered you = 0;expect covered a = 50%")
  }

  @Test func itIsToldEverything() throws {
    let scratch = try scratch("({ tiles: column(r.tiles), state: [r.time] })")
    let call =
      "wait 1s\njoin a shape=9:16\nspeak a\nwait 2s\nhand a on\ncamera a off\nshare a on\npin a/share\nnetwork a poor"
    #expect(try scratch.run("gridcall layout --scenario - --screen phone \(flag)", input: call).status == 0)

    let last = try #require(try scratch.read("log").split(separator: "\n").last)
    #expect(last.hasPrefix(#"{"direction":"ltr","page":1,"safe":{"height":844,"width":390,"x":0,"y":0},"#))
    #expect(last.contains(#""state":[3]"#))
    #expect(
      last.contains(
        #"{"camera":false,"dominant":true,"featured":false,"hand":true,"id":"a","joined":1,"kind":"camera","lastSpoke":3,"level":0.6,"local":false,"muted":false,"network":"poor","owner":"a","ownerRole":null,"pinned":false,"putAway":false,"rank":0,"receive":true,"shape":{"height":16,"width":9},"whole":false}"#
      ))
    #expect(last.contains(#""featured":true,"hand":true,"id":"a/share","joined":3,"kind":"share""#))
    #expect(last.contains(#""id":"you","joined":0,"kind":"camera","lastSpoke":null"#))
  }

  @Test func floatsCountsPagesAndScrollingAreMeasured() throws {
    try holds(
      "({ tiles: column(r.tiles.slice(1)).concat(column(r.tiles.slice(0, 1)).map((t) => ({ ...t, role: 'float' }))) })",
      "join a; expect covered = 100%; expect visible a = no; expect overlap = 0")
    try holds(
      "({ tiles: [...column(r.tiles.slice(0, 1)), { id: '/more', count: 1, x: 400, y: 0, width: 9, height: 9 }] })",
      "join a; expect hidden = 0; expect smallest = 100; join b; expect hidden = 1")
    try holds(
      "({ tiles: column(r.tiles.slice(r.page - 1, r.page)), pages: Math.min(2, r.tiles.length), state: r.page })",
      "join a; expect hidden = 0; join b; expect hidden = 1; page 9; expect visible a; expect pages = 2")
    try holds(
      "({ tiles: column(r.tiles).map((t) => ({ ...t, role: t.y ? 'strip' : 'stage' })), content: { width: 320, height: 200 } })",
      "screen 320x100; join a; expect stage = you; expect offscreen = 0; expect hidden = 0; expect visible a = no")
  }

  @Test func aFloatLiesOverTheFloatsBeforeIt() throws {
    try holds(
      "({ tiles: r.tiles.map(({ id }) => ({ id, role: 'float', x: 0, y: 0, width: 160, height: 90 })) })",
      "join a; expect covered you = 100%; expect covered a = 0; expect visible you = no")
  }

  @Test func itIsToldOfFurtherStreamsAndOfThoseWithoutATile() throws {
    let scratch = try scratch("({ tiles: column(r.tiles) })")
    let call = "join bot tile=off\nshare bot/board on\ncamera you/desk on"
    #expect(try scratch.run("gridcall layout --scenario - \(flag)", input: call).status == 0)

    let last = String(try #require(try scratch.read("log").split(separator: "\n").last))
    let tiles = try objects("tiles", in: last).map { tile in ["id", "kind", "name"].map { tile[$0] as? String ?? "" } }
    #expect(tiles == [["you", "camera", ""], ["you/desk", "camera", "desk"], ["bot/board", "share", "board"]])
    #expect(try json(last)["withoutTile"] as? [String] == ["bot"])
  }

  /// One stream to a page, of which it shows only the first `shown`.
  func paged(showing shown: Int) -> String {
    """
    ({ tiles: column(r.tiles.slice(0, \(shown)).slice(r.page - 1, r.page)), pages: r.tiles.length, elsewhere:
      Object.fromEntries(r.tiles.map(({ id }, i) => [id, i + 1]).filter(([, page]) => page != r.page)) })
    """
  }

  @Test func sayingWhomOtherPagesHoldSparesRequests() throws {
    let scratch = try scratch(paged(showing: 99))
    let call = "always hidden = 0\n" + (1...30).map { "join p\($0)\n" }.joined()
    #expect(try scratch.run("gridcall check - \(flag)", input: call).status == 0)
    #expect(try scratch.read("log").split(separator: "\n").count < 70)
  }

  @Test func aFalseWordAboutOtherPagesIsFoundOut() throws {
    let call = "always hidden = 0\njoin a\njoin b\n" + String(repeating: "wait 1ms\nmute a\nunmute a\n", count: 3)
    let outcome = try scratch(paged(showing: 2)).run("gridcall check - \(flag)", input: call)
    #expect(outcome.status == 1)
    #expect(outcome.output.contains("no page shows b"))
  }

  @Test func itIsWokenWhenItAsks() throws {
    try holds(
      "({ tiles: column(r.tiles, r.time < 2.5 ? 0 : 500), wake: r.time < 2.5 ? 2.5 : null })",
      "wait 2499ms; expect jumps = 0; wait 1ms; expect jumps = 1")
  }

  @Test(arguments: [
    ("{ page: 0 }", "page 0"), ("{ page: 3, pages: 2 }", "page 3"), ("{ pages: 1.5 }", "pages 1.5"),
    ("{ wake: r.time }", "in the past"), ("{ wake: r.time + 0.001 }", "100 times in a second"),
    ("{ wake: r.time + 0.05 }", "1,000 times in a row"), ("{ state: 'x'.repeat(300000) }", "256 KB"),
    ("{ tiles: column(r.tiles).map((t) => ({ ...t, role: 'hero' })) }", "the role \"hero\""),
    ("{ tiles: column([{ id: '/more' }]) }", "no count"), ("{ elsewhere: { you: 2 } }", "not on another"),
    ("{ pages: 2, elsewhere: { nobody: 2 } }", "unknown id"),
  ])
  func aBadAnswerIsRefused(fields: String, cause: String) throws {
    let outcome = try scratch("({ tiles: [], ...\(fields) })").run("gridcall trace - \(flag)", input: "wait 1h")
    #expect(outcome.status == 2 && outcome.errors.contains(cause))
  }

  @Test func itsMemoryIsTheSameLiveAfterUndoAndInTheRecording() throws {
    let counter = "({ tiles: column(r.tiles, 40 * (r.state ?? 0)), state: (r.state ?? 0) + 1 })"
    let tmux = try Tmux("gridcall --screen laptop --small-boxes \(flag)", in: scratch(counter, delay: 150))
    try tmux.wait(for: "quit")
    try tmux.type("aaaua")
    try tmux.wait { $0.contains("4 people") && $0.contains("waiting") }
    try tmux.type(":save saved.call\r")
    try tmux.wait(for: "saved")
    try tmux.waitForStage("--scenario saved.call --small-boxes \(flag)")
  }

  @Test func compareAndSweepFlagALayoutThatHidesPeople() throws {
    let scratch = try scratch("({ tiles: column(r.tiles.slice(0, 2)) })")
    let both = "--layout-command 'old=node layout.js' --layout-command 'new=node layout.js'"
    let entries = try objects(
      "layouts", in: scratch.run("gridcall compare -n 14 \(both) --layout gallery --format json").output)
    #expect(
      entries.map { "\($0["name"] ?? "") \($0["hidesPeople"] as? Bool == true)" } == [
        "gallery false", "old true", "new true",
      ])
    #expect(try scratch.run("gridcall compare -n 14 \(flag)").output.contains("! custom hides 12 streams"))
    #expect(try scratch.run("gridcall sweep -n 14 --screen phone \(flag)").output.contains("100 !12"))
  }

  @Test(
    arguments: [
      ("r.withoutTile.length > 0 && r.tiles.some((t) => t.name && t.pinned)", 3),
      (
        "r.tiles.filter((t) => t.kind == 'share').length == 2 && r.tiles.some((t) => t.pinned) && r.screen.width > 400",
        5
      ),
      ("r.tiles.length == 7 && r.tiles.some((t) => t.hand && !t.camera)", 8),
      ("r.tiles.some((t) => t.dominant && t.muted && !t.local && t.shape.width < t.shape.height)", 4),
    ])
  func exploreFindsAFaultThatNeedsThreeThingsAtOnce(fault: String, lines: Int) throws {
    let scratch = try scratch(
      "({ tiles: column(r.tiles.slice(\(fault) ? 1 : 0)), content: { width: 320, height: 9000 } })")
    try scratch.write("app.call", "always hidden = 0")
    #expect(try scratch.run("gridcall explore app.call --screen phone -n 9 \(flag) > bug.call").status == 1)
    #expect(try scratch.run("gridcall check bug.call \(flag)").output.contains("wanted hidden = 0, got 1"))

    let call = try scratch.read("bug.call").components(separatedBy: "\n\n").last ?? ""
    #expect(call.split(separator: "\n").count <= lines + 1, "\(call)")
  }

  @Test func aProgramThatNeverAnswersIsGivenUp() throws {
    let outcome = try run("gridcall layout --layout-command 'sleep 60'")
    #expect(outcome.status == 2 && outcome.errors.contains("no answer in 30 s"))
  }
}
