import GridcallRig
import Testing

/// The changelog's steps: what an older program ran now ends differently, and the step makes it work.
struct UpgradeTests {
  @Test(arguments: [
    (#"printf 'join zoe name=Zo\353' | gridcall render --scenario -"#, "--encoding Windows-1252", "Zoë"),
    (#"printf 'Wer,Von,Bis\nAna,9:00,9:10' | gridcall import -"#, "--map name=Wer,join=Von,leave=Bis", "join ana"),
    ("echo 'always hidden = 0' > app.call; gridcall check app.call", "-n 3", "1 rule held"),
  ])
  func aRefusedCommandWorksWithItsStep(command: String, step: String, wanted: String) throws {
    let scratch = try Scratch()
    #expect(try scratch.run(command).status == 2)
    let mended = try scratch.run("\(command) \(step)")
    #expect(mended.status == 0 && mended.output.contains(wanted), "\(mended.output)")
  }

  @Test(arguments: [
    ("gridcall help design", "meeting", "# meeting"),
    (
      "echo 'target screens=phone' > app.call; echo 'expect tiles = 1' | gridcall check - --design app.call",
      "--screen 1280x720", "1280x720"
    ),
    (
      #"printf 'WEBVTT\n\n00:01.000 --> 00:02.000\nAna: Hi' > a.vtt; printf 'Name,Join,Leave\nAna,9:00,9:10' > a.csv; gridcall import a.vtt"#,
      "a.csv", #"name="Ana""#
    ),
  ])
  func aStepBringsTheOldOutputBack(command: String, step: String, wanted: String) throws {
    let scratch = try Scratch()
    #expect(try scratch.run("\(command) \(step)").output.contains(wanted))
    #expect(try !scratch.run(command).output.contains(wanted))
  }
}
