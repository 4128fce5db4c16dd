import CallSeating
import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallLive
import GridcallPlayback
import GridcallRig
import GridcallScenarios
import GridcallScript
import GridcallSimulation
import Testing

/// Writing a design back gives the file as it is on disk, plus the user's own edits, and nothing else.
struct SavingTests {
  private static let first = """
    gridcall 1
    # Our screen.
      layout grid   gap=8  # calm
    bar controls bottom 72
    when width < 600 then set gap=6 inset=4
    always overlap = 0

    """

  /// A live view with files that exist only in memory.
  private struct Desk {
    var driver: Driver
    var disk: [String: String]

    init(_ disk: [String: String], flags: [SettingChange] = [], call: String = "screen phone; join ana") throws {
      self.disk = disk
      let opening = Opening(settings: flags, design: try Self.file("a.call", on: disk))
      let steps = opening.applied(to: try scenario(call))
      var timeline = Timeline(steps, on: Call(), isLive: true)
      timeline.seek(to: steps.duration)
      driver = Driver(LiveCall(timeline, design: opening.design), columns: 100, rows: 40)
    }

    private static func file(_ name: String, on disk: [String: String]) throws -> DesignFile {
      let text = disk[name] ?? ""
      var file = try DesignFile(name: name, text: text)
      file.path = name
      return file
    }

    var name: String { driver.call.designFile?.name ?? "" }
    var design: [String] { DesignPart.inForce(after: driver.call.timeline.scenario.steps).map(\.text) }
    var unsaved: [String] {
      driver.call.unsavedWork.flatMap { work in
        work.lines.map { $0 + (work.isInView ? "" : " (in \(work.design?.name ?? ""))") }
      }
    }

    mutating func load(_ name: String) throws { try driver.call.load(try Self.file(name, on: disk)) }

    mutating func changeOnDisk(_ change: (String) -> String) throws {
      disk[name] = change(disk[name] ?? "")
      try driver.call.reload(try Self.file(name, on: disk))
    }

    mutating func save(as newName: String? = nil) throws {
      disk[newName ?? name] = driver.call.designText(writingBack: newName == nil)
      driver.call.noteSaved(as: try Self.file(newName ?? name, on: disk))
    }
  }

  @Test func undoingALoadReturnsToTheEarlierFile() throws {
    var desk = try Desk(["a.call": Self.first, "b.call": "layout gallery\nscreen tablet\n"])
    try desk.load("b.call")
    desk.driver.type("u:set inset=2\n")
    try desk.save()
    #expect(desk.disk["b.call"] == "layout gallery\nscreen tablet\n")
    #expect(desk.disk["a.call"] == Self.first.replacing("calm\n", with: "calm\nset inset=2\n"))
    #expect(desk.driver.scene.screenText == "phone")
  }

  @Test func undoTakesBackWhatTheFileOverruledAndKeepsItsOtherChanges() throws {
    var desk = try Desk(["a.call": Self.first], call: "screen tablet")
    desk.driver.type(":set gap=3\n")
    try desk.changeOnDisk { $0.replacing("gap=8", with: "gap=9") + "always hidden = 0\n" }
    #expect(desk.driver.scene.geometry.gap == 9)
    desk.driver.type("u")
    #expect(desk.driver.scene.geometry.gap == 3)
    #expect(desk.driver.screen.contains("✓ 2 rules"))
    try desk.save()
    #expect(desk.disk["a.call"] == Self.first.replacing("gap=8", with: "gap=3") + "always hidden = 0\n")
  }

  @Test func anEditLeavesTheOtherWordsOfItsLineAsTheyWereTyped() throws {
    var desk = try Desk(["a.call": "layout  grid gap=8  min-tile=100 # gap=8\nset inset = 2 page-size=9\n"])
    desk.driver.type(":set gap=3 inset=4\n3")
    try desk.save()
    #expect(desk.disk["a.call"] == "layout  spotlight gap=3  min-tile=100 # gap=8\nset inset = 4 page-size=9\n")
  }

  @Test func undoingAFixInAFindSaysThatLeavingWouldLoseIt() throws {
    var desk = try Desk(["a.call": Self.first])
    desk.driver.call.play(found: try scenario(Self.first + "join p1; wait 1s"))
    desk.driver.type(":set inset=7\nu")
    #expect(desk.driver.call.notice?.text.hasPrefix("undone; U brings it back") == true)
    desk.driver.type("U")
    #expect(desk.unsaved == ["set inset=7"])
  }

  @Test func theScreenKeyGoesRoundTheTarget() throws {
    var desk = try Desk(["a.call": "target screens=iphone-15,laptop\n"], call: "join ana")
    let terminal = desk.driver.scene.screenText
    for screen in ["iphone-15", "laptop", terminal, "iphone-15"] {
      desk.driver.type("s")
      #expect(desk.driver.scene.screenText == screen)
    }
  }

  @Test(arguments: [
    ("inset=4", "inset=5", "< 600", "< 500", ["when width < 600 then set gap=6 inset=5"]),
    ("inset=4", "inset=5", "inset=4", "inset=5", []), ("inset=4", "inset=5", "overlap = 0", "overlap < 1%", []),
    ("overlap = 0", "overlap < 2%", "overlap = 0", "overlap < 1%", ["always overlap < 2%"]),
    ("always overlap = 0", "", "overlap = 0", "overlap < 1%", ["no always overlap = 0%"]),
    ("gap=8", "gap=3", "layout grid", "layout gallery", []),
    ("# calm", "# calm\nset scale=2", "# Our screen.", "set scale=3", ["set scale=2"]),
  ])
  func onlyEditsOfTheSameThingClash(old: String, own: String, theirOld: String, theirs: String, clashes: [String]) {
    let (base, mine) = (DesignText(Self.first), DesignText(Self.first.replacing(old, with: own)))
    var (yielding, winning) = (
      DesignText(Self.first.replacing(theirOld, with: theirs)), DesignText(Self.first.replacing(theirOld, with: theirs))
    )
    #expect(yielding.takeEdits(of: mine, since: base, winsClashes: false).map(\.text) == clashes)
    winning.takeEdits(of: mine, since: base, winsClashes: true)
    #expect(clashes.isEmpty ? yielding == winning : winning.parts.count == mine.parts.count)
    #expect(mine.edits(since: base).compactMap(\.new).allSatisfy(winning.parts.contains))
  }

  @Test func aRuleThatIsMendedInAFindIsMendedInTheFile() throws {
    let text = "target people=2..12\nalways face >= 150  # ours\n"
    var desk = try Desk(["a.call": text])
    desk.driver.call.play(found: try scenario(text + "join p1; wait 1s"))
    desk.driver.press(.character("R"), .enter, .backspace, .backspace, .backspace)
    desk.driver.type("60\n")
    try desk.save()
    #expect(desk.disk["a.call"] == text.replacing("150", with: "60"))
  }

  @Test func aRuleAboutAPersonHoldsTheFirstQuitUp() throws {
    var driver = try Driver()
    driver.type(":join ana\n:always visible ana\nq")
    #expect(driver.call.requests == [] && driver.screen.contains("only this call holds always visible ana"))
    #expect(driver.call.unsavedWork.map(\.lines) == [["always visible ana"]])
    driver.call.noteCallSaved()
    #expect(driver.call.unsavedWork.isEmpty)
  }

  @Test func unsavedWorkComesBackOnTopOfAFileThatHasChanged() throws {
    var desk = try Desk(["a.call": Self.first])
    desk.driver.type(":set gap=3\n:bar controls off\n:always hidden = 0\nD")
    try desk.driver.click(on: "inset      ")
    desk.driver.press(.right)
    let kept = try #require(desk.driver.call.unsavedWork.first).text
    var next = try Desk(["a.call": Self.first + "set scale=2\n"])
    #expect(try next.driver.call.recover(try UnsavedWork(text: kept)))
    try desk.save()
    try next.save()
    #expect(next.disk["a.call"] == desk.disk["a.call"].map { $0 + "set scale=2\n" })
  }

  @Test func editsToADesignThatWasLeftAreStillUnsaved() throws {
    var desk = try Desk(["a.call": Self.first, "b.call": "layout gallery\n"])
    desk.driver.type(":set inset=3\n")
    try desk.load("b.call")
    #expect(desk.unsaved == ["set inset=3 (in a.call)"])
    desk.driver.type("u")
    try desk.save()
    desk.driver.type("U")
    #expect(desk.unsaved == [])
  }

  @Test func editsMadeInAFindSurviveOpeningAnotherDesignThere() throws {
    var desk = try Desk(["a.call": Self.first, "b.call": "layout gallery\n"])
    desk.driver.call.play(found: try scenario(Self.first + "join p1; wait 1s"))
    desk.driver.type(":set inset=7\n")
    try desk.load("b.call")
    try desk.save()
    desk.driver.type("uu")
    try desk.save()
    #expect(desk.disk["a.call"] == Self.first.replacing("calm\n", with: "calm\nset inset=7\n"))
  }

  @Test func whatIsInForceButLeftOutIsNamed() throws {
    var desk = try Desk(
      ["a.call": Self.first], flags: [try SettingTable.gap.syntax.parse("20")],
      call: "bar title top 20; join ana; always hidden = 0")
    desk.driver.type(":set safe-area=60,0,40,0\n:always visible ana\n")
    try desk.save()
    #expect(desk.disk["a.call"] == Self.first)
    #expect(
      desk.driver.call.notice?.text
        == "saved a.call; in force but left out: --gap 20, bar title top 20, always hidden = 0, always visible ana "
        + "and set safe-area=60,0,40,0")
  }

  @Test func aWhenLineKeepsTheSettingThatAFlagOverrules() throws {
    var desk = try Desk(["a.call": Self.first], flags: [try SettingTable.gap.syntax.parse("20")])
    desk.driver.type("D")
    try desk.driver.click(on: "inset      ")
    desk.driver.press(.right)
    try desk.save()
    #expect(desk.disk["a.call"] == Self.first.replacing("inset=4", with: "inset=6"))
  }

  @Test func aNewNameGetsTheDesignAsItStands() throws {
    var desk = try Desk(["a.call": Self.first], call: "screen phone; bar title top 20")
    desk.driver.type(":set inset=2\n")
    try desk.save(as: "c.call")
    #expect(desk.disk["a.call"] == Self.first)
    #expect(desk.driver.call.notice?.text.hasPrefix("saved c.call, with bar title top 20 written in") == true)
    desk.driver.type("u")
    #expect(desk.unsaved == ["no set inset=2"])
    try desk.save()
    #expect(desk.disk["c.call"] == Self.first.replacing("bar controls", with: "bar title top 20\nbar controls"))
  }

  @Test(arguments: ["\r\n", "\r"], [true, false]) func aFileKeepsItsForm(ending: String, endsInBreak: Bool) throws {
    func dressed(_ text: String) -> String {
      "\u{FEFF}" + text.dropLast(endsInBreak ? 0 : 1).replacing("\n", with: ending)
    }
    var desk = try Desk(["a.call": dressed(Self.first)])
    desk.driver.type(":always hidden = 0\n")
    try desk.save()
    #expect(desk.disk["a.call"] == dressed(Self.first + "always hidden = 0\n"))
  }

  @Test func controlSAsksForANameOnlyTheFirstTime() throws {
    var driver = try Driver()
    driver.type("7")
    #expect(!driver.screen.contains("^S save"))
    driver.type(":always hidden = 0\n")
    driver.press(.escape)
    try driver.click(on: "^S save")
    driver.type("app.call\n")
    #expect(driver.call.requests == [.saveDesign(path: "app.call", replaces: false)])

    var desk = try Desk(["a.call": Self.first])
    desk.driver.press(.control("s"))
    #expect(desk.driver.call.requests == [.saveDesign(path: nil, replaces: true)])
  }

  @Test func editsMadeWhileAFindPlaysComeBackOnceSaved() throws {
    var desk = try Desk(["a.call": Self.first])
    desk.driver.call.play(found: try scenario(Self.first + "join p1; wait 1s"))
    desk.driver.type(":set inset=2\n")
    try desk.save()
    desk.driver.type("u")
    #expect(desk.driver.ids == "you ana")
    #expect(desk.design.contains("set inset=2"))
    #expect(desk.unsaved == [])
  }

  /// The user, the other editor, a flag and a scenario each have settings and rules of their own, so the right file is
  /// known without merging anything: the other editor's lines as they last were, and the user's as they now stand.
  @Test(arguments: Project.seeds(30)) func theRuleHoldsOnGeneratedSequences(seed: Int) throws {
    var dice = Dice(seed: seed)
    let flags = dice.pick([[], [try SettingTable.gap.syntax.parse("20")]])
    var desk = try Desk(
      ["a.call": Self.first], flags: flags,
      call: "screen phone; bar scenic top 9; join ana")
    func isUsers(_ line: some StringProtocol) -> Bool { line.contains("page-size") || line.contains("tiles") }
    func lines(_ text: String?) -> [String] { (text ?? "").split(whereSeparator: \.isNewline).map(String.init) }

    // What the user has typed into which file, with a history of its own.
    typealias Edits = (name: String, lines: [String: String])
    var edits: Edits = ("a.call", [:])
    var (past, future): ([Edits], [Edits]) = ([], [])
    func act(_ change: (inout Edits) -> Void) {
      past.append(edits)
      future = []
      change(&edits)
    }

    for step in 1...40 {
      switch dice.int(0...9) {
      case 0, 1:
        let line = "set page-size=\(step)"
        desk.driver.type(":\(line)\n")
        act { $0.lines["size"] = line }
      case 2:
        let line = dice.pick(["always tiles < \(step + 50)", "when people > \(step) then set page-size=4"])
        desk.driver.type(":\(line)\n")
        act { $0.lines[line] = line }
      case 3:
        desk.driver.type("a")
        act { _ in }
      case 4:
        let line = dice.pick(["always pages < \(step + 50)", "set speaker-gap=\(step)ms", "bar b\(step) top 1"])
        try desk.changeOnDisk { $0 + line + "  # theirs\n" }
      case 5:
        let name = "b\(step).call"
        desk.disk[name] = "# Another.\r\nlayout gallery\r\n"
        try desk.load(name)
        act { $0 = (name, [:]) }
      case 6, 7:
        desk.driver.type("u")
        if let earlier = past.popLast() { (future, edits) = (future + [edits], earlier) }
      case 8:
        desk.driver.type("U")
        if let later = future.popLast() { (past, edits) = (past + [edits], later) }
      default:
        let before = desk.disk
        // Edits to a design that was open earlier are named too, and are not this file's to save.
        func unsavedHere() -> [String] { desk.unsaved.filter { !$0.contains(" (in ") } }
        let hadEdits = !unsavedHere().isEmpty
        try desk.save()
        #expect(desk.disk.filter { $0.key != edits.name } == before.filter { $0.key != edits.name })
        #expect(
          lines(desk.disk[edits.name]).filter { !isUsers($0) } == lines(before[edits.name]).filter { !isUsers($0) })
        #expect(Set(lines(desk.disk[edits.name]).filter(isUsers)) == Set(edits.lines.values))
        #expect(hadEdits == (desk.disk != before))
        #expect(unsavedHere() == [])
      }

      #expect(desk.name == edits.name)
      let inForce = Set(desk.design)
      let draft = try designFile(desk.driver.call.designText(writingBack: true))
      for item in DesignPart.inForce(after: draft.steps) where !item.text.contains("gap=") || item.key == "speaker-gap"
      {
        #expect(inForce.contains(item.text), "step \(step)")
      }
      #expect(inForce.filter(isUsers) == Set(edits.lines.values), "step \(step)")
    }
  }

  /// However a file is laid out, what is written over it reads back as the design that was wanted.
  @Test func whatIsWrittenReadsBackAsTheSameDesign() throws {
    var dice = Dice(seed: 11)
    func someLines() -> String {
      let shift = dice.int(0...3)
      return (0..<dice.int(0...9)).map { number in
        dice.pick([
          "set gap=\(dice.int(1...2)) seed=2", "layout grid inset=\(dice.int(1...2))", "# note", "",
          "bar b\((number + shift) % 9) \(dice.pick(["top 1", "top 2", "off"]))",
          "bar b\((number + shift) % 9) left 3 # side", "when people > \(dice.int(1...3)) then set gap=1",
          "always tiles < \(dice.int(1...3))", "target people=1..\(dice.int(2...3))", "target screens=pip people=2..4",
        ]) + "\n"
      }.joined()
    }
    for _ in 0..<1500 {
      let (old, wanted) = (someLines(), DesignText(someLines()))
      var edited = DesignText(old)
      for edit in wanted.edits(since: edited) { edited.make(edit) }
      let text = edited.description
      #expect(DesignText(text).edits(since: wanted) == [], "\(old)--\n\(text)--\n\(wanted)")
      #expect(text.count { $0 == "#" } == old.count { $0 == "#" })
    }
  }

  @Test func aMendInAFindHoldsFromItsStart() throws {
    let text = "layout grid\nalways face >= 200\n"
    var desk = try Desk(["a.call": text])
    desk.driver.call.play(found: try scenario(text + "screen phone;" + joins("a b c d e f g h") + "wait 1s"))
    #expect(!desk.driver.call.timeline.run.breaches.isEmpty)
    desk.driver.type(":set min-tile=200\n")
    #expect(desk.driver.call.timeline.run.breaches.isEmpty)
  }

  @Test func aChangeToAFlagShowsWhatTheFileWillGive() throws {
    var desk = try Desk(["a.call": Self.first], flags: [SettingTable.gap(20)])
    desk.driver.type(":set gap=10\n")
    #expect(desk.driver.scene.geometry.gap == 6)
  }

  @Test func aRuleAboutAPersonIsNotForgottenWhileAFindIsPlayed() throws {
    var desk = try Desk(["a.call": Self.first])
    desk.driver.type(":always visible ana\n")
    desk.driver.call.play(found: try scenario(Self.first + "join p1"))
    #expect(desk.unsaved == ["always visible ana"])
  }

  @Test func editsToDifferentSettingsOfOneWhenLineDoNotClash() throws {
    var desk = try Desk(["a.call": Self.first])
    desk.driver.type("D")
    try desk.driver.click(on: " gap               6")
    desk.driver.press(.right)
    try desk.changeOnDisk { $0.replacing("inset=4", with: "inset=2") }
    try desk.save()
    #expect(desk.disk["a.call"] == Self.first.replacing("gap=6 inset=4", with: "gap=8 inset=2"))
  }

  @Test func aFileThatHasChangedSinceOverrulesWhatIsRecovered() throws {
    var desk = try Desk(["a.call": Self.first.replacing("gap=8", with: "gap=30")])
    _ = try desk.driver.call.recover(try UnsavedWork(text: "no set gap=8\nset gap=12\nset direction=rtl\n"))
    #expect(
      desk.unsaved == ["set direction=rtl"]
        && desk.driver.call.notice?.text.contains("overrules your set gap=12") == true)
    desk.driver.type("u")
    #expect(desk.unsaved == ["set gap=12", "set direction=rtl"])
  }
}
