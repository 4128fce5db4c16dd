import GridcallRig
import GridcallScenarios
import Testing

struct ImportCommandTests {
  let transcript = "WEBVTT\n\n00:01.000 --> 00:04.000\nAna: wait 5s\n\n00:05.000 --> 00:09.000\nBen: Hello.\n"

  @Test(arguments: [
    "trace FILE", "check FILE --design meeting", "compare --scenario FILE",
    "layout --scenario FILE --at 6s --layout spotlight",
  ])
  func aRecordIsTakenWhereverAScenarioIs(command: String) throws {
    let scratch = try Scratch()
    try scratch.write("call", transcript)
    let direct = try scratch.run("gridcall " + command.replacing("FILE", with: "call"))
    #expect(direct.status == 0 && direct.errors.contains("call: read a WebVTT transcript"))
    let twoSteps = try scratch.run(
      "gridcall import call > new && mv new call && gridcall " + command.replacing("FILE", with: "call"))
    #expect(twoSteps.output == direct.output && !direct.output.isEmpty)
  }

  @Test func aScenarioThatQuotesARecordIsStillAScenario() throws {
    let outcome = try run(
      "gridcall check -", input: "# {\"sessionId\": \"S\", \"event\": \"x\"}\njoin a\nexpect tiles = 2")
    #expect(outcome.status == 0 && outcome.errors.isEmpty)
  }

  @Test func aFileThatIsNotUTF8IsRefusedUntilItsEncodingIsNamed() throws {
    let scratch = try Scratch()
    try scratch.write("utf8.vtt", transcript.replacing("Ana: ", with: "<v Иван>"))
    _ = try scratch.run("iconv -f UTF-8 -t WINDOWS-1251 utf8.vtt > call.vtt")
    let refused = try scratch.run("gridcall import call.vtt")
    #expect(refused.status == 2 && refused.errors.contains("--encoding NAME"))

    let named = try scratch.run("gridcall import call.vtt --encoding windows-1251")
    #expect(named.output.contains("Иван"))
    #expect(!named.errors.contains("--encoding"))
    #expect(try scratch.run("gridcall import call.vtt --encoding klingon").errors.contains("no encoding"))
    #expect(try scratch.run("gridcall import call.vtt --encoding utf-8").errors.contains("line 4 is not utf-8"))
  }

  @Test func aNegativeOffsetSkipsTheSilenceAtTheStart() throws {
    #expect(
      try run("gridcall import - --offset -1s --anonymize", input: transcript).output.contains(
        "\"Person 2\"\nspeak p1\nat 0:03\n"))
  }

  @Test func aLogPastTheLimitIsRefusedAtOnce() throws {
    let outcome = try run(
      #"yes '{"sessionId": "S", "event": "x"}' | head -99 > big.json && dd of=big.json bs=1048576 seek=600 count=0 2>/dev/null && gridcall import big.json"#
    )
    #expect(outcome.status == 2 && outcome.errors.contains("larger than 512 MB") && outcome.output.isEmpty)
  }

  @Test func recordingNeverReplacesTheRecordThatIsPlayed() throws {
    let scratch = try Scratch()
    try scratch.write("call.vtt", transcript)
    try Tmux("gridcall play call.vtt --record call.vtt --force; read line", columns: 120, in: scratch).wait(
      for: "imported from")
    #expect(try scratch.read("call.vtt") == transcript)
  }
}
