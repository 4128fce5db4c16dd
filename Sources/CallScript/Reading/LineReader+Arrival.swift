import CallStage
import CallText

extension LineReader {
  static let arrivalKeys: [String] = ["name", "shape", "caption", "media"]

  /// Linux's limit on the length of a path.
  private static let pathLength: Int = 4096

  /// The id and the options of a `join`.
  mutating func arrival() throws(Problem) -> Arrival {
    var arrival: Arrival = Arrival(id: try newID())
    while let (key, value) = try pair(among: Self.arrivalKeys.map { ($0, $0) }) {
      switch key {
      case "name": arrival.name = try text(value, of: key, limit: Limits.nameLength)
      case "caption": arrival.caption = try text(value, of: key, limit: Limits.captionLength)
      case "media": arrival.media = try text(value, of: key, limit: Self.pathLength)
      default: arrival.shape = try Values.shape(value.map(\.text).joined(separator: " "))
      }
    }
    guard arrival.media?.isEmpty != true, arrival.media?.utf8.contains(0) != true else {
      throw Problem("media= needs the path of a picture or a clip")
    }
    return arrival
  }

  mutating func newID() throws(Problem) -> String {
    let id: String = try id()
    try Self.checkLength(of: id, what: "an id", limit: Limits.nameLength)
    let isPlain: Bool = id.unicodeScalars.allSatisfy {
      $0.properties.isXIDContinue || $0 == "-" || $0 == "." || $0 == "@" || $0 == "+"
    }
    guard isPlain, !id.isEmpty else {
      throw Problem("the id \(id.quotedForMessage) may hold only letters, digits and _ - . @ +; put the rest in name=")
    }
    return id
  }

  private func text(_ value: ArraySlice<Word>, of key: String, limit: Int) throws(Problem) -> String {
    let text: String = value.map(\.text).joined(separator: " ")
    guard value.count <= 1 else { throw Problem("text with spaces needs quotes: \(key)=\(text.quotedForMessage)") }

    try Self.checkLength(of: text, what: "a \(key)", limit: limit)
    return text
  }

  private static func checkLength(of text: String, what: String, limit: Int) throws(Problem) {
    // One character can carry any number of combining marks, so bytes are bounded too.
    guard text.utf8.count > limit, text.utf8.count > 32 * limit || text.count > limit else { return }
    throw Problem("\(what) may have at most \(limit.groupedText) characters")
  }
}
