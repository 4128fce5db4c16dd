import GridcallLive
import GridcallScenarios
import GridcallScript
import Testing

struct RoleViewTests {
  @Test func aKeyGivesTheNextRoleAndTheTileAndInspectorSaySo() throws {
    var driver = try Driver(design: "use visit\n", "screen laptop; join ana; join bo")
    try driver.click(on: "ana")
    driver.type("Ti")
    #expect(driver.screen.contains("ana · clinician") && driver.screen.contains("on the stage as"), "\(driver.screen)")
    driver.type("T")
    #expect(driver.scene.tile("ana")?.person?.role == "interpreter")
    driver.type("T")
    #expect(driver.scene.stage == [])
  }

  @Test func peopleWhoWalkInAreCastAlsoInARoleThatIsTypedLater() throws {
    var driver = try Driver("layout grid")
    driver.type("aa:role host stage=on count=1\n")
    #expect(driver.scene.stage == ["p1"])
  }

  @Test func keysStopAVideoAndPutAShareAway() throws {
    var driver = try Driver(design: "use standard\n", "screen laptop; join ana; join bo; share bo on")
    driver.type("H")
    #expect(driver.scene.stage == [] && driver.screen.contains("put away"))
    try driver.click(on: "ana")
    driver.type("X")
    #expect(driver.screen.contains("you stopped video"), "\(driver.screen)")
  }

  @Test func thePanelEditsARoleOnItsOwnLine() throws {
    var driver = try Driver(
      design: "layout grid\nrole host stage=on  rank=1  # ours\n", "join a role=host; join b", rows: 60)
    driver.type("D")
    try driver.click(on: "host stage=on rank=1")
    driver.press(.enter, .backspace)
    driver.type("2 whole=on\n")
    #expect(driver.call.designText(writingBack: true) == "layout grid\nrole host stage=on rank=2 whole=on  # ours\n")
    driver.press(.delete)
    #expect(driver.call.designText(writingBack: true) == "layout grid\n# ours\n" && driver.scene.stage == [])
  }

  @Test func whatIsSeenOverABaseIsWhatTheSavedTextGives() throws {
    var driver = try Driver(design: "use class\n", "screen phone; join a; join b", rows: 80)
    driver.type(":set gap=20\n:role teacher whole=on\nD")
    try driver.click(on: "page-size  ")
    driver.press(.right)
    try driver.click(on: "controls bottom 72")
    driver.press(.delete)

    let text = driver.call.designText(writingBack: true)
    #expect(
      text
        == "use class\n\nset gap=20\n\nrole teacher whole=on\n\nwhen width < 600 then set page-size=16\n\nbar controls off\n"
    )
    #expect(try driver.scene.tiles.map(\.frame) == scene(text + "screen phone; join a; join b").tiles.map(\.frame))
    #expect(driver.call.designText(writingBack: false) == text)
  }

  @Test func aBasesRuleCannotBeDeleted() throws {
    var driver = try Driver(design: "use standard\n", "join a")
    driver.type("R")
    driver.press(.delete)
    #expect(driver.call.notice?.text == "that line belongs to standard; rules=off after use leaves out all its rules")
  }
}
