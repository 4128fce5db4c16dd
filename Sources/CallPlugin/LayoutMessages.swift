import CallJSON
import CallLayout
import CallSeating
import CallText

/// The line that a layout command is sent for each re-cache.
struct LayoutRequest: Encodable {
  struct Entry: Encodable {
    let id: String
    let shape: JSON.Size
    let featured: Bool
  }

  let version: Int = JSON.version
  let screen: JSON.Size
  let tiles: [Entry]

  init(sitters: [Sitter], ids: [String], screen: LayoutSize) {
    self.screen = JSON.Size(screen)
    tiles = zip(ids, sitters).map { Entry(id: $0, shape: JSON.Size($1.shape), featured: $1.isFeatured) }
  }
}

/// The line that it answers with. Fields that are not named here are ignored.
struct LayoutAnswer: Decodable {
  private struct Entry: Decodable {
    let id: String
    let x: Double
    let y: Double
    let width: Double
    let height: Double
  }

  private let tiles: [Entry]

  /// The frames in a line, in the order of the ids that were asked about. One that is left out is empty.
  static func frames(in line: [UInt8], for ids: [String]) throws(Problem) -> [LayoutRect] {
    let places = Dictionary(zip(ids, ids.indices)) { first, _ in first }
    var frames: [LayoutRect?] = Array(repeating: nil, count: ids.count)
    for tile in try decode(line).tiles {
      let id = tile.id.quotedForMessage
      guard let place = places[tile.id] else { throw Problem("answered with the unknown id \(id)") }
      guard frames[place] == nil else { throw Problem("answered with the id \(id) twice") }
      guard tile.width >= 0, tile.height >= 0 else {
        throw Problem("gave \(id) the negative size \(tile.width.text())x\(tile.height.text())")
      }
      frames[place] = LayoutRect(x: tile.x, y: tile.y, width: tile.width, height: tile.height)
    }
    return frames.map { $0 ?? .zero }
  }

  private static func decode(_ line: [UInt8]) throws(Problem) -> LayoutAnswer {
    let text = String(decoding: line.prefix(4096), as: UTF8.self)
    do {
      return try JSON.decode(LayoutAnswer.self, from: line)
    } catch DecodingError.keyNotFound(let key, let context) {
      throw Problem("left \(path(context.codingPath + [key])) out of its answer \(text.quotedForMessage)")
    } catch DecodingError.valueNotFound(_, let context), DecodingError.typeMismatch(_, let context) {
      guard let key = context.codingPath.last?.stringValue else { throw stray(text) }
      // JavaScript writes NaN and the infinities as null.
      let wanted =
        key == "id"
        ? "a string" : key == "tiles" ? "a list" : context.codingPath.count < 3 ? "an object" : "a finite number"
      throw Problem("gave a \(path(context.codingPath)) that is not \(wanted), in \(text.quotedForMessage)")
    } catch {
      let values = text.split { ":,{}[] ".contains($0) }
      guard text.first == "{", let number = values.first(where: { Double($0)?.isFinite == false }) else {
        throw stray(text)
      }
      throw Problem("gave \(number), which is not a finite number, in \(text.quotedForMessage)")
    }
  }

  static func stray(_ text: String) -> Problem {
    Problem("wrote \(text.quotedForMessage) where only one line of JSON for each request may go; log to standard error")
  }

  private static func path(_ keys: [any CodingKey]) -> String {
    String(keys.map { key in key.intValue.map { "[\($0)]" } ?? ".\(key.stringValue)" }.joined().dropFirst())
  }
}
