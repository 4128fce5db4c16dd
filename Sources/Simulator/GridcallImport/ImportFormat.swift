import GridcallScript

/// A kind of file that records a real call.
package enum ImportFormat: String, CaseIterable, Sendable {
  case vtt, srt, captions, rttm, zoom, teams, meet, table, vonage, livekit

  /// How much of a file is looked at to tell its format.
  private static let headLength: Int = 256 << 10

  /// Tells the format from the start of a file.
  package init?(of source: ImportSource) {
    let lines = source.lines(limit: Self.headLength).map(\.text)
    if lines.prefix(20).contains(where: { $0.hasPrefix("WEBVTT") }) {
      self = .vtt
    } else if let timing = lines.prefix(200).first(where: { CueTiming($0) != nil }) {
      self = timing.contains(",") ? .srt : .vtt
    } else if lines.contains(where: RTTMReader.isTurn) {
      self = .rttm
    } else if let vendor = WebhookLog.vendor(of: source) {
      self = vendor
    } else if CaptionReader.recognizes(lines) {
      self = .captions
    } else if let vendor = AttendanceSheet(source, limit: Self.headLength).format {
      self = vendor
    } else if CaptionReader.lacksNames(lines) {
      self = .captions
    } else {
      return nil
    }
  }

  var title: String {
    switch self {
    case .vtt: "a WebVTT transcript"
    case .srt: "an SRT transcript"
    case .captions: "saved captions"
    case .rttm: "an RTTM file"
    case .zoom: "a Zoom attendance report"
    case .teams: "a Teams attendance report"
    case .meet: "a Google Meet attendance report"
    case .table: "an attendance table"
    case .vonage: "a Vonage webhook log"
    case .livekit: "a LiveKit webhook log"
    }
  }

  var clock: Record.Clock {
    switch self {
    case .vtt, .srt, .captions, .rttm: .recording
    case .zoom, .teams, .meet, .table: .wall
    case .vonage, .livekit: .epoch
    }
  }

  /// What the format does not record.
  var blindSpots: String {
    switch self {
    case .vtt, .srt: "who listened in silence, joins and leaves, most interruptions, cameras, shares or shapes"
    case .captions:
      "when a turn ends, which is judged by its length, nor who listened in silence, joins, leaves or cameras"
    case .rttm: "who listened in silence, joins and leaves, cameras, shares or shapes"
    case .zoom, .teams, .meet, .table: "who spoke, cameras, shares or shapes"
    case .vonage: "who spoke, mutes, shapes, or a camera turned off within a stream"
    case .livekit: "who spoke, a track muted after it was published, or times finer than a second"
    }
  }

  func read(_ source: ImportSource, call: String?, map: ColumnMap?, progress: (Int) -> Void) throws(ScenarioFailure)
    -> Record
  {
    guard clock == .epoch || source.bytes.count <= ImportSource.mostOtherBytes else {
      throw source.failure("it is larger than \(ImportSource.mostOtherBytes >> 20) MB, the limit for \(title)")
    }
    switch self {
    case .vtt, .srt: return try CueReader.read(source, as: self)
    case .captions: return try CaptionReader.read(source)
    case .rttm: return try RTTMReader.read(source, call: call)
    case .zoom, .teams, .meet, .table: return try AttendanceReader.read(source, as: self, call: call, map: map)
    case .vonage, .livekit: return try WebhookLog.read(source, as: self, call: call, progress: progress)
    }
  }
}
