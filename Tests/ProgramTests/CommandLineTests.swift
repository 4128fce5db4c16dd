import Foundation
import GridcallRig
import GridcallScenarios
import Testing

struct CommandLineTests {
  @Test(arguments: ["measures", "rules", "designs", "shipping"]) func aTopicFitsTheTerminal(topic: String) throws {
    let lines = try run("gridcall help \(topic)").output.split(separator: "\n")
    #expect(lines.count > 8)
    #expect(lines.filter { $0.count > 80 } == [])
    #expect(try run("gridcall --help").output.contains(topic))
  }

  @Test func theDesignInTheHelpIsOneThatHolds() throws {
    let design = "gridcall help designs | sed -n '3,7s/   .*//p'"
    #expect(try run(design + " | gridcall explore - --calls 30").errors.hasPrefix("ok"))
  }

  @Test func layoutPrintsTheContractsJSON() throws {
    let output = try run("gridcall layout --screen=375x667 --format json").output
    let tile = try #require(try objects("tiles", in: output).first)
    #expect(try json(output)["content"] as? [String: Int] == ["width": 375, "height": 667])
    #expect(try ["version", "page", "pages"].map { try json(output)[$0] as? Int } == [1, 1, 1])
    #expect(["id", "name", "role"].map { tile[$0] as? String } == ["you", "You", "grid"])
    #expect(["x", "y", "width", "height"].map { tile[$0] as? Int } == [0, 0, 375, 667])
  }

  @Test(arguments: [
    ("-n 0", 0), ("-n10000", 10_000), ("-n 40 --layout spotlight", 40), ("-n 9 --page-size 4 --page 9", 1),
  ])
  func headlessOutputIsPagedOnlyWhenAsked(options: String, count: Int) throws {
    #expect(try objects("tiles", in: run("gridcall layout --format json \(options)").output).count == count)
  }

  @Test(arguments: [
    ("layuot", "did you mean \"layout\""), ("layout --scren phone", "\"--screen\""),
    ("layout --screen phnoe", "\"phone\""),
    ("layout -n 10001", "10,000"), ("layout -n -1", "10,000"), ("layout --screen 100001x5", "100,000"),
    ("layout -n", "needs a value"),
    ("layout --shapes 0:0", "above 0"), ("layout --columns 0", "columns"), ("layout --gap nan", "gap"),
    ("layout extra", "too many"),
    ("layout --layout waterfall --padding 400", "fills a column"), ("render --terminal 0x5", "1,000"),
    ("check", "FILE"),
    ("layout --format jsno", "\"json\""), ("layout --scenario nowhere.call", "no such file"),
    ("layout --scenario .", "directory"),
    ("layout --scenario /dev/zero", "16 MB"), ("layout --at 1s", "--scenario"), ("layout --video", "gridcall render"),
    ("", "needs a terminal"), ("demo standpu", "\"standup\""), ("sweep -n 9..2", "backwards"),
    ("layout > /dev/full", "no space"),
  ])
  func refusesWithTheCause(arguments: String, cause: String) throws {
    let outcome = try run("gridcall \(arguments)")
    #expect(outcome.status == 2 && outcome.output.isEmpty)
    #expect(outcome.errors.contains(cause))
  }

  @Test(arguments: [
    "", "layout", "render", "play", "demo", "check", "compare", "sweep", "trace", "explore", "review", "diff",
  ])
  func helpWorksAtEveryLevel(command: String) throws {
    let outcome = try run("gridcall \(command) --help")
    #expect(outcome.status == 0 && outcome.output.contains("Usage: gridcall \(command)"))
  }

  @Test func helpFitsAScreen() throws { #expect(try run("gridcall --help").output.split(separator: "\n").count <= 23) }

  @Test func theManualAndTheCompletionsKnowEveryOptionOfHelp() throws {
    let help = try run(
      "for c in options settings layout render play demo check compare sweep trace explore review diff; do gridcall help $c; done"
    ).output
    let names = Set(help.matches(of: #/  (?:-., )?--([a-z-]+)/#).map(\.1))
    #expect(names.count > 30)
    for command in [
      "manual | tr -d '\\\\'", "completions bash", "completions zsh", "completions fish | sed 's/-l /--/'",
    ] {
      let text = try run("gridcall \(command)").output
      #expect(names.filter { !text.contains("--\($0)") } == [])
    }
  }

  @Test func bashCompletesCommandsOptionsAndValues() throws {
    let script = """
      source <(gridcall completions bash)
      try() { COMP_WORDS=(gridcall "$@"); COMP_CWORD=$#; _gridcall; echo "${COMPREPLY[*]}"; }
      try sw; try layout --sce; try render --format s; try --screen = ta; try demo b
      """
    #expect(try run("bash -s", input: script).output == "sweep\n--scenario\nsvg\ntablet\nbad-network\n")
  }

  @Test func aClosedPipeEndsItQuietly() throws {
    let outcome = try run("(gridcall layout -n 9000; echo $? >&2) | head -c 1")
    #expect(outcome.errors == "0\n")
  }

  @Test func theSameInputGivesTheSameBytes() throws {
    let command = "gridcall render -n 7 --shapes mixed --layout gallery --video --format svg --seed "
    #expect(try run(command + "3").output == run("LANG= LC_ALL=C " + command + "3").output)
    #expect(try run(command + "3").output != run(command + "4").output)
  }

  @Test func usersTextStaysText() throws {
    let call = #"join a name="=1+1,\"</text>&\u{1B}[2J\u{9B}" caption="<b>""#
    func output(_ arguments: String) throws -> String {
      try run("gridcall \(arguments) --layout waterfall --scenario -", input: call).output
    }

    #expect(
      try objects("tiles", in: output("layout --format json"))[1]["name"] as? String == "=1+1,\"</text>&\u{1B}[2J\u{9B}"
    )
    #expect(try output("layout --format csv").contains(#"a,"'=1+1,""</text>& [2J ",grid"#))
    #expect(try isWellFormedXML(output("layout --format svg")) && isWellFormedXML(output("render --format svg")))
    for arguments in ["layout", "layout --format json", "render", "render --format ansi"] {
      #expect(try !output(arguments).contains("\u{1B}[2J") && !output(arguments).unicodeScalars.contains("\u{9B}"))
    }
  }

  @Test(arguments: ["tour", "standup", "class", "bad-network", "scrolling"]) func demosAreOrdinaryScenarios(
    name: String
  ) throws {
    let outcome = try run("gridcall demo \(name) --print | gridcall layout --scenario - --at 10s --format json")
    #expect(try objects("tiles", in: outcome.output).count >= 4)
    #expect(try run("gridcall demo \(name) --print | grep -c ^say").status == 0 && outcome.errors == "")
  }

  @Test func theTourLastsAMinute() throws {
    #expect(try run("gridcall demo --print | gridcall compare --scenario -").output.contains(", at 1m\n"))
  }

  @Test(arguments: [
    ("layout --layout photo-wall --screen phone --padding 40 -n 3", "3 tiles have no area"),
    ("render --layout photo-wall --screen phone --columns 22", "1 tile has no area"),
    ("compare --screen phone --shapes 20:1", "photo-wall: 1 tile has no area"),
    ("sweep --layout gallery --screen phone --gap 100 -n 30..40", "first with 37 people: the gap leaves no room"),
    (
      "layout --layout gallery --inset 4",
      "--inset does not apply to gallery; it is for spotlight, waterfall, photo-wall"
    ),
    ("layout --float-size 20%", "--float-size does nothing without self=float"),
    ("sweep --layout waterfall -n 1 --page-size 4", "--page-size does not apply"),
  ])
  func whatCannotBeDoneIsSaid(arguments: String, note: String) throws {
    let outcome = try run("gridcall \(arguments)")
    #expect(outcome.status == 0 && outcome.errors.contains(note))
  }

  @Test func checkSaysWhenTheGapHadToGo() throws {
    let output = try run(
      "gridcall check - -n 36", input: "screen phone\nlayout gallery gap=100\nwait 1s\njoin a\nleave a")
    #expect(output.output.contains("note  at 1s, the gap leaves no room for 37 tiles"))
    let timed = try run("gridcall check - -n 37", input: "screen phone\nlayout gallery gap=100\nexpect pages = 1")
    #expect(timed.output.contains("note  at 0s, the gap leaves no room for 37 tiles"))
  }

  @Test(arguments: [
    "compare --inset 4", "layout --layout gallery --gap 4", "layout -n 10,000", "sweep -n 2,10,000 --screen phone",
  ])
  func whatCanBeDoneNeedsNoNote(arguments: String) throws { #expect(try run("gridcall \(arguments)").errors == "") }

  @Test(arguments: ["Package.swift", "README.md", "docs/images/grid.svg"]) func anotherKindOfFileGetsOneMessage(
    name: String
  ) throws {
    let errors = try run("gridcall check '\(Project.root)/\(name)'").errors
    #expect(errors.split(separator: "\n").count == 1 && errors.contains("not a scenario"))
  }

  @Test func aNameThatIsNotUTF8IsRefusedWithItsCause() throws {
    let outcome = try run(#"name=$(printf 'caf\351.call'); echo 'join a' > "$name"; gridcall trace "$name""#)
    #expect(outcome.status == 2 && outcome.errors.contains("is not UTF-8; if it names a file, rename that"))
  }
}
