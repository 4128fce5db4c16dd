import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallKeys
import GridcallLive
import GridcallPlayback
import GridcallScenarios
import GridcallScript
import GridcallSimulation
import Testing

/// The live view on a terminal that exists only in memory.
struct Driver {
  var call: LiveCall
  var clock = 0

  init(_ text: String = "", columns: Int = 80, rows: Int = 24) throws {
    let scenario = Self.opened(try scenario(text), columns: columns, rows: rows)
    var timeline = Timeline(scenario, on: Call(), isLive: true)
    timeline.seek(to: scenario.duration)
    self.init(LiveCall(timeline), columns: columns, rows: rows)
  }

  /// A live call under a design that came from a file.
  init(design: String, _ text: String = "", columns: Int = 100, rows: Int = 40) throws {
    let opening = Opening(design: try designFile(design), terminal: Dock(columns: columns, rows: rows).screenSize)
    let scenario = opening.applied(to: try scenario(text))
    var timeline = Timeline(scenario, on: Call(), isLive: true)
    timeline.seek(to: scenario.duration)
    self.init(LiveCall(timeline, design: opening.design), columns: columns, rows: rows)
  }

  init(playing scenario: Scenario, columns: Int = 80, rows: Int = 24) {
    let timeline = Timeline(Self.opened(scenario, columns: columns, rows: rows), on: Call())
    self.init(LiveCall(timeline, isPlayback: true), columns: columns, rows: rows)
  }

  private static func opened(_ scenario: Scenario, columns: Int, rows: Int) -> Scenario {
    Opening(terminal: Dock(columns: columns, rows: rows).screenSize).applied(
      to: scenario)
  }

  init(_ call: LiveCall, columns: Int = 80, rows: Int = 24) {
    self.call = call
    self.call.tick(at: 0)
    resize(columns, rows)
  }

  /// What the terminal shows.
  var scene: Scene { mutating get { call.view().scene } }
  var ids: String { mutating get { scene.tiles.map(\.id).joined(separator: " ") } }
  var canvas: Canvas { mutating get { call.draw { _, _ in .damaged } } }
  var screen: String { mutating get { canvas.lines.joined(separator: "\n") } }

  /// Types keys and draws after each. A tab is Tab, and a newline is Enter.
  mutating func type(_ keys: String) {
    for scalar in keys.unicodeScalars { press(scalar == "\t" ? .tab : scalar == "\n" ? .enter : .character(scalar)) }
  }

  mutating func press(_ keys: Key...) {
    for key in keys {
      call.handle(key)
      _ = canvas
    }
  }

  /// Clicks on the first cell of some words on the screen.
  mutating func click(on words: String) throws {
    let lines = canvas.lines
    let row = try #require(lines.lastIndex { $0.contains(words) })
    let start = try #require(lines[row].firstRange(of: words)).lowerBound
    press(.click(column: lines[row][..<start].count, row: row))
  }

  mutating func resize(_ columns: Int, _ rows: Int) {
    call.resize(columns: columns, rows: rows)
    _ = canvas
  }

  mutating func pass(_ milliseconds: Int) {
    clock += milliseconds
    call.tick(at: clock)
  }
}
