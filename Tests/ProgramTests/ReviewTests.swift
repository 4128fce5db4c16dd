import Foundation
import GridcallRig
import GridcallScenarios
import Testing

struct ReviewTests {
  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("old.call", "layout grid\ntarget screens=phone people=1..4\nalways hidden = 0\nalways tiles <= 3")
    try scratch.write(
      "new.call", "layout grid gap=30\ntarget screens=phone people=1..4\nalways hidden = 0\nalways face >= 9")
  }

  @Test func aReviewGivesEachRuleItsVerdictInWords() throws {
    let outcome = try scratch.run("gridcall review old.call --calls 4")
    #expect(outcome.status == 0 && outcome.errors.contains("1 rule held, 1 broken"))
    for words in [
      "✗ Broken</b><div>The page has at most 3 tiles.", "✓ Held</b><div>Nobody is left out", "<h3>One to one",
    ] {
      #expect(outcome.output.contains(words), "\(words)")
    }
    #expect(!outcome.output.contains("<script") && !outcome.output.contains("http:"))
  }

  @Test func aDesignWithoutRulesIsNotCalledTested() throws {
    let page = try scratch.run("echo 'layout grid' | gridcall review - -n 2 --screen phone").output
    #expect(page.contains("It has no rules, so nothing was tested."))
  }

  @Test func aDiffNamesTheRulesThatCameAndWent() throws {
    let outcome = try scratch.run("gridcall diff - new.call --calls 2 --format json < old.call")
    let report = try #require(JSONSerialization.jsonObject(with: Data(outcome.output.utf8)) as? [String: Any])
    #expect(outcome.status == 1 && report["same"] as? Bool == false)
    #expect(
      report["rules"] as? [String: [String]] == ["added": ["always face >= 9"], "removed": ["always tiles <= 3"]])
    #expect(try objects("cases", in: outcome.output).first?["screen"] as? String == "phone")
  }

  @Test func noDifferenceSaysWhatWasTried() throws {
    let outcome = try scratch.run("gridcall diff old.call old.call --calls 2")
    #expect(
      outcome.status == 0 && outcome.output.contains("No difference") && outcome.output.contains("2 generated calls"))
  }

  @Test(arguments: [("- new.call < /dev/null", "is empty"), ("- -", "only one file"), ("old.call", "missing")])
  func troubleIsNoDifference(arguments: String, cause: String) throws {
    let outcome = try scratch.run("gridcall diff \(arguments)")
    #expect(outcome.status == 2 && outcome.errors.contains(cause))
  }

  @Test func aNameIsNoMarkdown() throws {
    try scratch.write("a.call", "layout grid\ntarget screens=phone people=1..1")
    try scratch.write("b.call", "layout grid page-size=1\ntarget screens=phone people=1..1")
    try scratch.write("call.call", "join a name=\"<b>[x](y) @all ```\"")
    let text = try scratch.run("gridcall diff a.call b.call call.call --calls 1 --format markdown").output
    let prose = text.components(separatedBy: "\n```").enumerated().filter { $0.offset % 2 == 0 }.map(\.element).joined()
    #expect(prose.contains("&#60;b&#62;&#91;x&#93;") && !prose.contains("@all") && !prose.contains("`"))
  }

  @Test func aRuleThatBreaksInAScenarioHasNotHeld() throws {
    try scratch.write("call.call", "join a\njoin b\njoin c\nexpect pages = 2")
    let page = try scratch.run("gridcall review old.call call.call -n 1 --screen laptop --calls 1 2>&1").output
    #expect(page.contains("✗ Broken</b><div>The call has exactly 2 pages.") && page.contains("1 rule held, 2 broken"))
  }

  @Test func oneEditDoesNotHideAnother() throws {
    try scratch.write("a.call", "layout grid page-size=3\ntarget screens=phone people=1..5")
    try scratch.write("b.call", "layout grid page-size=4 bring=none\ntarget screens=phone people=1..5")
    let text = try scratch.run("gridcall diff a.call b.call --calls 2 --format markdown").output
    #expect(text.contains("+ set bring=none") && text.contains("through \"set bring=none\""), "\(text)")
  }
}
