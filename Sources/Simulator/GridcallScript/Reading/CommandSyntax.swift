import CallSeating
import GridcallSimulation
import GridcallText

/// How a command is written. This one table feeds the parser, completion, error messages and the manual.
package struct CommandSyntax: Sendable {
  /// What may be offered for one word after the name.
  enum Operand: Sendable {
    case id
    case choices([String])
    /// This word and all after it are `key=value`.
    case keys([String])
  }

  /// The first word.
  package let name: String
  /// The whole line, with placeholders.
  package let usage: String
  /// What the command does.
  package let summary: String

  let slots: [Operand]
  let parse: @Sendable (inout LineReader) throws(Problem) -> Statement

  private init(
    _ usage: String, _ summary: String, _ slots: [Operand],
    statement: @escaping @Sendable (inout LineReader) throws(Problem) -> Statement
  ) {
    name = String(usage.prefix { $0 != " " })
    self.usage = usage
    self.summary = summary
    self.slots = slots
    parse = statement
  }

  static func command(
    _ usage: String, _ summary: String, _ slots: [Operand],
    parse: @escaping @Sendable (inout LineReader) throws(Problem) -> Command
  ) -> CommandSyntax {
    CommandSyntax(usage, summary, slots) { line throws(Problem) in .command(try parse(&line)) }
  }

  static func named(_ word: String) -> CommandSyntax? { byName[word] ?? byName[word.lowercased()] }

  private static let byName: [String: CommandSyntax] = Dictionary(all.map { ($0.name, $0) }) { first, _ in first }
  private static let onOrOff: Operand = .choices(["on", "off"])
  private static let settingKeys: Operand = .keys(SettingSyntax.all.map(\.key))
  private static let failures: [String] = ["connect", "publish", "subscribe"]

  /// Every command.
  package static let all: [CommandSyntax] = people + Fact.allCases.flatMap(\.commands) + trouble + view + flow

  private static let people: [CommandSyntax] = [
    command(
      "join ID [name=TEXT] [shape=W:H] [caption=TEXT] [media=PATH] [tile=off] [rank=N] [role=NAME]",
      "someone joins; an id that is here keeps its seat; tile=off is a recorder, an agent or a viewer; higher ranks sit first",
      [.choices([]), .keys(ArrivalReader.keys)]
    ) {
      line throws(Problem) in .join(try ArrivalReader.arrival(in: &line))
    },
    command("leave ID", "a subscriber leaves", [.id]) { line throws(Problem) in .leave(try line.id()) },
    command("speak ID [level=60%]", "someone starts to speak, or changes their audio level", [.id, .keys(["level"])]) {
      line throws(Problem) in
      let id = try line.id()
      let level = try line.pair(among: [("level", ())])?.value.map(\.text).joined(separator: " ")
      return .speak(
        id,
        level: try level.map { text throws(Problem) in try Values.share(text, of: "level") } ?? Command.ordinaryLevel)
    },
    command("quiet ID", "someone stops speaking", [.id]) { line throws(Problem) in .speak(try line.id(), level: 0) },
    command("dominant ID|auto", "a server picks the speaker, until auto leaves it to the levels", [.id]) {
      line throws(Problem) in
      let id = try line.id()
      return .dominant(id.lowercased() == "auto" ? nil : id)
    },
    command(
      "camera ID[/NAME] on|off", "a camera comes on or goes off; with a name it is a further one", [.id, onOrOff]
    ) {
      line throws(Problem) in .camera(try line.newTileID(), isOn: try line.onOrOff())
    },
    command("share ID[/NAME] on|off", "a share starts or ends; its tile is ID/share, or ID/NAME", [.id, onOrOff]) {
      line throws(Problem) in .share(try line.newTileID(), isOn: try line.onOrOff())
    },
    command(
      "shape ID W:H", "a stream changes shape, as when a phone is turned",
      [.id, .choices(["16:9", "9:16", "4:3", "1:1"])]
    ) {
      line throws(Problem) in .shape(try line.id(), try Values.shape(try line.value("a shape")))
    },
  ]

  private static let trouble: [CommandSyntax] = [
    command(
      "network ID good|poor|lost", "someone's network changes",
      [.id, .choices(NetworkQuality.allCases.map(\.rawValue))]
    ) {
      line throws(Problem) in
      .network(try line.id(), try Values.choice(try line.word("good, poor or lost"), kind: "network state"))
    },
    command(
      "fail connect|publish|subscribe [ID]", "connecting, publishing, or subscribing to ID fails",
      [.choices(failures), .id]
    ) { line throws(Problem) in
      switch try Values.choice(try line.word("what fails"), kind: "step", among: failures.map { ($0, $0) }) {
      case "connect": return .failConnection
      case "publish": return .failStream(Participant.publisherID)
      default:
        let id = try line.id()
        guard id != Participant.publisherID else {
          throw Problem("you do not subscribe to yourself; write fail publish")
        }
        return .failStream(id)
      }
    },
    command("retry [ID]", "what failed for you, or for ID, now succeeds", [.id]) {
      line throws(Problem) in .retry(line.words.isEmpty ? Participant.publisherID : try line.id())
    },
  ]

  private static let view: [CommandSyntax] = [
    command("move ID SEAT", "drags a tile to a seat, counted from 1 over all pages", [.id]) {
      line throws(Problem) in
      .move(try line.id(), seat: try Values.whole(try line.word("a seat"), of: "a seat", in: 1...Limits.streams))
    },
    command("self tile|float|hide", "where your own picture goes", [.choices(SettingTable.selfView.syntax.choices)]) {
      line throws(Problem) in .set([try SettingTable.selfView.syntax.parse(try line.word("tile, float or hide"))])
    },
    command(
      "layout NAME [KEY=VALUE...]", "chooses the layout, and any settings",
      [.choices(SettingTable.layout.syntax.choices), settingKeys]
    ) {
      line throws(Problem) in
      .set([try SettingTable.layout.syntax.parse(try line.value("a name"))] + (try line.settings()))
    },
    command("set KEY=VALUE...", "changes settings; the keys are the options' names", [settingKeys]) {
      line throws(Problem) in
      guard !line.words.isEmpty else { throw line.misuse("set needs a setting") }
      return .set(try line.settings())
    },
    command(
      "bar NAME EDGE POINTS [over]", "a bar takes room at an edge, or lies over the tiles; bar NAME off removes it",
      [.choices([]), .choices(Bar.Edge.named.map(\.0) + ["off"]), .choices([]), .choices(["over"])]
    ) { line throws(Problem) in .set([try DesignLines.bar(in: &line)]) },
    command(
      "role NAME [stage=on] [whole=on] [rank=N] [count=A..B]",
      "how people with that role are shown; count is how many explore, sweep and -n cast",
      [.choices([]), .keys(RoleReader.keys)]
    ) { line throws(Problem) in .set(try RoleReader.settings(in: &line)) },
    CommandSyntax(
      "when CONDITION [and ...] then LINE",
      "a layout, set, self, bar, role or always line is in force while people, shares, pins, hands, /ROLE, width or height is so",
      [.choices(Design.Quantity.named.map(\.0))]
    ) { line throws(Problem) in try DesignLines.when(in: &line) },
    command(
      "target [screens=A,B] [people=1..N] [without=KIND,...]",
      "what the design is for, which check, explore, sweep, F and W then cover; without names what the app lacks, such as shares or further-streams",
      [.keys(TargetReader.keys)]
    ) { line throws(Problem) in .set(try TargetReader.settings(in: &line)) },
    command("screen WxH|NAME", "chooses the screen", [.choices(SettingSyntax.screen.choices)]) {
      line throws(Problem) in .set([try SettingSyntax.screen.parse(try line.value("a size or a name"))])
    },
    command("rotate", "turns the screen by a quarter", []) { _ in .rotate },
    command("page N", "turns to a page, or to the last if there are fewer", []) {
      line throws(Problem) in
      .page(try Values.page(try line.word("a number")))
    },
  ]

  private static let flow: [CommandSyntax] = [
    command("auto on|off", "starts or stops a seeded conversation", [onOrOff]) { line throws(Problem) in
      .auto(try line.onOrOff())
    },
    command("say TEXT", "a caption for whoever watches the playback; none clears it", []) {
      line throws(Problem) in .say(try line.text(of: "a caption", limit: Limits.captionLength))
    },
    CommandSyntax("wait TIME", "moves time on: 200ms, 1.5s, 2m", []) {
      line throws(Problem) in .wait(try Values.duration(try line.value("a time")))
    },
    CommandSyntax("at TIME", "waits until that moment of the call: 90s, 1:30, 1:02:03.5", []) {
      line throws(Problem) in .at(try Values.duration(try line.value("a time")))
    },
    CommandSyntax(
      "expect MEASURE [ID] = VALUE", "a rule that must hold now; also <, <=, >, >=", [.choices(Rule.subjects), .id]
    ) {
      line throws(Problem) in .rule(Rule(isLasting: false, claim: try ClaimReader.claim(in: &line)))
    },
    CommandSyntax("always MEASURE [ID] = VALUE", "a rule that must hold from here on", [.choices(Rule.subjects), .id]) {
      line throws(Problem) in .rule(Rule(isLasting: true, claim: try ClaimReader.claim(in: &line)))
    },
    CommandSyntax(
      "use NAME [rules=off]", "first in a design: it builds on that built-in one",
      [.choices(BuiltInDesign.allCases.map(\.name)), .keys(["rules"])]
    ) { line throws(Problem) in
      let design: BuiltInDesign = try Values.choice(try line.word("a built-in design"), kind: "built-in design")
      let rules = try line.pair(among: [("rules", ())])?.value.map(\.text).joined(separator: " ")
      return .use(Base(design: design, hasRules: try rules.map(Values.onOrOff) ?? true))
    },
    CommandSyntax("gridcall 1", "the format's version; optional, and first", []) {
      line throws(Problem) in
      .version(try Values.whole(try line.word("a version"), of: "the version", in: 1...1_000_000))
    },
  ]
}
