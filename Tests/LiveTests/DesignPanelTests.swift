import GridcallCanvas
import GridcallLive
import GridcallRig
import GridcallScenarios
import GridcallScript
import Testing

struct DesignPanelTests {
  static let design = """
    gridcall 1
    # Our screen.
    layout grid gap=8  # calm
    bar controls bottom 72

    # Phones.
    when width < 600 then set inset=4
    when people <= 2 then self float
    always overlap = 0

    """

  private func opened(_ call: String = "screen phone;" + joins("a b c")) throws -> Driver {
    var driver = try Driver(design: Self.design, call)
    driver.type("D")
    return driver
  }

  private func row(_ name: String, in driver: inout Driver) -> [String] {
    let line = driver.canvas.lines.first { $0.contains("│ \(name) ") || $0.contains("│▸\(name) ") } ?? ""
    return line.split(separator: "│").last?.split(separator: " ").dropFirst().map(String.init) ?? []
  }

  @Test func aSettingShowsItsValueAndItsSource() throws {
    var driver = try opened()
    driver.type(":set direction=rtl\n")
    #expect(row("gap", in: &driver) == ["8", "file"])
    #expect(row("inset", in: &driver) == ["4", "when"])
    #expect(row("max-crop", in: &driver) == ["44%", "default"])
    #expect(row("direction", in: &driver) == ["rtl", "key"])
    #expect(row("padding", in: &driver) == [])
  }

  @Test func theArrowsChangeASettingWhereItIsDecided() throws {
    var driver = try opened()
    try driver.click(on: "inset      ")
    driver.press(.right)
    #expect(row("inset", in: &driver) == ["6", "when"])
    try driver.click(on: " gap               8")
    driver.press(.left)
    #expect(row("gap", in: &driver) == ["6", "key"], "\(driver.screen)")
    let expected = Self.design.replacing("inset=4", with: "inset=6").replacing("gap=8", with: "gap=6")
    #expect(driver.call.designText(writingBack: true) == expected)
  }

  @Test func linesAreAddedEditedAndDeleted() throws {
    var driver = try opened()
    try driver.click(on: "+ add a bar")
    driver.type("\ntitle top 40\n")
    try driver.click(on: "controls bottom 72")
    driver.press(.enter, .backspace, .backspace)
    driver.type("90\n")
    try driver.click(on: "people <= 2")
    driver.press(.delete)

    let expected = Self.design.replacing("bottom 72", with: "bottom 90\nbar title top 40")
    #expect(
      driver.call.designText(writingBack: true) == expected.replacing("when people <= 2 then self float\n", with: ""))
    driver.type("uuu")
    #expect(driver.call.designText(writingBack: true) == Self.design)
  }

  @Test func whatIsSavedGivesTheSameCall() throws {
    var dice = Dice(seed: 3)
    for _ in 0..<8 {
      let call = "screen phone; share you on;" + joins("a b c d e")
      var driver = try opened(call)
      for _ in 0..<40 { driver.press(dice.pick([.down, .down, .down, .up, .left, .right, .right, .delete])) }
      var again = try Driver(design: driver.call.designText(writingBack: true), call)
      #expect(again.call.designText(writingBack: true) == driver.call.designText(writingBack: true))
      #expect(again.scene.geometry == driver.scene.geometry)
      #expect(driver.call.designText(writingBack: true).contains("# Our screen."))
      #expect(driver.call.designText(writingBack: true).contains("# calm"))
    }
  }

  @Test func aReloadKeepsThePeopleAndWhatIsUnsavedInItsPlace() throws {
    var driver = try opened()
    try driver.click(on: "inset      ")
    driver.press(.right)
    let edited = Self.design.replacing("gap=8", with: "gap=20")
    try driver.call.reload(try designFile(edited))
    #expect(driver.ids == "you a b c")
    #expect(driver.call.designText(writingBack: true) == edited.replacing("inset=4", with: "inset=6"))
  }

  @Test func aReloadThatOverrulesAChangeSaysSo() throws {
    var driver = try opened()
    driver.type(":set gap=12\n")
    try driver.call.reload(try designFile(Self.design.replacing("gap=8", with: "gap=20")))
    #expect(driver.screen.contains("overrules your set gap=12"))
    driver.type("u")
    #expect(driver.scene.geometry.gap == 12)
  }

  @Test func aSettingThatIsNamedTwiceChangesOnlyWhereItCounts() throws {
    var driver = try Driver(design: "gridcall 1\nlayout grid gap=8\nset gap=10\n")
    driver.type(":set gap=12\n")
    #expect(driver.call.designText(writingBack: true) == "gridcall 1\nlayout grid gap=8\nset gap=12\n")
  }

  @Test func unsavedChangesHoldTheFirstQuitUp() throws {
    var driver = try opened()
    driver.press(.right)
    driver.type("q")
    #expect(driver.call.requests == [])
    #expect(driver.screen.contains("1 unsaved change"))
    driver.type("q")
    #expect(driver.call.requests == [.quit])
  }

  @Test func aRuleThatFailsIsKeptAsATarget() throws {
    var driver = try Driver(design: Self.design, "screen phone; join a name=\"Ana Lima\" shape=9:16; join b")
    driver.type(":always smallest >= 2000\nR")
    #expect(driver.screen.contains("1 broken, 1 holds"))
    #expect(driver.screen.contains("▸✗ smallest >= 2000"))
    #expect(driver.screen.contains("╍"))
    #expect(driver.call.designText(writingBack: true).hasSuffix("always smallest >= 2000\n"))
  }

  @Test(arguments: [
    (":when people < 3 then \t", "layout  set  self  bar  role  always"), (":help bar\n", "bar NAME EDGE POINTS"),
    (":people 7\n", "7 people"), (":people 7\n:people 2\n", "2 people"), ("aauuU", "2 people"),
    ("auaU", "nothing to redo"),
  ])
  func thePromptAnswers(keys: String, words: String) throws {
    var driver = try Driver()
    driver.type(keys)
    #expect(driver.screen.contains(words))
  }
}
