import CallSeating
import GridcallCall
import GridcallChecking
import GridcallJSON
import GridcallSimulation
import GridcallText

/// Writes a trace as it is played, a line for each change: in words, or as frames for another platform to test against.
package struct TraceReport: TraceReader {
  /// The properties are the JSON's fields.
  private struct Change: Encodable {
    struct Want: Encodable {
      let id: String
      let width: Int
      let height: Int
    }

    let time: Double
    let cause: String
    let effect: String
    let page: Int
    let pages: Int
    let screen: JSON.Size
    let tiles: [FramesReport.Entry]
    let wants: [Want]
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
    let entry = Change(
      time: Double(change.time) / 1000, cause: change.cause, effect: change.effect, page: scene.page,
      pages: scene.pageCount, screen: JSON.Size(scene.screen), tiles: scene.tiles.map(FramesReport.Entry.init),
      wants: wants.needs(in: call.roster).map {
        Change.Want(id: call.id(of: $0.stream), width: $0.width, height: $0.height)
      })
    let lead = isFirst ? "{\"version\":\(JSON.version),\"changes\":[\n" : ",\n"
    isFirst = false
    try write(lead + (try JSON.line(entry)))
  }

  /// Ends the report, after the last change.
  package func finish() throws {
    if isJSON { try write("\n]}\n") }
  }
}
