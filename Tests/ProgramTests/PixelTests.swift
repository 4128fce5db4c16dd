import Foundation
import GridcallRig
import GridcallScenarios
import Testing

private func people(_ count: Int) -> String { (1..<count).map { "join p\($0)" }.joined(separator: "\n") }

@Suite(.serialized) struct PixelTests {
  private static let languages = ["sixel", "kitty"]
  private static let (background, edge) = (0x121212, 0x585858)
  private static let (sixelReply, plainReply) = (Viewing.sixelReply, "\u{1B}[?4;22c")

  @Test(arguments: languages) func everyFrameIsWhereTheLayoutPutsIt(language: String) throws {
    let options = "--screen phone --design standard --gap 12 --inset 8"
    let viewing = try Viewing(people(7), options + " --video --pixels \(language)", cell: (7, 17))
    try viewing.look()
    let (pixels, width) = (viewing.terminal.pixels, viewing.terminal.width)

    let first = try #require(pixels.firstIndex { isNear($0, Self.edge) })
    let last = try #require(pixels.lastIndex { isNear($0, Self.edge) })
    let scale = Double(last / width - first / width + 1) / 844
    #expect(abs(Double(last % width - first % width + 1) - 390 * scale) <= 1)
    func color(_ x: Double, _ y: Double) -> Int { pixels[first + Int(y * scale) * width + Int(x * scale)] }

    let tiles = try objects(
      "tiles", in: try run("gridcall layout --scenario - --format json " + options, input: people(7)).output)
    #expect(tiles.count == 7)
    for tile in tiles where tile["role"] as? String == "grid" {
      let sides = try ["x", "y", "width", "height"].map { try #require(tile[$0] as? Double) }
      let (left, top, right, pixel) = (sides[0], sides[1], sides[0] + sides[2], 1.01 / scale)
      for (x, y, across, down) in [
        (left, top + 20, pixel, 0), (right, top + 20, -pixel, 0), (left + 20, top, 0, pixel),
      ] {
        #expect(!isNear(color(x + across, y + down), Self.background), "inside \(tile)")
        #expect(isNear(color(x - across, y - down), Self.background), "outside \(tile)")
      }
    }
  }

  @Test(arguments: languages) func nothingStaleStays(language: String) throws {
    let viewing = try Viewing(people(5), "--design standard --screen tablet --video --pixels \(language)")
    try viewing.look()
    let keys = [
      "a", "d", "\t", "m", "?", "?", "D", "D", "i", "i", "W", "a", "W", ":share p1 on\r", "l", "V", "V", "80",
    ]
    for key in keys {
      if key == "80" { try viewing.resize(columns: 60, rows: 20) } else { try viewing.press(key) }
      // Any key takes the last one's notice away.
      try viewing.press("\u{7}")
      let before = viewing.terminal
      viewing.terminal = PixelTerminal(columns: before.columns, rows: before.rows, cell: before.cell)
      try viewing.press("\u{C}")

      let wrong = zip(before.pixels, viewing.terminal.pixels).count {
        $0 != $1 && !isNear($0, $1, within: $1 < 0 ? -1 : 24)
      }
      #expect(wrong == 0, "after \(key.debugDescription)\n\(before.text)")
    }
    #expect(viewing.terminal.hasImages)
  }

  @Test(arguments: languages) func onlyWhatChangesIsSent(language: String) throws {
    let viewing = try Viewing(people(12), "--video --pixels \(language)", cell: (8, 16))
    let whole = try viewing.look().utf8.count
    #expect(try viewing.press("\u{7}") == "")
    #expect((1...whole / 3).contains(try viewing.press("\t").utf8.count))
  }

  @Test(arguments: languages, [SIGTERM, SIGSEGV, 0]) func noImageOutlastsTheProgram(language: String, signal: Int32)
    throws
  {
    let viewing = try Viewing(people(3), "--video --pixels \(language)", environment: ["SWIFT_BACKTRACE": "enable=no"])
    try viewing.look()
    #expect(viewing.terminal.hasImages)
    if signal == 0 { try viewing.pty.send("q") } else { kill(viewing.pty.process.id, signal) }
    _ = try viewing.pty.waitForExit()
    try viewing.look()
    #expect(!viewing.terminal.hasImages)
  }

  @Test(arguments: languages) func aSuspendTakesTheImagesAwayAndFgBringsThemBack(language: String) throws {
    let pty = try Pty(["bash", "--norc"], cell: (4, 8))
    var terminal = PixelTerminal(columns: 80, rows: 24, cell: (4, 8))
    func showsImages(after keys: String, until text: String) throws -> Bool {
      pty.output = []
      try pty.send(keys)
      try pty.wait(for: text)
      pty.settle()
      try terminal.take(pty.output)
      return terminal.hasImages
    }
    #expect(try showsImages(after: "gridcall demo --at 1s --pixels \(language)\r", until: "\u{1B}\\\u{1B}8"))
    #expect(try !showsImages(after: "\u{1A}", until: "Stopped"))
    #expect(try showsImages(after: "fg\r", until: "\u{1B}\\\u{1B}8"))
  }

  @Test func autoShowsHalfBlocksUntilTheReplyAndNoReplyIsAKey() throws {
    let viewing = try Viewing(people(3), "--video")
    #expect(try viewing.look().hasSuffix("\u{1B}[c"))
    #expect(viewing.terminal.text.contains("▄"))

    // As keys, these would open the help, turn a camera off, and quit.
    viewing.pty.read(for: 0.4)
    for part in ["\u{1B}_Gi=1;", "EINVAL:add q", "\u{1B}\\\u{1B}[", "?63;", "4c"] { try viewing.press(part) }
    #expect(viewing.terminal.text.contains("3 people"))
    #expect(!viewing.terminal.hasImages, "the reply was slow")

    try viewing.press(Self.plainReply + "a")
    #expect(viewing.terminal.text.contains("4 people"))
  }

  @Test(arguments: ["\u{1B}_Gi=1;OK", "\u{1B}_Gi=1;OK\u{07}", "\u{1B}[?4;22c\u{1B}_Gi=1;EINVAL:add q\u{1B}\\"])
  func keysWorkAfterAReplyThatIsCutShortOrLate(reply: String) throws {
    let viewing = try Viewing(people(3), "--video")
    try viewing.pty.wait(for: "\u{1B}[c")
    try viewing.press(reply)
    try viewing.press("a")
    #expect(viewing.terminal.text.contains("4 people"))
  }

  /// On a busy machine the reply may count as slow, so this is tried until it does not.
  @Test func autoDrawsPixelsAfterAQuickReply() throws {
    try eventually("a sixel") {
      let viewing = try Viewing(people(3), "--video")
      try viewing.pty.wait(for: "\u{1B}[c")
      try viewing.press(Self.sixelReply)
      return viewing.terminal.hasImages && !viewing.terminal.text.contains("▄")
    }
  }

  @Test(
    arguments: [
      ("", [:]), ("--video --ascii", [:]), ("--video --pixels off", [:]), ("--video", ["TMUX": "x"]),
      ("--video", ["TERM": "screen-256color"]), ("--video", ["NO_COLOR": "1"]),
    ] as [(String, [String: String?])])
  func asksNothingWherePixelsAreNotWanted(options: String, environment: [String: String?]) throws {
    let output = try Viewing(people(3), options, environment: environment).look()
    #expect(!output.contains("\u{1B}_G"))
    #expect(!output.contains("\u{1B}[c"))
  }

  @Test func aReplyThatIsStillOnItsWayDoesNotReachTheShell() throws {
    let pty = try Pty(
      ["bash", "--norc", "-c", "gridcall --video; read line; echo \"<$line>\""], cell: (4, 8),
      environment: ["TMUX": nil])
    try pty.send("q")
    try pty.wait(for: "\u{1B}[c")
    try pty.send(Self.sixelReply)
    try pty.wait(for: "\u{1B}[?1049l")
    try pty.send("typed\n")
    try pty.wait(for: "<typed>")
  }
}
