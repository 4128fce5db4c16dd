import CallSeating
import GridcallCanvas
import GridcallKeys
import GridcallRig
import GridcallScenarios
import GridcallSimulation
import GridcallText
import Testing

struct ScreenTests {
  static let people =
    "join a name=\"李小龙\"; join b name=\"Zoë Müller\" shape=9:16; join c name=\"\" shape=4:3; join d name=\"Ben Okafor\";"

  @Test(arguments: [
    ("multiparty", "", ""), ("gallery", "layout gallery", "\t"), ("spotlight", "layout spotlight; share d on", ""),
    ("waterfall", "layout waterfall columns=4; join a caption=\"A caption that needs two lines\"", ""),
    ("phone", "screen phone; self float", ""), ("help", "", "?"), ("inspector", "", "i"), ("log", "leave b", "l"),
    ("states", "mute a; network a poor; network b lost; camera c off; pin c; speak d; fail publish; wait 1s", ""),
    ("prompt", "", ":layout gallery f\t"), ("wall", "layout grid gap=8; bar controls bottom 72", "W"),
    ("design", "screen phone; layout grid gap=8; when width < 600 then set gap=4", "D"),
    ("rules", "screen phone; layout grid", ":always overlap = 0\n:always face a >= 400\n:always face >= 400\nR"),
    ("docked", "screen phone", "il"),
  ])
  func screens(name: String, call: String, keys: String) throws {
    var driver = try Driver(Self.people + call)
    driver.type(keys)
    try expectSnapshot(driver.screen, named: name)
  }

  @Test func boxesTileTheScreenAtAnySize() throws {
    var dice = Dice(seed: 1)
    for _ in 0..<120 {
      let viewport = Viewport(columns: dice.int(20...131), rows: dice.int(3...47))
      var driver = try Driver(columns: viewport.columns, rows: viewport.rows + 2)
      for _ in 0..<dice.int(0...30) { driver.call.handle(.character("a")) }

      let window = driver.call.view().projection.window
      let boxes = driver.call.view().boxes.map { $0.rect.intersection(window) }.filter { !$0.isEmpty }
      #expect(boxes.allSatisfy { $0.height >= 3 })
      // The cells that cannot be shared equally are a margin: less than one for each row and each column of boxes.
      let rowCount = Set(boxes.map(\.top)).count
      let spareRows = driver.call.view().projection.isStretched ? 3 : rowCount - 1
      #expect(boxes.reduce(0) { $0 + $1.width * $1.height } >= (viewport.columns - 1) * (viewport.rows - spareRows))
      #expect(
        boxes.indices.allSatisfy { index in boxes[..<index].allSatisfy { $0.intersection(boxes[index]).isEmpty } })
    }
  }

  @Test(arguments: ["waterfall", "photo-wall"]) func paddingSnapsEvenly(layout: String) throws {
    for columns in 71...79 {
      var driver = try Driver(
        "layout \(layout) columns=3; set shapes=mixed;" + joins("a b c d e f g h"), columns: columns, rows: 402)
      let boxes = driver.call.view().boxes.map(\.rect)
      #expect(Set([boxes[1].left - boxes[0].right, boxes[2].left - boxes[1].right]).count == 1)
      #expect(Set((3..<9).map { boxes[$0].top - boxes[$0 - 3].bottom }) == [1])
    }
  }

  @Test(arguments: [
    "李小龙李小龙李小龙李小龙李小龙", "\u{301}e\u{301}\u{302}\u{303}\u{304}", "👨‍👩‍👧 👍🏽 ❤️ 🇧🇷🇧🇷🇧🇷", "", "\\u{1B}[31m\\u{7}\\u{9B}\u{202E}x",
    String(repeating: "W", count: 256),
  ])
  func noNameBendsABorder(name: String) throws {
    for columns in [5, 11, 12, 13, 24, 25, 60] {
      var driver = try Driver("join you name=\"\(name)\" caption=\"\(name)\"; mute you", columns: columns, rows: 9)
      for line in driver.canvas.lines.prefix(7) {
        #expect(DisplayText(line).width == columns && "│┐┘".contains(line.last ?? " "), "\(line)")
        #expect(line.unicodeScalars.allSatisfy { ![.control, .format].contains($0.properties.generalCategory) })
      }
    }
  }

  @Test func everyViewSurvivesATinyTerminal() throws {
    var driver = try Driver(Self.people + "self float; always tiles = 0")
    for keys in ["il", "?", "V2", "3", "4", "s5", ":x"] {
      driver.type(keys)
      for (columns, rows) in [(1, 1), (2, 2), (1, 9), (9, 1), (3, 5), (7, 4), (21, 6)] {
        driver.resize(columns, rows)
        let lines = driver.canvas.lines
        #expect(lines.count == rows && lines.allSatisfy { DisplayText($0).width <= columns })
      }
    }
  }

  @Test func asciiKeepsEverythingInPlace() throws {
    var driver = try Driver(Self.people + "speak d")
    var canvas = driver.canvas
    canvas.reduceToASCII()
    #expect(canvas.lines.map(\.utf8.count).prefix(22) == driver.canvas.lines.map { DisplayText($0).width }.prefix(22))
    #expect(canvas.lines.joined().allSatisfy { $0.isASCII } && canvas.lines.joined().contains("Zoe Muller"))
  }

  @Test func noKeyHasTwoMeanings() {
    let labels = KeyTable.groups.flatMap(\.bindings).flatMap { $0.label.split(separator: " ") }
    #expect(Set(labels).count == labels.count)
  }
}
