import Foundation
import GridcallRig
import GridcallScenarios
import Testing

/// Designing in the real program, with real files.
struct DesigningTests {
  private func started(_ command: String) throws -> Tmux {
    let scratch = try Scratch()
    try scratch.write("app.call", "gridcall 1\n# Ours.\nlayout grid\n")
    try scratch.write("editor.sh", "echo 'bar added top 60' >> \"$1\"")
    let tmux = try Tmux(command, columns: 100, rows: 30, in: scratch)
    try tmux.wait(for: "quit")
    return tmux
  }

  @Test(arguments: ["cat new > app.call", "mv new app.call", "mv app.call old; cp new app.call"])
  func theFileReloadsHoweverItIsSaved(saving: String) throws {
    let tmux = try started("gridcall --design app.call -n 4")
    try tmux.scratch.write("new", "gridcall 1\nlayout spotlight\n")
    try tmux.scratch.run(saving)
    try tmux.wait(for: "spotlight · 4 people")
  }

  @Test func aFaultKeepsTheLastGoodDesignAndShowsItsLine() throws {
    let tmux = try started("gridcall --design app.call")
    try tmux.scratch.write("app.call", "gridcall 1\nlayout gallery\nset gpa=8\n")
    #expect(try tmux.wait(for: "app.call:3:").contains("grid · 1 person"))
    try tmux.scratch.write("app.call", "gridcall 1\nlayout gallery\n")
    try tmux.wait { $0.contains("gallery · 1 person") && !$0.contains("app.call:3:") }
  }

  @Test func theEditorOpensTheFile() throws {
    let tmux = try started("VISUAL='sh editor.sh' gridcall --design app.call")
    try tmux.press("e")
    try tmux.wait(for: " added ")
  }

  @Test func aSavedDesignIsTakenByTheOtherCommands() throws {
    let tmux = try started("gridcall --design app.call")
    try tmux.type(":set gap=6\r:always overlap = 0\r:save-design editor.sh\r")
    try tmux.wait(for: "exists already")
    try tmux.press("C-s")
    try tmux.wait(for: "saved app.call")
    #expect(try tmux.scratch.read("app.call") == "gridcall 1\n# Ours.\nlayout grid\nset gap=6\n\nalways overlap = 0%\n")
    #expect(try tmux.scratch.run("gridcall explore app.call --calls 5 && gridcall export app.call").status == 0)
  }

  @Test(arguments: [("windows-1251", "--encoding windows-1251"), ("UTF-16", ""), ("UTF-8", "")])
  func savingKeepsAFilesEncoding(encoding: String, flags: String) throws {
    let text = "# Экран\r\nlayout grid\r\n"
    let scratch = try Scratch()
    try scratch.write("text", text)
    try scratch.write("wanted", text + "set gap=2\r\n")
    try scratch.run("iconv -f UTF-8 -t \(encoding) text > a.call")
    let tmux = try Tmux("gridcall --design a.call \(flags)", in: scratch)
    try tmux.wait(for: "quit")
    for gap in [1, 2] {
      try tmux.type(":set gap=\(gap)\r")
      try tmux.wait(for: "unsaved")
      try tmux.press("C-s")
      try tmux.wait(for: "saved a.call")
    }
    #expect(try scratch.run("iconv -f UTF-8 -t \(encoding) wanted | cmp - a.call").status == 0)
  }

  @Test func aReadOnlyFileIsRefused() throws {
    let tmux = try started("chmod a-w app.call; gridcall --design app.call")
    try tmux.type(":set gap=2\r:save-design\r")
    #expect(try tmux.wait(for: "it is read-only").contains("unsaved"))
    #expect(try !tmux.scratch.read("app.call").contains("gap"))
  }

  @Test func theCallIsNeverWrittenOverItsDesign() throws {
    let tmux = try started("cp app.call kept; gridcall --design app.call")
    try tmux.type(":save! ./app.call\r")
    try tmux.wait(for: "is a design")
    let recording = try Tmux("gridcall --design app.call --record app.call --force; sleep 60", in: tmux.scratch)
    try recording.wait(for: "is a design")
    #expect(try tmux.scratch.run("cmp kept app.call").status == 0)
  }

  @Test func aSearchPlaysItsFindAndUndoReturns() throws {
    let tmux = try started("gridcall --design app.call --screen phone -n 2")
    try tmux.type(":always face >= 300\rF")
    try tmux.wait(for: "Rules · 1 broken")
    try tmux.press("u")
    #expect(try tmux.wait(for: "back in your own call").contains("2 people"))
  }

  @Test func renderLabelsEachPane() throws {
    let screen = try run(
      "gridcall render -n 5 --screen phone,laptop --design standard --design meeting --terminal 200x60")
    for title in ["standard · phone", "standard · laptop", "meeting · phone", "meeting · laptop"] {
      #expect(screen.output.contains(title))
    }
  }

  @Test func unsavedLinesSurviveAHangUpAndAreOfferedAtTheNextStart() throws {
    let tmux = try started("sh -c 'echo $$ > pid; exec gridcall --design app.call'; gridcall --design app.call")
    try tmux.type(":always face >= 96\r")
    try tmux.wait(for: "unsaved")
    try tmux.scratch.run("kill -HUP $(cat pid)")
    try tmux.wait(for: "app.call.unsaved has unsaved edits")
    try tmux.type(":recover\r")
    try tmux.wait(for: "brought back 1 unsaved change")
    try tmux.press("C-s")
    try tmux.wait(for: "saved app.call")
    #expect(try tmux.scratch.read("app.call").hasSuffix("layout grid\n\nalways face >= 96\n"))
    #expect(try tmux.scratch.run("ls app.call*").output == "app.call\n")
  }

  /// The test holds the lock, so that both saves are under way before either can finish.
  @Test func twoProgramsThatSaveAtOnceKeepBothEdits() throws {
    let first = try started("gridcall --design app.call")
    let second = try Tmux("gridcall --design app.call", in: first.scratch)
    try second.wait(for: "quit")
    for (tmux, line) in [(first, "set gap=3"), (second, "set inset=5")] {
      try tmux.type(":\(line)\r")
      try tmux.wait(for: "unsaved")
    }
    let folder = open(first.scratch.path, O_RDONLY)
    try #require(flock(folder, LOCK_EX) == 0)
    for tmux in [first, second] { try tmux.press("C-s") }
    #expect(try !first.scratch.read("app.call").contains("set"))
    flock(folder, LOCK_UN)
    close(folder)
    for tmux in [first, second] { try tmux.wait { !$0.contains("unsaved") } }
    #expect(try Set(first.scratch.read("app.call").split(separator: "\n").suffix(2)) == ["set gap=3", "set inset=5"])
  }

  @Test func aRecordingThatSomeoneElseHasChangedIsLeftAlone() throws {
    let tmux = try started("gridcall --record r.call; echo over; sleep 60")
    try tmux.scratch.run("echo '# theirs' >> r.call")
    try tmux.type("aq")
    #expect(try tmux.wait(for: "over").contains("the recording is in r-2.call"))
    #expect(
      try tmux.scratch.read("r.call").hasSuffix("# theirs\n") && tmux.scratch.read("r-2.call").contains("join p1"))
  }

  @Test(arguments: [
    ("--record s.call", "s.call", "is the recording"), ("play m.vtt", "m.vtt", "was imported from"),
    ("play p.call", "p.call", "is being played"), ("--design standard --design app.call", "app.call", "on the wall"),
  ])
  func aDesignIsNeverWrittenOverAFileInUse(arguments: String, file: String, words: String) throws {
    let tmux = try started(
      "printf 'WEBVTT\\n\\n00:01.000 --> 00:09.000\\n<v Ana>Hello\\n' > m.vtt; echo 'wait 9s' > p.call; gridcall \(arguments)"
    )
    let before = try tmux.scratch.read(file)
    try tmux.type(":save-design! ./\(file)\r")
    try tmux.wait(for: words)
    #expect(try tmux.scratch.read(file) == before)
  }

  @Test func aFileThatHasChangedSinceItWasSavedIsReplacedOnlyAfterAWord() throws {
    let tmux = try started("gridcall")
    try tmux.type(":save s.call\r")
    try tmux.wait(for: "saved s.call")
    try tmux.scratch.run("echo '# theirs' >> s.call")
    try tmux.type(":save! s.call\r")
    try tmux.wait(for: "has changed since")
    #expect(try tmux.scratch.read("s.call").contains("theirs"))
    try tmux.type(":save! s.call\r")
    try tmux.wait(for: "saved s.call")
    #expect(try !tmux.scratch.read("s.call").contains("theirs"))
  }
}
