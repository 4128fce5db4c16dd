import CallSeating
import GridcallCall
import GridcallScenarios
import GridcallScript
import GridcallSimulation
import Testing

@testable import GridcallChecking

struct RoleTests {
  let lesson = "screen laptop; layout grid; role teacher stage=on; role signer stage=on whole=on;"

  func faults(_ text: String) -> [String] {
    do {
      _ = try ScenarioFile(name: "a", text: text.replacing(";", with: "\n")).scenario(
        under: Opening(), hasOwnLayout: false)
      return []
    } catch { return error.lines }
  }

  func verdicts(_ text: String) throws -> [Verdict] {
    let (call, steps) = (try scenario(text), try scenario(text).steps)
    var run = Run(Call(), isMeasured: true)
    try run.play(call)
    return run.verdicts(of: steps)
  }

  @Test func noViewerCanTakeARoleOffTheStage() throws {
    let call = lesson + "join a; join t role=teacher; join b;"
    #expect(try scene(call + "pin t; unpin t").stage == ["t"])
    #expect(try scene(call + "pin a").stage == ["t", "a"])
    #expect(try scene(call + "pin a; assign t none").stage == ["a"])
  }

  @Test func holdersSitInTheSameOrderHoweverTheyCame() throws {
    for arrivals in [
      "join z role=signer; join b role=teacher; join a role=teacher",
      "join a; join z; join b; assign b teacher; assign z signer; assign a teacher",
    ] {
      #expect(try scene(lesson + "set seats=steady;" + arrivals).stage == ["a", "b", "z"])
    }
  }

  @Test func someoneWhoRejoinsInARoleIsWholeAgain() throws {
    let tile = try scene(lesson + "screen phone; join s role=signer; join a; leave s; wait 2m; join s role=signer")
      .tile("s")
    #expect(tile?.role == .stage && tile?.placed.placement.lostShare == 0)
  }

  @Test func yourOwnRoleTakesNoStageUnlessTheDesignSaysSo() throws {
    let call = lesson + "join a; assign you teacher;"
    #expect(try scene(call).stage == [])
    #expect(try scene(call + "set self-stage=on").stage == ["you"])
    #expect(try verdicts(call + "always visible /teacher") == [.untested("nobody else had the role teacher")])
  }

  @Test func aRoleThatTheDesignDoesNotNameChangesNothing() throws {
    #expect(
      try scene(lesson + "join a role=guest; join b").tiles.map(\.frame)
        == scene(lesson + "join a; join b").tiles.map(\.frame))
  }

  @Test func aWhenChangesOnlyWhatItNamesOfARole() throws {
    let call = lesson + "when shares >= 1 then role signer stage=off; join s role=signer; join a; share a on"
    #expect(try scene(call).stage == ["a/share"])
    #expect(try scene(call).tile("s")?.placed.item.isWhole == true)
  }

  @Test(arguments: [
    ("join t role=teacher; join a; always face /teacher >= 500", true),
    ("join t role=teacher; join u role=teacher; join a; always face /teacher >= 800", false),
    ("join a; join b; pin a; always face /pinned >= 500", true),
    ("set page-size=2 bring=none; join a; join b; hand b on; hand a on; always visible /hand", false),
    ("set page-size=2 bring=hand; join a; join b; hand b on; hand a on; always visible /hand", true),
    ("when hands >= 1 then self hide; join a; hand a on; expect tiles = 1", true),
    ("when /teacher = 0 then self hide; join t role=teacher; expect tiles = 2; leave t; expect tiles = 0", true),
    ("join t role=teacher; join a; pin a; when staged = 2 then always tiles = 1", false),
  ])
  func rulesAndConditionsNameRolesPinsAndHands(call: String, holds: Bool) throws {
    let tally = Tally(try verdicts(lesson + call))
    #expect(tally.untested == 0 && tally.isPass == holds)
  }

  @Test(arguments: [
    ("role speaker stage=on", "a:1: a role cannot be called \"speaker\""),
    ("join a; assign a Share", "a:2: a role cannot be called"),
    ("role stage=on", "a:1: role needs a name"),
    ("use standart", "did you mean \"standard\"?"),
    ("set gap=2; use standard", "a:2: use must come before every other line"),
    ("target people=2..4; role host count=5", "a:2: count=5 of host is more than the target's 4 people"),
    ("target people=2..4; role a count=3; role b count=2", "a:3: count=2 of b, with the roles before it, is more"),
    ("use panel; target people=1..1", "a:2: count=2..4 of host"),
    ("role teacher; always visible /teachr", "a:2: no role \"/teachr\"; did you mean \"/teacher\"?"),
    ("when /host >= 1 then self hide", "a:1: no role \"/host\""),
    ("when people > 2 then role host count=2", "a:1: a when cannot set a role's count"),
    ("receive you off", "a:1: you do not receive your own video"),
  ])
  func aFaultIsRefusedWithItsLine(text: String, message: String) {
    #expect(faults(text).count == 1 && faults(text)[0].contains(message), "\(faults(text))")
  }

  @Test func onlyMadeUpPeopleAreCast() throws {
    func roles(count: Int, _ call: String = "") throws -> [String] {
      let opening = Opening(
        design: try designFile("role a count=1..2\nrole b count=1"), people: (1...count).map { Arrival(id: "p\($0)") })
      let recording = try Recording.text(of: opening.applied(to: try scenario(call))) { $0 }
      return try played(recording).run.call.session.world.all.map { $0.role?.text ?? "-" }
    }
    #expect(try roles(count: 4) == ["-", "a", "b", "a", "-"])
    #expect(try roles(count: 1, "join x") == ["-", "a", "-"])
    #expect(try roles(count: 2, "join x role=b") == ["-", "-", "-", "b"])
  }

  @Test func aPlainLineReplacesItsSettingInTheBaseAltogether() throws {
    #expect(try scene("use standard; screen phone").geometry.gap == 4)
    #expect(try scene("use standard; set gap=20; screen phone").geometry.gap == 20)
    #expect(try scene("use standard; when width < 500 then set gap=1; screen phone").geometry.gap == 1)
    #expect(try scene("use standard; bar controls off; screen phone-landscape").geometry.bars.isEmpty)
    #expect(try scene("use class; role teacher rank=2; join t role=teacher").stage == ["t"])
  }

  @Test func aBaseBringsItsRulesAndARecordingHoldsWhatItStoodFor() throws {
    #expect(try scenario("use standard").ruleCount == scenario(BuiltInDesign.standard.text).ruleCount)
    #expect(try scenario("use class rules=off; always tiles >= 1").ruleCount == 1)

    let call = try scenario("use visit; screen ipad; join c role=clinician; join i role=interpreter")
    let recording = try Recording.text(of: call) { $0 }
    #expect(!recording.contains("use "))
    #expect(try scenario(recording).steps.map(\.action) == call.steps.map(\.action))
    #expect(Set(call.rules.map { $0.origin.file(scenario: "a", design: "") }) == ["standard", "visit"])
  }

  @Test func aFindNamesItsPeopleByRole() throws {
    let screen = try SettingSyntax.screen.parse("phone")
    let design = try designFile("layout grid\nrole host stage=on count=0..2\nalways face /host >= 380")
    let player = try TrialPlayer(
      [Opening(settings: [screen], design: design).applied(to: Scenario())], on: Call(),
      in: Scope(screens: .only([screen]), people: 1...6))
    var exploration = Exploration(by: player)
    for number in 0..<20 where !exploration.isOver { try exploration.take(try player.trial(number)) }
    let find = try #require(exploration.finds.first).scenario
    #expect(find.contains(#/join host\d?\s/#))
    #expect(Tally(try verdicts(find)).broken == 1, "\(find)")
  }

  @Test func aClassOfThirtyHasLargeSlidesAndALargeTeacher() throws {
    let pupils = (1...28).map { "join p\($0);" }.joined()
    let screen = try scene("use class; screen laptop; join t role=teacher;" + pupils + "share t on")
    let (slides, teacher) = (try #require(screen.tile("t/share")), try #require(screen.tile("t")))
    #expect(slides.frame.width >= 920 && teacher.placed.face >= 240)
    #expect(abs(slides.frame.height - teacher.frame.height) < 1)
  }

  @Test(arguments: [
    ("use class; join t role=teacher; join a; share t on; speak t; wait 2s; screen pip", "t/share"),
    ("use class; screen pip; join t role=teacher; join a; speak t; wait 2s; share t on", "t/share"),
    ("use class; screen pip; join t role=teacher; join a; pin a", "a"),
    ("use visit; screen pip; join a; join b; dominant a; join i role=interpreter; pin a; leave i; leave a", "b"),
    ("use standard; join a; join b; speak b; wait 2s; quiet b; speak you; wait 3s; screen pip", "b"),
    ("use visit; assign you clinician; join i role=interpreter; join p; screen pip; speak p; wait 2s", "p"),
  ])
  func aWindowWithOnePictureShowsWhatMattersMost(call: String, shown: String) throws {
    #expect(try seats(call) == shown)
  }
}
