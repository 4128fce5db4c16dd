import CallLayout
import CallSeating
import GridcallCall
import GridcallJSON
import GridcallSimulation
import GridcallText

/// Reads the lines that a layout command answers with. Fields that are not named here are ignored.
enum AnswerLine {
  /// The most bytes of `state`. It is kept with every moment that rewind and undo can return to.
  private static let longestState: Int = 256 << 10

  private struct Greeting: Decodable {
    let version: Double?
  }

  private struct FrameEntry: Decodable {
    let id: String
    let x: Double
    let y: Double
    let width: Double
    let height: Double
  }

  private struct First: Decodable {
    let tiles: [FrameEntry]
  }

  private struct Second: Decodable {
    let tiles: [Entry]
    let page: Double?
    let pages: Double?
    let elsewhere: [String: Double]?
    let bars: [BarEntry]?
    let content: JSON.Size?
    let state: JSON.Value?
    let wake: Double?
  }

  private struct BarEntry: Decodable {
    let name: String
    let x: Double
    let y: Double
    let width: Double
    let height: Double
  }

  private struct Entry: Decodable {
    struct Extras: Decodable {
      let role: String?
      let fit: String?
      let z: Double?
      let count: Double?
    }

    let frame: FrameEntry
    let extras: Extras

    init(from decoder: any Decoder) throws {
      frame = try FrameEntry(from: decoder)
      extras = try Extras(from: decoder)
    }
  }

  /// The version of the protocol that a first answer chooses.
  static func version(in line: [UInt8]) throws(Problem) -> Int {
    try whole(try decode(Greeting.self, from: line).version, "version", in: 1...2) ?? 1
  }

  /// The frames in a line, in the order of the ids that were asked about. One that is left out is empty.
  static func frames(in line: [UInt8], for ids: [String]) throws(Problem) -> [LayoutRect] {
    var frames = Array(repeating: LayoutRect.zero, count: ids.count)
    var places = Places(ids)
    for tile in try decode(First.self, from: line).tiles { frames[try places.take(tile.id)] = try rect(of: tile) }
    return frames
  }

  static func seating(in line: [UInt8], of call: CallSnapshot, page wanted: Int) throws(Problem) -> ProgramAnswer {
    let written = try decode(Second.self, from: line)
    var answer = ProgramAnswer()
    var places = Places(call.streams.map(\.id) + [Tile.moreID])
    for entry in written.tiles {
      let place = try places.take(entry.frame.id)
      let item = place < call.streams.count ? call.streams[place].item : try countItem(of: entry)
      if case let tile = try tile(of: entry, item, in: call.geometry), tile.frame.size.area > 0 {
        answer.shown.tiles.append(tile)
      }
    }

    answer.shown.pages = try whole(written.pages, "pages", in: 1...Limits.streams) ?? 1
    answer.shown.page = try whole(
      written.page, "page", in: 1...answer.shown.pages, hint: "; pages count from 1, and pages says how many there are")
    if let pages = written.elsewhere {
      var elsewhere: [StreamKey: Int] = [:]
      for (id, page) in pages.sorted(by: { $0.key < $1.key }) {
        let place = try places.take(id)
        guard let number = Int(exactly: page), (1...answer.shown.pages).contains(number), place < call.streams.count,
          number != answer.shown.page ?? wanted, let stream = call.streams[place].item.stream
        else {
          throw Problem("put \(id.quotedForMessage) elsewhere, but not on another of its \(answer.shown.pages) pages")
        }
        elsewhere[stream] = number
      }
      answer.elsewhere = elsewhere
    }
    if let bars = written.bars {
      var surface = call.geometry.surface
      for bar in bars {
        surface.addBar(
          bar.name,
          at: try rect(of: FrameEntry(id: bar.name, x: bar.x, y: bar.y, width: bar.width, height: bar.height)).sanitized
        )
      }
      answer.shown.surface = surface
    }
    answer.shown.wake = try written.wake.map { wake throws(Problem) in try time(of: wake, after: call.time) }
    answer.state = try written.state.map(withinLimit) ?? .null
    if let size = written.content {
      guard size.width >= 0, size.height >= 0 else { throw Problem("gave the content a negative size") }
      answer.shown.contentSize = LayoutSize(width: size.width, height: size.height).sanitized
    }
    return answer
  }

  static func stray(_ text: String) -> Problem {
    Problem("wrote \(text.quotedForMessage) where only one line of JSON for each request may go; log to standard error")
  }

  private static func tile(of entry: Entry, _ item: PageItem, in geometry: Geometry) throws(Problem) -> PageTile {
    let (id, extras, isMore) = (entry.frame.id, entry.extras, item.stream == nil)
    let role = try AnswerChecks.role(extras.role, "role", of: id)
    let fits: [(String, FitMode)] = [("fill", .fill), ("fit", .fit), ("auto", .auto)]
    let fit = try AnswerChecks.choice(extras.fit, "fit", of: id, among: fits)
    let frame = try rect(of: entry.frame).sanitized
    let z = try whole(extras.z, "z", in: -1_000_000...1_000_000) ?? (role == .float ? 1 : 0)
    return isMore
      ? PageTile(item, in: frame, as: role, fit: .never, z: z)
      : PageTile(item, in: frame, as: role, fit: fit.map(Cropping.mode) ?? geometry.fit(of: item), z: z)
  }

  private static func countItem(of entry: Entry) throws(Problem) -> PageItem {
    guard let count = try whole(entry.extras.count, "count", in: 0...Limits.streams) else {
      throw Problem("gave \(entry.frame.id.quotedForMessage) no count")
    }
    return PageItem(counting: count)
  }

  private static func rect(of tile: FrameEntry) throws(Problem) -> LayoutRect {
    guard tile.width >= 0, tile.height >= 0 else {
      throw Problem("gave \(tile.id.quotedForMessage) the negative size \(tile.width.text())x\(tile.height.text())")
    }
    return LayoutRect(x: tile.x, y: tile.y, width: tile.width, height: tile.height)
  }

  private static func whole(_ value: Double?, _ name: String, in range: ClosedRange<Int>, hint: String = "")
    throws(Problem) -> Int?
  {
    guard let value else { return nil }
    return try AnswerChecks.whole(value, written: value.text(), name, in: range, hint: hint)
  }

  private static func time(of wake: Double, after now: Int) throws(Problem) -> Int {
    let exact = min(wake, 1e12) * 1000
    guard exact > Double(now) + 1e-6 else {
      throw Problem(
        "asked to wake at \(wake.text(decimals: 3)) s, which is in the past: the time is \((Double(now) / 1000).text(decimals: 3)) s"
      )
    }
    return max(now + 1, Int((exact - 1e-6).rounded(.up)))
  }

  private static func withinLimit(_ state: JSON.Value) throws(Problem) -> JSON.Value {
    guard let text = try? JSON.line(state), text.utf8.count <= longestState else {
      throw Problem("gave a state of more than 256 KB, the limit")
    }
    return state
  }

  private static func decode<Answer: Decodable>(_ type: Answer.Type, from line: [UInt8]) throws(Problem) -> Answer {
    var text: String { String(decoding: line.prefix(4096), as: UTF8.self) }
    do {
      return try JSON.decode(type, from: line)
    } catch DecodingError.keyNotFound(let key, let context) {
      throw Problem("left \(path(context.codingPath + [key])) out of its answer \(text.quotedForMessage)")
    } catch DecodingError.valueNotFound(_, let context), DecodingError.typeMismatch(_, let context) {
      guard let key = context.codingPath.last else { throw stray(text) }
      // JavaScript writes NaN and the infinities as null.
      let kinds = [
        "id": "a string", "role": "a string", "fit": "a string", "name": "a string", "tiles": "a list",
        "content": "an object", "bars": "a list", "elsewhere": "an object",
      ]
      let wanted = key.intValue == nil ? kinds[key.stringValue] ?? "a finite number" : "an object"
      throw Problem("gave a \(path(context.codingPath)) that is not \(wanted), in \(text.quotedForMessage)")
    } catch {
      let values = text.split { ":,{}[] ".contains($0) }
      guard text.first == "{", let number = values.first(where: { Double($0)?.isFinite == false }) else {
        throw stray(text)
      }
      throw Problem("gave \(number), which is not a finite number, in \(text.quotedForMessage)")
    }
  }

  private static func path(_ keys: [any CodingKey]) -> String {
    String(keys.map { key in key.intValue.map { "[\($0)]" } ?? ".\(key.stringValue)" }.joined().dropFirst())
  }
}

/// The ids that were asked about, each of which an answer may name once.
private struct Places {
  private let places: [String: Int]
  private var taken: Set<Int> = []

  init(_ ids: [String]) { places = Dictionary(zip(ids, ids.indices)) { first, _ in first } }

  mutating func take(_ id: String) throws(Problem) -> Int {
    guard let place = places[id] else { throw Problem("answered with the unknown id \(id.quotedForMessage)") }
    guard taken.insert(place).inserted else { throw Problem("answered with the id \(id.quotedForMessage) twice") }
    return place
  }
}
