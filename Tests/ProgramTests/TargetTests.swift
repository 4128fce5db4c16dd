import GridcallRig
import GridcallScenarios
import Testing

/// The `target` line, which says what a design is for.
struct TargetTests {
  private func run(_ command: String, design: String) throws -> Outcome {
    let scratch = try Scratch()
    try scratch.write("app.call", "layout grid\n" + design)
    return try scratch.run(command)
  }

  @Test(arguments: [
    ("target screens=iphone-15,laptop people=1..13", "", "of 1 to 13 people on 2 screens"),
    ("target people=2 - 4", "", "of 2 to 4 people on 6 screens"),
    ("target screens=iphone-15, laptop\ntarget people=1..3", "--screen pip -n 5", "of 1 to 5 people on 1 screen"),
    ("screen tablet\ntarget screens=iphone-15,laptop people=1..3", "", "of 1 to 3 people on 1 screen"),
  ])
  func exploreCoversTheTargetUnlessToldOtherwise(target: String, flags: String, covered: String) throws {
    let outcome = try run("gridcall explore app.call --calls 8 \(flags)", design: target + "\nalways overlap = 0")
    #expect(outcome.errors.contains(covered))
  }

  @Test func aRuleNeedNotHoldBelowTheTargetsHeadCounts() throws {
    let command = "gridcall explore app.call --calls 20 > bug.call"
    #expect(try run(command, design: "target people=3..5\nalways tiles >= 3").status == 0)
    let outcome = try run(command + "; gridcall check bug.call", design: "target people=3..5\nalways tiles >= 4")
    #expect(outcome.output.contains("wanted tiles >= 4, got 3"))
  }

  @Test func sweepCoversTheTarget() throws {
    let outcome = try run("gridcall sweep --design app.call --format json", design: "target screens=pip people=2..3")
    let rows = try objects("rows", in: outcome.output)
    #expect(rows.map { $0["screen"] as? String } == ["pip", "pip"])
    #expect(rows.map { $0["participants"] as? Int } == [2, 3])
  }

  @Test(arguments: [
    ("target", "needs screens, people or without"), ("target people=13", "write 1..13 for up to 13"),
    ("target screens=iphone-51", "did you mean \"iphone-15\""), ("target people=9..2", "runs backwards"),
  ])
  func aBadTargetIsRefusedByName(line: String, cause: String) throws {
    #expect(try run("gridcall export app.call", design: line).errors.contains(cause))
  }

  @Test(arguments: [
    ("explore --design app.call", "write gridcall explore DESIGN"),
    ("layout --design app.call --page 9", "there is no page 9"),
  ])
  func aCommandThatWouldMisleadSaysSo(command: String, words: String) throws {
    #expect(try run("gridcall \(command)", design: "always face >= 300").errors.contains(words))
  }

  @Test func checkSaysNothingOfADesignThatIsGivenPeople() throws {
    #expect(try run("gridcall check app.call -n 3", design: "always hidden = 0").errors == "")
  }

  @Test(arguments: ["target", "min-tile", "face"]) func helpExplainsASingleWord(word: String) throws {
    let outcome = try run("gridcall help \(word)", design: "")
    #expect(outcome.status == 0)
    #expect(outcome.output.contains(word))
  }

  @Test func oneNumberIsASquareTile() throws {
    #expect(
      try run("gridcall export app.call", design: "set min-tile=100").output.contains("width: 100, height: 100"))
  }
}
