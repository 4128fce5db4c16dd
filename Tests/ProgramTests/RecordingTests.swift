import Foundation
import GridcallRig
import GridcallScenarios
import Testing

struct RecordingTests {
  @Test(arguments: ["quit", "interrupt", "hang-up"]) func aRecordingSurvives(ending: String) throws {
    let scratch = try Scratch()
    let pty = try Pty.started(["--record", scratch.path + "/call.call"])
    try pty.send("aaa2:mute marker\r")
    try pty.wait(for: "marker")
    if ending == "hang-up" { pty.hangUp() } else { try pty.send(ending == "quit" ? "q" : "\u{3}") }
    _ = try pty.waitForExit()

    let output = try scratch.run("gridcall layout --scenario call.call; ls -A | grep tmp").output
    #expect(output.hasPrefix("gallery on 640x352") && output.contains("p3") && !output.contains("tmp"))
  }

  @Test func aFileIsNeverReplacedUnasked() throws {
    let scratch = try Scratch()
    let path = try scratch.write("mine.call", "precious")
    #expect(try Pty([Project.binary, "--record", path]).waitForExit() == 2)

    let tmux = try Tmux("gridcall", in: scratch)
    try tmux.wait(for: "quit")
    try tmux.type(":save mine.call\r")
    try tmux.wait(for: "exists already")
    #expect(try scratch.read("mine.call") == "precious")
    try tmux.type(":save! mine.call\r")
    try tmux.wait(for: "saved mine.call")
    #expect(try scratch.read("mine.call").hasPrefix("gridcall 1\n"))
  }

  @Test func aWriteThatFailsLeavesTheOldFileWhole() throws {
    let scratch = try Scratch()
    let path = try scratch.write("mine.call", "precious")
    let pty = try Pty(["sh", "-c", "ulimit -f 1; exec gridcall -n 500 --force --record \(path)"])
    #expect(try pty.waitForExit() == 2 && pty.text.contains("cannot write"))
    #expect(try scratch.run("cat mine.call; ls -A | grep tmp").output == "precious")
  }

  @Test func aSaveThatFailsIsTriedAgainWithoutAnotherChange() throws {
    let tmux = try Tmux("mkdir calls; gridcall --record calls/one.call")
    try tmux.wait(for: "quit")
    try tmux.scratch.run("rm -r calls")
    try tmux.type(":join late\r")
    try tmux.wait(for: "cannot write")
    try tmux.scratch.run("mkdir calls")
    try tmux.wait(for: "saved again")
    #expect(try tmux.scratch.read("calls/one.call").contains("join late"))
  }

  @Test func mediaIsSavedRelativeToTheScenario() throws {
    let tmux = try Tmux("mkdir calls; gridcall")
    try tmux.wait(for: "quit")
    try tmux.type(":join a media=faces/a.png\r:save calls/one.call\r")
    try eventually("the file") { (try? tmux.scratch.read("calls/one.call")) != nil }
    #expect(try tmux.scratch.read("calls/one.call").contains("media=\"../faces/a.png\""))
  }

  @Test func aScenarioCanComeDownAPipe() throws {
    try Tmux("gridcall demo standup --print | gridcall play -").wait(for: "Ana Lima")
  }

  static let meeting = "# Keep me.\nscreen phone\njoin ana # and me\nwait 5s\njoin ben\nwait 5s\nleave ana\n"

  @Test func savingKeepsTheStepsStillToCome() throws {
    let scratch = try Scratch()
    let path = try scratch.write("s.call", Self.meeting)
    let pty = try Pty.started(["play", path, "--at", "0s", "--record", path, "--force"])
    #expect(try scratch.read("s.call") == Self.meeting)

    try pty.send("]:join cy\r0:leave ana\r:save! \(scratch.path)/copy.call\rq")
    #expect(try pty.waitForExit() == 0)
    let saved = try scratch.read("s.call")
    #expect(try saved == scratch.read("copy.call") && scratch.run("gridcall trace s.call").status == 0)
    #expect(["# Keep me.", "# and me", "join ben", "join cy", "# skipped: leave ana"].allSatisfy(saved.contains))
  }

  @Test func aCallThatWasCutShortCannotReplaceItsSource() throws {
    let scratch = try Scratch()
    let path = try scratch.write("s.call", Self.meeting)
    let pty = try Pty([Project.binary, "--scenario", path, "--at", "1s", "--record", path, "--force"])
    #expect(try pty.waitForExit() == 2 && pty.text.contains("would lose") && scratch.read("s.call") == Self.meeting)
  }

  @Test func theAutomaticConversationIsRecordedAsItGoes() throws {
    let scratch = try Scratch()
    let pty = try Pty.started(["--record", scratch.path + "/auto.call"])
    try pty.send("A")
    try eventually("three seconds of talk in the file") {
      pty.read(waiting: 0)
      let wait = try scratch.read("auto.call").firstMatch(of: /auto on\nwait ([\d.]+)s/)
      return wait.flatMap { Double($0.1) } ?? 0 > 3
    }
  }

  @Test func replacingAFileKeepsItsModeAndFollowsLinks() throws {
    let tmux = try Tmux("umask 077; touch open.call; chmod 664 open.call; ln -s later.call link.call; gridcall")
    try tmux.wait(for: "quit")
    try tmux.type(":save! open.call\r:save link.call\r:save \"a b\" c.call\r")
    try tmux.wait(for: "one word too many")
    #expect(
      try tmux.scratch.run("stat -c '%a %F' open.call link.call later.call").output
        == "664 regular file\n777 symbolic link\n600 regular file\n")
  }
}
