import CallLayout
import CallSeating
import Foundation
import GridcallRig
import GridcallScript
import GridcallSimulation
import Testing

/// The web package as an app gets it: packed, and installed in a folder of its own.
struct WebTests {
  struct State: Decodable, Equatable {
    let words: [String]
    let numbers: [Double]
  }

  /// Designs go through `export`, so this also holds that to every setting.
  @Test func generatedCallsGiveTheSameTilesInSwiftAndOnTheWeb() throws {
    let project = try WebProject.make()
    var calls: [String] = []
    var wanted: [State] = []
    for seed in 0..<30 {
      var dice = Dice(seed: seed + 1)
      let text = seed < BuiltInDesign.allCases.count ? BuiltInDesign.allCases[seed].text : dice.designText()
      let exported = try project.run("gridcall export - --format json", input: text)
      try #require(exported.status == 0, "\(exported.errors)")

      var settings = CallSettings()
      for setting in ScenarioFile(name: "design", text: text).written.openingSettings { setting.apply(&settings) }
      var grid = CallGrid(local: "you", design: settings.design, screen: LayoutSize(width: 820, height: 700))
      var time = 0.0
      let steps = (0..<150).map { _ in
        time += dice.pick([0, 0.1, 0.75, 2])
        let step = dice.step(on: &grid, at: time)
        wanted.append(state(of: &grid))
        return #"{"time": \#(time)\#(step)}"#
      }
      calls.append(
        #"{"design": \#(exported.output), "screen": {"width": 820, "height": 700}, "steps": [\#(steps.joined(separator: ","))]}"#
      )
    }

    try project.write("calls.json", "[\(calls.joined(separator: ","))]")
    let outcome = try project.run("node replay.js")
    let got = try outcome.output.split(separator: "\n").map {
      try JSONDecoder().decode(State.self, from: Data($0.utf8))
    }
    try #require(got.count == wanted.count, "\(outcome.errors)")
    let difference = got.indices.first { got[$0] != wanted[$0] }
    #expect(difference == nil, "\(difference.map { "\(got[$0]) is not \(wanted[$0])" } ?? "")")
  }

  func state(of grid: inout CallGrid<String>) -> State {
    func box(_ rect: LayoutRect) -> [Double] { [rect.x, rect.y, rect.width, rect.height] }
    let changes = grid.takeChanges()
    var words =
      grid.tiles.map {
        "\($0.id.text) \($0.role.name) \($0.reason.name) \($0.isCameraOn) \($0.isMuted) \($0.isHandRaised) \($0.isPinned)"
          + " \($0.ownerRole?.text ?? "") \($0.isPutAway) \($0.isReceived)"
      } + [grid.designInForce.layout.name] + grid.bars.map(\.bar.name)
    words +=
      [
        grid.wants.map { "\($0.id.text) \($0.width)x\($0.height)" }.joined(separator: ","), grid.speaker ?? "nobody",
        grid.hands.joined(separator: ","),
      ]
      + [changes.entered, changes.left, changes.moved].map { $0.map(\.text).joined(separator: ",") }

    var numbers = grid.tiles.flatMap { box($0.frame) + box($0.picture.frame) + [$0.picture.lostShare, Double($0.z)] }
    numbers += grid.bars.flatMap { box($0.frame) } + (grid.more.map { [Double($0.count)] + box($0.frame) } ?? [])
    numbers += [
      grid.contentSize.width, grid.contentSize.height, Double(grid.page), Double(grid.pageCount),
      grid.nextDeadline ?? 0, grid.wantsDeadline ?? 0,
    ]
    numbers += [Double(grid.page(of: .camera("g1")) ?? -1), grid.isSpeaking("g1") ? 1 : 0]
    let pair = [LayoutItem(tag: 0), LayoutItem(shape: StreamShape(width: 3, height: 4), isFeatured: true, tag: 1)]
    let geometry = Geometry(grid.design.inForce(for: Situation(people: 2, screen: grid.screen)), on: grid.screen)
    return State(words: words, numbers: numbers + geometry.frames(of: pair, captionHeights: { [25, 25] }).flatMap(box))
  }

  @Test func theManualsExampleRuns() throws {
    let project = try WebProject.make()
    let blocks = try String(contentsOfFile: Project.root + "/docs/web.md", encoding: .utf8).components(
      separatedBy: "```")
    func body(_ index: Int) -> String { String(blocks[index].drop { $0 != "\n" }.dropFirst()) }
    try project.write("app.js", body(1))
    #expect(try project.run("node app.js").output == body(3))
  }

  @Test func errorsAreNamedAndMemoryIsFlat() throws {
    let outcome = try WebProject.make().run("node --expose-gc contract.js")
    #expect(outcome.output == "ok\n", "\(outcome.errors)")
  }

  @Test func theTypesAcceptAnExportedDesignAndRefuseAMistake() throws {
    let project = try WebProject.make()
    try project.write(
      "app.ts",
      """
      import { load } from "gridcall";
      import "gridcall/element";
      import design from "./design.js";

      const listen = () => document.querySelector("call-grid")?.addEventListener("wants", ({ detail }) => detail[0].width);
      const { CallGrid } = await load();
      const grid = new CallGrid({ local: "you", design, screen: { width: 390, height: 844 } });
      grid.apply({ type: "joined", id: "ana" });
      // @ts-expect-error
      const wrong = () => grid.apply({ type: "level", id: "ana" });
      console.log(grid.tiles.map((tile) => tile.role).join());
      """)
    let outcome = try project.run(
      "gridcall export meeting --format ts > design.ts && tsc --strict --target es2022 --module node16 app.ts && node app.js"
    )
    #expect(outcome.output == "float,grid\n", "\(outcome.errors)")
  }
}

extension Dice {
  /// Two lines of every setting that a design has, a `when` for some of them, and some bars.
  fileprivate mutating func designText() -> String {
    let values = [
      "page-size": ["default", "3", "6"], "min-tile": ["default", "200x120"], "gap": ["0", "6.5"],
      "columns": ["default", "3"],
      "padding": ["default", "2"], "inset": ["0", "8"], "float-size": ["default", "27.5%"], "scale": ["none", "2.625"],
      "bring": ["none", "speaker", "share,hand", "speaker,pin,sharer"], "speaker-delay": ["default", "300ms"],
      "speaker-hold": ["default", "1.5s"], "speaker-barge": ["2s"], "speaker-threshold": ["0%", "50%"],
      "speaker-gap": ["0s", "200ms"], "stage-size": ["80%", "60%"], "share-size": ["default", "50%"],
      "stage-speakers": ["default", "0", "2"],
    ]
    let rows = SettingSyntax.all.filter { !["screen", "safe-area", "shapes", "seed"].contains($0.key) }
    func pair(_ row: SettingSyntax) -> String { "\(row.key)=\(pick(values[row.key] ?? row.choices))" }
    let conditions = [
      "people <= 3", "people > 6", "shares >= 1 and width < 800", "pins = 1", "height < 500", "/host >= 2", "hands > 0",
    ]
    return
      ([
        "set " + rows.map(pair).joined(separator: " "), "bar a \(pick(["top", "left"])) 33.3",
        "bar \"b c\" bottom 40 over", "role host stage=on count=2", "role hôte rank=1 whole=on",
      ]
      + (0..<4).map { _ in
        "when \(pick(conditions)) then "
          + pick([
            "set \(pair(pick(rows)))", "layout gallery", "bar a off", "bar d right 50", "role host stage=off",
            "role hôte stage=on",
          ])
      })
      .joined(separator: "\n")
  }

  /// Does something to a grid, and returns the fields that say the same to `replay.js`.
  fileprivate mutating func step(on grid: inout CallGrid<String>, at time: Double) -> String {
    let id = pick(["you"] + (1...9).map { "g\($0)" })
    let tile = TileID(pick([id, id, id + "/share", id + "/board"]))
    let (isOn, page, level) = (int(0...1) == 0, int(0...2), pick([0, 0.4, 0.9]))
    let (width, height) = pick([(16.0, 9.0), (720, 1280), (4, 3), (0, 0)])
    let (shape, size) = (
      StreamShape(width: width, height: height), #""shape": {"width": \#(width), "height": \#(height)}"#
    )
    let (who, on) = (#""id": "\#(id)""#, #""on": \#(isOn)"#)
    let role = pick(["host", "host", "teacher", "interpreter", "hôte"])
    let box = pick(Subject.typical)
    let byName = tile.name.map { #"\#(who), "name": "\#($0)""# }
    let which = pick([byName, nil]) ?? #""id": "\#(tile.text)""#

    let (type, fields, event): (String, String, CallEvent<String>?) =
      switch int(0...37) {
      case 0...4: ("joined", "\(who), \(size)", .joined(id, shape: shape))
      case 5: ("joined", who, .joined(id))
      case 6, 7: ("left", who, .left(id))
      case 8...11: ("level", #"\#(who), "level": \#(level)"#, .level(id, level))
      case 12: ("dominant", isOn ? who : #""id": null"#, .dominant(isOn ? id : nil))
      case 13: ("muted", "\(who), \(on)", .muted(id, isOn))
      case 14: ("camera", "\(who), \(on)", .camera(id, isOn: isOn))
      case 15: ("share", "\(who), \(on)", .share(id, isOn: isOn))
      case 16: ("hand", "\(who), \(on)", .hand(id, isRaised: isOn))
      case 17: ("shape", "\(which), \(size)", .shape(tile, shape))
      case 18: ("pinned", "\(which), \(on)", .pinned(tile, isOn))
      case 19: ("caption", #"\#(who), "height": \#(20 * page)"#, .caption(id, height: Double(20 * page)))
      case 20: ("connected", #""on": \#(isOn || page > 0)"#, .connected(isOn || page > 0))
      case 21: ("turned", #""page": \#(page)"#, .turned(toPage: page))
      case 22: ("share", #"\#(who), "name": "board", \#(on)"#, .share(id, named: "board", isOn: isOn))
      case 23: ("camera", #"\#(who), "name": "desk", \#(on)"#, .camera(id, named: "desk", isOn: isOn))
      case 24: ("joined", #"\#(who), "tile": \#(isOn)"#, .joined(id, hasTile: isOn))
      case 25: ("joined", #"\#(who), "rank": \#(page - 1)"#, .joined(id, rank: page - 1))
      case 26: ("whole", "\(which), \(on)", .whole(tile, isOn))
      case 27: ("moved", #"\#(which), "seat": \#(2 * page)"#, .moved(tile, toSeat: 2 * page))
      case 28, 29:
        (
          "subject",
          #"\#(which), "box": {"x": \#(box.x), "y": \#(box.y), "width": \#(box.width), "height": \#(box.height)}"#,
          .subject(tile, box)
        )
      case 30: ("subject", #"\#(which), "box": null"#, .subject(tile, nil))
      case 31, 32: ("role", #"\#(who), "role": "\#(role)""#, .role(id, RoleName(role)))
      case 33: ("role", #"\#(who), "role": null"#, .role(id, nil))
      case 34: ("joined", #"\#(who), "role": "\#(role)""#, .joined(id, role: RoleName(role)))
      case 35: ("receive", "\(which), \(on)", .receive(tile, isOn))
      default: ("", "", nil)
      }
    guard let event else {
      let screen = LayoutSize(width: Double(int(300...1500)), height: Double(int(300...900)))
      grid.resize(to: screen, safeArea: LayoutInsets(top: Double(20 * page), left: 7))
      grid.advance(to: time)
      return
        #", "safeArea": {"top": \#(20 * page), "left": 7}, "screen": {"width": \#(grid.screen.width), "height": \#(grid.screen.height)}"#
    }
    grid.apply(event, at: time)
    return #", "event": {"type": "\#(type)", \#(fields)}"#
  }
}
