import CallChecking
import CallProcess
import CallScript
import CallText

/// Keeps the file of `--record` up to date. It is always a whole scenario, so even a kill loses only the last moment.
struct Recorder {
  /// The least time between two saves, in milliseconds. Each rewrites the file, since an undo can change the past.
  private static let interval: Int = 1000

  private let path: String
  private var savedRevision: Int
  private var nextSave: Int = 0

  init(path: String, replaces: Bool, timeline: Timeline) throws(Problem) {
    guard path != "-", !path.isEmpty else {
      throw Problem("--record needs a file's name, since the live view has the terminal")
    }
    guard try Self.write(timeline, to: path, replaces: replaces) else {
      throw Problem("\(path) exists already; choose another name, or add --force to replace it")
    }
    self.path = path
    savedRevision = timeline.revision
  }

  /// Returns false, with nothing written, when the file exists and `replaces` is not set.
  static func write(_ timeline: Timeline, to path: String, replaces: Bool) throws(Problem) -> Bool {
    let text = try timeline.recording { Paths.reference(to: $0, from: path) }
    return try Files.write(text, to: path, replaces: replaces)
  }

  func idleTime(for timeline: Timeline, at clock: Int) -> Int? {
    timeline.revision == savedRevision ? nil : nextSave - clock
  }

  /// Returns whether it saved.
  mutating func saveIfDue(_ timeline: Timeline, at clock: Int) throws(Problem) -> Bool {
    guard timeline.revision != savedRevision, clock >= nextSave else { return false }
    // A long call takes longer to write, and so is written less often.
    nextSave = clock + Self.interval + timeline.position / 10
    try save(timeline)
    return true
  }

  mutating func save(_ timeline: Timeline) throws(Problem) {
    savedRevision = timeline.revision
    _ = try Self.write(timeline, to: path, replaces: true)
  }
}
