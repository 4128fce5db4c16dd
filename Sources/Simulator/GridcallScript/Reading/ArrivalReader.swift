import GridcallSimulation
import GridcallText

/// Reads the words after `join`.
enum ArrivalReader {
  static let keys: [String] = ["name", "shape", "caption", "media", "tile", "rank", "role"]

  /// Linux's limit on the length of a path.
  private static let pathLength: Int = 4096

  /// The id and the options of a `join`.
  static func arrival(in line: inout LineReader) throws(Problem) -> Arrival {
    var arrival = Arrival(id: try newID(in: &line))
    while let (key, value) = try line.pair(among: Self.keys.map { ($0, $0) }) {
      switch key {
      case "name": arrival.name = try text(value, of: key, limit: Limits.nameLength)
      case "caption": arrival.caption = try text(value, of: key, limit: Limits.captionLength)
      case "media": arrival.media = try text(value, of: key, limit: Self.pathLength)
      case "tile": arrival.hasTile = try Values.onOrOff(value.map(\.text).joined(separator: " "))
      case "rank":
        arrival.rank = try Values.whole(value.map(\.text).joined(separator: " "), of: "a rank", in: Limits.rank)
      case "role": arrival.role = .role(try RoleReader.nameOrNone(value.map(\.text).joined(separator: " ")))
      default: arrival.shape = try Values.shape(value.map(\.text).joined(separator: " "))
      }
    }
    guard arrival.media?.isEmpty != true, arrival.media?.utf8.contains(0) != true else {
      throw Problem("media= needs the path of a picture or a clip")
    }
    return arrival
  }

  private static func newID(in line: inout LineReader) throws(Problem) -> String {
    let id = try line.id()
    try Values.checkID(id, what: "the id", hint: "; put the rest in name=")
    return id
  }

  private static func text(_ value: ArraySlice<Word>, of key: String, limit: Int) throws(Problem) -> String {
    let text = value.map(\.text).joined(separator: " ")
    guard value.count <= 1 else { throw Problem("text with spaces needs quotes: \(key)=\(text.quotedForMessage)") }

    try Values.checkLength(of: text, what: "a \(key)", limit: limit)
    return text
  }
}
