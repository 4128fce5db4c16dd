import GridcallPlayback
import GridcallProcess
import GridcallText

/// Keeps the file of `--record` up to date. It is always a whole scenario, so even a kill loses only the last moment.
struct Recorder {
  /// The least time between two saves, in milliseconds. Each rewrites the file, since an undo can change the past.
  private static let interval: Int = 1000

  /// The file that was asked for.
  let firstPath: String
  /// The file that is written. Once someone else has changed that, the recording goes on in one of another name.
  private(set) var path: String
  private var written: [UInt8]?
  private var savedRevision: Int
  private var nextSave: Int = 0
  /// Whether the file is the one being played, and is still as its author wrote it.
  private var isUntouched: Bool

  init(path: String, replaces: Bool, timeline: Timeline, isPlayed: Bool) throws(Problem) {
    guard path != "-", !path.isEmpty else {
      throw Problem("--record needs a file's name, since the live view has the terminal")
    }
    (firstPath, self.path) = (path, path)
    savedRevision = timeline.revision
    isUntouched = replaces && isPlayed
    if !isUntouched, try !Files.write(try Self.text(of: timeline, for: path), to: path, replaces: replaces) {
      throw Problem("\(path) exists already; choose another name, or add --force to replace it")
    }
    written = FilesInUse.contents(of: path)
  }

  /// The call as a scenario that is to be saved at a path.
  static func text(of timeline: Timeline, for path: String) throws(Problem) -> String {
    try timeline.recording { Paths.reference(to: $0, from: path) }
  }

  /// The words that tell of a change of file, if there has been one.
  var move: String? {
    path == firstPath ? nil : "something else changed \(firstPath), which stays as it is; the recording is in \(path)"
  }

  func idleTime(for timeline: Timeline, at clock: Int) -> Int? {
    timeline.revision == savedRevision ? nil : nextSave - clock
  }

  /// Returns whether it saved.
  mutating func saveIfDue(_ timeline: Timeline, at clock: Int) throws(Problem) -> Bool {
    guard timeline.revision != savedRevision, clock >= nextSave else { return false }
    // A long call takes longer to write, and so is written less often.
    nextSave = clock + Self.interval + min(timeline.scenario.steps.count / 10, 4 * Self.interval)
    try save(timeline)
    return true
  }

  /// After a failure the call still counts as unsaved, and so is tried again when the next save is due.
  mutating func save(_ timeline: Timeline) throws(Problem) {
    isUntouched = isUntouched && timeline.editCount == 0
    if !isUntouched { try write(try Self.text(of: timeline, for: path)) }
    savedRevision = timeline.revision
  }

  private mutating func write(_ text: String) throws(Problem) {
    if let onDisk = FilesInUse.contents(of: path), onDisk != written {
      let ending = Paths.name(of: firstPath).drop { $0 != "." }
      path = try Files.writeNew(text) { "\(firstPath.dropLast(ending.count))-\($0 + 1)\(ending)" }
    } else {
      _ = try Files.write(text, to: path, replaces: true)
    }
    written = Array(text.utf8)
  }
}
