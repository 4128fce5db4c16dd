import GridcallScript
import GridcallText

/// Reads RTTM: `SPEAKER file channel onset duration <NA> <NA> speaker <NA> <NA>`, in seconds.
enum RTTMReader {
  /// The format's other kinds of line.
  private static let otherTypes: Set<String> = [
    "SEGMENT", "NOSCORE", "NO_RT_METADATA", "LEXEME", "NON-LEX", "NON-SPEECH", "FILLER", "EDIT", "IP", "SU", "CB",
    "A/P", "SPKR-INFO",
  ]

  static func isTurn(_ line: String) -> Bool {
    let fields = fields(of: line)
    return fields.count >= 8 && fields[0].uppercased() == "SPEAKER" && seconds(fields[3]) != nil
  }

  static func read(_ source: ImportSource, call: String?) throws(ScenarioFailure) -> Record {
    var recordings: [String: Turns] = [:]
    var ids: [String] = []
    var faults = Faults()
    var others: [Int] = []

    for (number, line) in source.lines() where !line.isEmpty && !line.hasPrefix(";;") && !line.hasPrefix("#") {
      let fields = fields(of: line)
      guard let type = fields.first?.uppercased(), type == "SPEAKER" else {
        if ids.isEmpty || otherTypes.contains(fields.first?.uppercased() ?? "") {
          others.append(number)
        } else {
          faults.add("this is not a line of RTTM; a turn begins with SPEAKER", line: number)
        }
        continue
      }
      guard fields.count >= 8, let onset = seconds(fields[3]), let duration = seconds(fields[4]) else {
        faults.add(
          "a turn needs an onset and a duration in seconds as its 4th and 5th fields, and a speaker as its 8th",
          line: number)
        continue
      }
      let id = String(fields[1])
      if recordings[id] == nil { ids.append(id) }
      let range = Int((onset * 1000).rounded())..<Int(((onset + duration) * 1000).rounded())
      recordings[id, default: Turns()].add(range, by: fields[7] == "<NA>" ? nil : String(fields[7]), line: number)
    }
    try source.require(faults)
    guard !ids.isEmpty else { throw source.failure("it has no SPEAKER lines") }

    var turns =
      recordings[ids[try source.choose(call, among: ids.map { CallName(id: $0, detail: "a recording") })]] ?? Turns()
    turns.notes.add(.strayLine, count: others.count, line: others.first)
    turns.notes.add(.skipped("other recording(s)"), count: ids.count - 1)
    return try turns.record(of: source, as: .rttm)
  }

  private static func fields(of line: String) -> [Substring] { line.split(whereSeparator: \.isWhitespace) }

  /// A star after a time says that it is not exact.
  private static func seconds(_ field: Substring) -> Double? {
    Double(String(field.prefix { $0 != "*" }.map { $0 == "," ? "." : $0 })).flatMap {
      (0..<1e9).contains($0) ? $0 : nil
    }
  }
}
