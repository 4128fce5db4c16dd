import Foundation
import GridcallRig
import GridcallScenarios
import Testing

struct TerminalTests {
  @Test func keysAndResizesRedrawAtOnce() throws {
    let tmux = try Tmux("LINES=10 COLUMNS=30 gridcall")
    try tmux.waitForStage("")
    try tmux.press("a a a a d")
    try tmux.waitForStage("-n 4")
    for size in [(1, 1), (33, 7), (120, 40), (2, 50), (101, 31)] { try tmux.resize(columns: size.0, rows: size.1) }
    try tmux.waitForStage("-n 4 --terminal 101x31")
  }

  @Test func aResizeWhileSuspendedIsDrawnAfterFg() throws {
    let tmux = try Tmux("PS1='ready> ' bash --norc")
    try tmux.wait(for: "ready>")
    try tmux.type("gridcall -n 3\r")
    try tmux.waitForStage("-n 3")
    try tmux.press("C-z")
    try tmux.wait(for: "Stopped")
    try tmux.resize(columns: 60, rows: 20)
    try tmux.type("fg\r")
    try tmux.waitForStage("-n 3 --terminal 60x20")
    #expect(try tmux.tmux("display -p '#{cursor_flag}#{mouse_any_flag}'") == "01\n")
    try tmux.press("a Down")
    try tmux.wait { $0.contains("4 people") && $0.contains("╔") }
  }

  @Test func aSuspendedJobCanBeKilled() throws {
    let pty = try Pty(["bash", "--norc"])
    try pty.send("gridcall\r")
    try pty.wait(for: "quit")
    let job = try #require(pty.process.children.first)
    try pty.send("\u{1A}")
    try pty.wait(for: "Stopped")
    try pty.send("kill %1\r")
    try eventually("the job to end") { !job.isAlive }
    #expect(pty.exitStatus == nil)
  }

  @Test func wideNamesLineUpInARealTerminal() throws {
    let scratch = try Scratch()
    try scratch.write(
      "names.call", "join a name=\"李小龙 👨‍👩‍👧 🇧🇷\"\njoin b name=\"e\u{301}e\u{301} ❤️ 👍🏽\"\njoin c name=\"\\u{1B}[2J\"")
    let tmux = try Tmux("gridcall --scenario names.call", in: scratch)
    try tmux.waitForStage("--scenario names.call")
    try tmux.type(":leave a\r")
    try scratch.run("printf '\\nleave a' >> names.call")
    try tmux.waitForStage("--scenario names.call")
  }

  @Test(arguments: [
    ("env -u LANG", ""), ("LANG=xx_XX.UTF-8", ""), ("LC_ALL=C", "--ascii"), ("TERM=vt100", ""),
    ("env -u LANG TERM=vt100", "--ascii"),
  ])
  func looksRightInAnyLocale(prefix: String, options: String) throws {
    try Tmux("\(prefix) gridcall -n 3").waitForStage("-n 3 \(options)")
  }

  @Test func noColorSendsNoColour() throws {
    #expect(try Pty.started(["--video"]).text.contains("8;5;"))
    #expect(try !Pty.started(["--video"], environment: ["NO_COLOR": "1"]).text.contains("8;5;"))
    #expect(try Pty.started(["--video"], environment: ["COLORTERM": "truecolor"]).text.contains("8:2:"))
  }

  @Test func aClickSelectsAndTheWheelScrolls() throws {
    let pty = try Pty.started(["-n", "40", "--layout", "waterfall"])
    try pty.send("\u{1B}[<0;60;3M\u{1B}[<0;60;3mm")
    try pty.wait(for: "muted")
    try pty.send(String(repeating: "\u{1B}[<65;9;9M", count: 100))
    pty.settle()
    pty.resize(columns: 80, rows: 25)
    try pty.wait(for: "↓100%")
    #expect(pty.text.contains("Priya Dubois muted"))
  }

  @Test(arguments: [(0, 0), (1, 1)]) func livesWithoutRoomAndRecovers(columns: Int, rows: Int) throws {
    let pty = try Pty([Project.binary], columns: columns, rows: rows)
    try pty.wait(for: "\u{1B}[?1049h")
    try pty.send("aa")
    pty.settle()
    pty.resize(columns: 100, rows: 30)
    try pty.wait(for: "3 people")
    pty.resize(columns: columns, rows: rows)
    try pty.send("q")
    #expect(try pty.waitForExit() == 0)
  }

  @Test(arguments: [0, SIGINT, SIGTERM, SIGQUIT, SIGSEGV, SIGILL, SIGABRT]) func theTerminalIsRestored(signal: Int32)
    throws
  {
    let pty = try Pty.started()
    #expect(!pty.isCooked)
    pty.output = []
    if signal == 0 || signal == SIGINT {
      try pty.send(signal == 0 ? "q" : "\u{3}")
    } else {
      kill(pty.process.id, signal)
    }
    #expect(try pty.waitForExit() == (signal == 0 ? 0 : 128 + signal))
    #expect(pty.isCooked && ["\u{1B}[?1049l", "\u{1B}[?25h", "1000l", "2004l", "1006l"].allSatisfy(pty.text.contains))
  }

  @Test func aHangUpEndsItEvenWhenIgnored() throws {
    let pty = try Pty(["sh", "-c", "trap '' HUP; gridcall; exit 9"])
    try pty.wait(for: "quit")
    pty.hangUp()
    #expect(try pty.waitForExit() == 9)
  }

  @Test(
    arguments: [(nil, "not set"), ("dumb", "cannot move the cursor")]
      as [(String?, String)])
  func anUnusableTerminalIsRefused(term: String?, cause: String) throws {
    let pty = try Pty([Project.binary], environment: ["TERM": term])
    #expect(try pty.waitForExit() == 2)
    #expect(pty.text.contains(cause) && pty.text.contains("gridcall render"))
  }

  @Test func aBurstOfKeysIsDrawnAsABatch() throws {
    let pty = try Pty.started()
    pty.output = []
    try pty.send(String(repeating: "a", count: 999))
    try pty.wait(for: "986 above")
    #expect(pty.output.count < 20_000)
  }

  @Test func keysAnswerWhileTheTerminalTakesNothing() throws {
    let scratch = try Scratch()
    let pty = try Pty([Project.binary, "--video", "-n", "25", "--layout", "gallery"], columns: 300, rows: 90)
    try eventually("raw mode") { !pty.isCooked }
    try pty.send("2131:save \(scratch.path)/saved.call\r")
    try eventually("the file") { (try? scratch.read("saved.call")) != nil }
  }

  @Test(arguments: Soak.terminals) func survivesAShortSoak(term: String) throws {
    var soak = Soak(term: term, options: term.count % 2 == 0 ? ["--video"] : [], seed: term.count)
    #expect(try soak.run(inputs: 400).count == 4)
  }

  @Test(arguments: ["xterm-nonesuch-kitty", "nonesuch"]) func anUnknownTerminalFallsBack(term: String) throws {
    let pty = try Pty([Project.binary], environment: ["TERM": term])
    try pty.wait(for: "publisher")
    try pty.send("q")
    #expect(try pty.waitForExit() == 0 && pty.text.contains("drawing for xterm"))
    #expect(pty.text.contains("8;5;") == term.hasSuffix("kitty"))
  }

  @Test func pastedLinesGoToThePrompt() throws {
    let tmux = try Tmux("gridcall")
    try tmux.wait(for: "quit")
    try tmux.scratch.write("clip", "join quinn\njoin dq name=\"Dq Q\"\nmute qu")
    try tmux.tmux("load-buffer clip \\; paste-buffer -p")
    try tmux.wait { $0.contains("3 people") && $0.contains(":mute qu") }
  }

  @Test func altKeysEditWordsAndDoNothingElse() throws {
    let tmux = try Tmux("gridcall -n 3")
    try tmux.wait(for: "quit")
    try tmux.press("M-d M-q")
    try tmux.type(":join one two three")
    try tmux.press("M-BSpace C-Left M-b M-d M-f x")
    #expect(try tmux.wait(for: ":join  twox").contains("3 people"))
  }

  @Test(arguments: Soak.terminals) func theKeypadWorks(term: String) throws {
    let pty = try Pty.started(environment: ["TERM": term])
    try pty.send("\u{1B}Ok\u{1B}Ok\u{1B}Ok\u{1B}Om\u{1B}Or:expect tiles = 0\r")
    try pty.wait(for: "got 3")
    #expect(pty.text.contains("gallery"))
  }

  @Test func aClickFarToTheRightSelectsUnderTmux() throws {
    let pty = try Pty([Project.binary, "-n", "3"], columns: 500, environment: ["TERM": "tmux-256color"])
    try pty.wait(for: "quit")
    try pty.send("\u{1B}[<0;400;20M\u{1B}[<0;400;20mm")
    try pty.wait(for: "muted")
    #expect(pty.text.contains("1006h") && pty.text.contains("Esther Lopez"))
    try pty.send(":leave p1\r")
    pty.resize(columns: 100, rows: 24)
    pty.settle()
    #expect(pty.text.components(separatedBy: "2 people").last?.contains("Priya Dubois left") == true)
    #expect(pty.text.components(separatedBy: "Esther Lopez").last?.contains("muted") == true)
  }
}
