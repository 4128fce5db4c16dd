import GridcallRig
import GridcallScenarios
import Testing

/// The three outcomes, as `check`, `explore` and `compare` report them.
struct VerdictCommandTests {
  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write(
      "app.call",
      "target screens=phone,laptop people=1..6\nlayout grid\nalways face >= 200\nwhen people > 6 then always tiles = 0\n"
    )
    try scratch.write("six.call", (1...5).map { "join p\($0)\n" }.joined())
    try scratch.write("two.call", "join a\nalways tiles <= 2\nalways cut = 0\n")
  }

  @Test func aRuleThatNeverAppliedIsNamedInEachFormat() throws {
    let text = try scratch.run("gridcall check two.call")
    #expect(text.status == 0)
    #expect(text.output.contains("two.call:3: always cut = 0%\n  not tested: there was no subject in view\n"))
    #expect(text.output.hasSuffix("1 run: 1 rule held, 0 broken, 1 not tested\n"))

    let rules =
      try objects("runs", in: try scratch.run("gridcall check two.call --format json").output)[0]["rules"]
      as? [[String: Any]]
    #expect(rules?.map { $0["tested"] as? Bool } == [true, false])
    let junit = try scratch.run("gridcall check two.call --format junit").output
    #expect(junit.contains(#"<skipped message="not tested: there was no subject in view"/>"#) && isWellFormedXML(junit))
  }

  @Test(arguments: [
    ("check -", "join a\nalways cut = 0", "no rule was tested"),
    ("check six.call", "", "no rule was tested"),
    ("check app.call", "", "gridcall explore app.call"),
    ("check --design app.call", "", "gridcall explore app.call"),
    ("check - --design standard", "screen phone", "gridcall explore standard"),
    ("check two.call -", "# nothing\n", "<stdin> is empty"),
    ("check two.call --design -", "", "<stdin> is empty"),
    ("explore -", "", "<stdin> is empty"),
    ("explore - --calls 2", "target people=1..2\nwhen people > 2 then always tiles = 0", "no rule was tested"),
    (
      "check -", "join a\nshare a/board on\nalways tiles > 0\nalways smallest a/bord >= 1",
      #"<stdin>:4: "a/bord" is never in the call; did you mean "a/board"?"#
    ),
  ]) func aTestOfNothingIsNoPass(arguments: String, input: String, words: String) throws {
    let outcome = try scratch.run("gridcall \(arguments)", input: input)
    #expect(outcome.status == 2)
    #expect((outcome.output + outcome.errors).contains(words), "\(outcome.output)\(outcome.errors)")
  }

  @Test func aDesignAmongScenariosLeavesTheirStatus() throws {
    #expect(try scratch.run("gridcall check app.call two.call").status == 0)
  }

  @Test(arguments: [
    ("six.call --design app.call", ["phone", "laptop"]), ("app.call -n 6", ["phone", "laptop"]),
    ("six.call --design app.call --screen tablet", ["tablet"]), ("- --design app.call", ["desktop"]),
  ]) func checkTakesTheScreensOfTheTarget(arguments: String, screens: [String]) throws {
    let outcome = try scratch.run("gridcall check \(arguments) --format json", input: "screen desktop\njoin a")
    #expect(try objects("runs", in: outcome.output).map { $0["screen"] as? String } == screens)
  }

  @Test func compareTakesThemToo() throws {
    let layouts = try objects(
      "layouts", in: try scratch.run("gridcall compare -n 6 --design app.call --format json").output)
    #expect(layouts.map { $0["screen"] as? String } == ["phone", "laptop"])
    let titles = try scratch.run("gridcall compare -n 6 --design app.call | grep people").output
    #expect(titles == "6 people on phone\n6 people on laptop\n")
  }

  @Test func oneSearchGivesEveryRuleItsVerdict() throws {
    let design = try scratch.read("app.call") + "always tiles <= 3\nalways overlap = 0\n"
    let text = try scratch.run("gridcall explore - --calls 8", input: design)
    #expect(text.status == 1)
    #expect(text.errors.contains("FAIL  <stdin>: 1 rule held, 2 broken, 1 not tested\n      tried 8 calls"))
    #expect(text.output.split(separator: "\n").count { $0 == "gridcall 1" } == 1)

    let rules = try objects(
      "rules", in: try scratch.run("gridcall explore - --calls 8 --format json", input: design).output)
    #expect(rules.map { $0["passed"] as? Bool } == [false, true, false, true])
    #expect(rules.map { $0["tested"] as? Bool } == [true, false, true, true])
    let junit = try scratch.run("gridcall explore - --calls 8 --format junit", input: design).output
    #expect(
      junit.contains(#"failures="2" errors="0" skipped="1""#) && junit.contains(#"<property name="joins""#)
        && isWellFormedXML(junit))
  }
}
