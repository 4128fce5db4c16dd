import CallSeating
import GridcallChecking
import GridcallJSON
import GridcallSimulation
import GridcallText

/// Writes a trace as it is played, a line for each change: in words, or as frames for another platform to test against.
package struct TraceReport: TraceReader {
  /// The properties are the JSON's fields.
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
    let lead = isFirst ? "{\"version\":\(JSON.version),\"changes\":[\n" : ",\n"
    isFirst = false
    try write(lead + (try JSON.text(head, isOneLine: true)).dropLast(2))

    var rest = JSON.Draft()
    rest.add(#","tiles":["#)
    for (index, tile) in scene.tiles.enumerated() {
      if index > 0 { rest.add(",") }
      try FramesReport.Entry(tile).write(to: &rest)
    }
    rest.add(#"],"wants":["#)
    for (index, want) in wants.needs(in: call.roster).enumerated() {
      if index > 0 { rest.add(",") }
      rest.add(#"{"height":"#, Double(want.height))
      try rest.add(#","id":"#, call.id(of: want.stream))
      rest.add(#","width":"#, Double(want.width))
      rest.add("}")
    }
    rest.add("]}")
    try write(rest.text)
  }

  package func take(_ person: Participant, at time: Int) {}

  /// Ends the report, after the last change.
  package func finish() throws {
    if isJSON { try write("\n]}\n") }
  }
}

extension FramesReport.Entry {
  /// Writes what the encoder would. A long trace has millions of tiles.
  fileprivate func write(to json: inout JSON.Draft) throws {
    guard subject == nil, count == nil else { return try json.add(encoding: self) }

    json.add(#"{"crop":"#, crop)
    json.add(#","height":"#, height)
    try json.add(#","id":"#, id)
    try json.add(#","name":"#, name)
    json.add(#","picture":{"height":"#, picture.height)
    json.add(#","width":"#, picture.width)
    try json.add(#"},"reason":"#, reason)
    try json.add(#","role":"#, role)
    json.add(#","shape":{"height":"#, shape.height)
    json.add(#","width":"#, shape.width)
    json.add(#"},"width":"#, width)
    json.add(#","x":"#, x)
    json.add(#","y":"#, y)
    json.add(#","z":"#, Double(z))
    json.add("}")
  }
}
