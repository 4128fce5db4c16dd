import CallLayout
import CallSeating
import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallJSON
import GridcallScript
import GridcallSimulation
import GridcallText

/// One page, needing no other file, that plays a call under one design or several side by side.
package struct ReplayPage: TraceReader {
  /// The most tiles that a page holds, added up over all its changes. It is then about 50 MB at worst.
  private static let mostTiles: Int = 1_000_000

  /// `player.js` describes these.
  private struct Replay: Encodable {
    var duration: Int = 0
    var people: [Person] = []
    var designs: [DesignEntry] = []
  }

  private struct Person: Encodable {
    let name: String
    let color: String
    let isShare: Bool
  }

  private struct DesignEntry: Encodable {
    var name: String = ""
    var places: [[Double]] = []
    var screens: [Screen] = []
    var changes: [Change] = []
    var states: [[Int]] = []
    var breaches: [Fault] = []
  }

  private struct Screen: Encodable, Equatable {
    let size: [Double]
    let bars: [String]
    let barFrames: [[Double]]
  }

  /// Short names, since an hour has thousands.
  private struct Change: Encodable {
    let t: Int
    let text: String
    let screen: Int
    let page: String?
    let tiles: [Int]
  }

  private struct Fault: Encodable {
    let t: Int
    let text: String
  }

  private let title: String
  private var replay: Replay = Replay()
  /// Each tile's position among the people.
  private var numbers: [String: Int] = [:]
  private var tileCount: Int = 0

  /// The design that is being played, with the position of each of its places, and the last marks of each person.
  private var design: DesignEntry = DesignEntry()
  private var places: [[Double]: Int] = [:]
  private var marks: [(time: Int, id: String, bits: Int)] = []
  private var lastBits: [String: Int] = [:]

  /// Creates a page without a design.
  package init(title: String) { self.title = title }

  /// Plays a call under one more design. Without a name, that is its first layout's.
  package mutating func add(
    _ scenario: Scenario, on call: Call, named name: String?, progress: (Int) -> Void = { _ in }
  )
    throws -> Trace
  {
    (design, places, marks, lastBits) = (DesignEntry(name: name ?? ""), [:], [], [:])
    let trace = try Trace(scenario, on: call, to: &self, progress: progress)
    design.states = marks.compactMap { mark in numbers[mark.id].map { [mark.time, $0, mark.bits] } }
    design.breaches = trace.breaches.map { Fault(t: $0.time, text: "rule broken: \($0.summary)") }
    replay.designs.append(design)
    replay.duration = max(replay.duration, scenario.duration)
    return trace
  }

  /// The page.
  package var html: String {
    get throws {
      // Without a "<", nothing in the data can end its element.
      let data = try JSON.line(replay).utf8.flatMap {
        $0 == UInt8(ascii: "<") ? Array("\\u003c".utf8) : [$0]
      }
      let speeds = ["0.5", "1", "2", "4", "16", "64"].map {
        "<option value=\"\($0)\"\($0 == "1" ? " selected" : "")>\($0)×</option>"
      }
      return """
        <!doctype html>
        <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
        <link rel="icon" href="data:,"><title>\(title.markupEscaped) · replay</title>
        <style>\(String(decoding: PackageResources.player_css, as: UTF8.self))</style></head><body>
        <header><h1>\(title.markupEscaped)</h1><p>Space plays · ← → seek · , . step through the changes</p></header>
        <main><div id="screens"></div><aside><nav id="tabs"></nav><ol id="trace"></ol></aside></main>
        <footer><button id="play">Play</button><output id="clock"></output>
        <div id="line"><div id="marks"></div><input id="scrub" type="range" min="0" step="1" aria-label="Time"></div>
        <select id="speed" aria-label="Speed">\(speeds.joined())</select></footer>
        <script id="call" type="application/json">\(String(decoding: data, as: UTF8.self))</script>
        <script type="module">\(String(decoding: PackageResources.player_js, as: UTF8.self))</script>
        </body></html>

        """
    }
  }

  package func notice(_ call: inout Call) {}

  package mutating func take(_ change: SeatChange, in call: inout Call) throws {
    let scene = call.scene()
    tileCount += scene.tiles.count
    guard tileCount <= Self.mostTiles else {
      throw Problem(
        "a replay page holds \(Self.mostTiles.groupedText) tiles over all its changes, and this call passes that at "
          + "\(change.time.clockText); set a page-size, or trace it as text or JSON")
    }

    let screen = Screen(
      size: [scene.screen.width, scene.screen.height], bars: scene.geometry.bars.map(\.bar.name),
      barFrames: scene.geometry.bars.map { Self.numbers($0.frame) + [$0.bar.isOverlay ? 1 : 0] })
    if screen != design.screens.last { design.screens.append(screen) }
    if design.name.isEmpty { design.name = scene.layout.name }

    let tiles = scene.tiles.flatMap { [number(of: $0), place(of: $0)] }
    design.changes.append(
      Change(
        t: change.time, text: change.text, screen: design.screens.count - 1,
        page: scene.pageCount > 1 ? "page \(scene.page) of \(scene.pageCount)" : nil, tiles: tiles))
  }

  package mutating func take(_ person: Participant, at time: Int) {
    let states = [person.isSpeaking, person.isMuted, !person.isCameraOn, person.isHandRaised, person.link == .lost]
    let bits = states.reversed().reduce(0) { $0 * 2 + ($1 ? 1 : 0) }
    if lastBits.updateValue(bits, forKey: person.id) ?? 0 != bits { marks.append((time, person.id, bits)) }
  }

  private mutating func place(of tile: Tile) -> Int {
    let place =
      Self.numbers(tile.frame) + Self.numbers(tile.placed.placement.frame)
      + [Double(tile.placed.z), Double(tile.placed.count ?? -1)]
      + (tile.placed.subjectFrame.map(Self.numbers) ?? [])
    if let known = places[place] { return known }
    places[place] = design.places.count
    design.places.append(place)
    return design.places.count - 1
  }

  private mutating func number(of tile: Tile) -> Int {
    if let number = numbers[tile.id] { return number }
    numbers[tile.id] = replay.people.count
    replay.people.append(
      Person(name: tile.label.description, color: tile.ink.rgb?.hex ?? "#888", isShare: tile.isShare))
    return replay.people.count - 1
  }

  private static func numbers(_ rect: LayoutRect) -> [Double] {
    [rect.x, rect.y, rect.width, rect.height].map { ($0 * 10).rounded() / 10 }
  }
}
