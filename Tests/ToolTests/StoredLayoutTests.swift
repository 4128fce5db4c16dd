import GridcallRig
import GridcallScenarios
import Testing

/// The layout programs and the page that were stored with a release still work.
struct StoredLayoutTests {
  func gridcall(_ arguments: String) throws -> Outcome {
    try run("cd '\(Project.root)/Tests/ProgramTests/Fixtures' && gridcall \(arguments)")
  }

  @Test(arguments: ["1.1", "1.2"]) func aLayoutProgramStillSeatsTheCall(release: String) throws {
    let outcome = try gridcall(
      "layout --scenario \(release)/call.call --layout-command 'node \(release)/program.js' --format json")
    let reasons = try objects("tiles", in: outcome.output).map { $0["reason"] as? String }
    #expect(reasons.prefix(3) == ["program", "program", "program"])
  }

  @Test func aPageStillShowsTheCall() throws {
    #expect(
      try objects("tiles", in: try gridcall("layout --scenario 1.2/call.call --app 1.2/page.html --format json").output)
        .count > 1)
  }
}
