import CallSeating
import GridcallChecking
import GridcallJSON
import GridcallSimulation
import GridcallText

/// Writes a trace as it is played, a line for each change: in words, or as frames for another platform to test against.
package struct TraceReport: TraceReader {
  /// The names of the properties are the JSON's, and may never change.
  private struct Head: Encodable {
    let time: Double
    let cause: String
    let effect: String
    let page: Int
    let pages: Int
    let screen: JSON.Size
  }

  private let isJSON: Bool
  private let write: (String) throws -> Void
  private var wants: WantTracker = WantTracker()
  private var isFirst: Bool = true

  /// Creates a report that hands its text to `write`, piece by piece.
  package init(isJSON: Bool, write: @escaping (String) throws -> Void) {
    self.isJSON = isJSON
    self.write = write
  }

  package mutating func notice(_ call: inout Call) {
    if isJSON { call.inform(&wants) }
  }

  package mutating func take(_ change: SeatChange, in call: inout Call) throws {
    guard isJSON else { return try write("\(DisplayText("\(change.time.fineClockText)  \(change.text)"))\n") }

    let scene = call.scene()
    let head = Head(
      time: Double(change.time) / 1000, cause: change.cause, effect: change.effect, page: scene.page,
      pages: scene.pageCount, screen: JSON.Size(scene.screen))
    let tiles = try scene.tiles.map { try FramesReport.Entry($0).json }.joined(separator: ",")
    // An id needs no escapes in JSON.
    let wanted = wants.needs(in: call.roster).map {
      #"{"height":\#($0.height),"id":"\#(call.id(of: $0.stream))","width":\#($0.width)}"#
    }
    let lead = isFirst ? "{\"version\":\(JSON.version),\"changes\":[\n" : ",\n"
    isFirst = false
    try write(lead + (try JSON.text(head, isOneLine: true)).dropLast(2) + #","tiles":["#)
    try write(tiles)
    try write(#"],"wants":[\#(wanted.joined(separator: ","))]}"#)
  }

  package func take(_ person: Participant, at time: Int) {}

  /// Ends the report, after the last change.
  package func finish() throws {
    if isJSON { try write("\n]}\n") }
  }

}

extension FramesReport.Entry {
  /// What the encoder would write. A long trace has millions of tiles, and the encoder takes ten times as long.
  fileprivate var json: String {
    get throws {
      guard subject == nil else { return String(try JSON.text(self, isOneLine: true).dropLast()) }
      let number = JSON.number
      return """
        {\(count.map { "\"count\":\($0)," } ?? "")"crop":\(number(crop)),"height":\(number(height)),\
        "id":\(try JSON.quoted(id)),"name":\(try JSON.quoted(name)),\
        "picture":{"height":\(number(picture.height)),"width":\(number(picture.width))},\
        "reason":"\(reason)","role":"\(role)",\
        "shape":{"height":\(number(shape.height)),"width":\(number(shape.width))},\
        "width":\(number(width)),"x":\(number(x)),"y":\(number(y)),"z":\(z)}
        """
    }
  }
}
