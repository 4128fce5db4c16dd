import GridcallChecking
import GridcallPlayback
import GridcallProcess
import GridcallScript
import GridcallText

/// The file that a live view's call was read from, which saving must not rob of anything.
struct Source {
  let path: String
  /// Whether `--at` has left some of its steps out of the call.
  let isCut: Bool
  /// Whether it is a transcript, a report or a log, which a scenario must not replace.
  let isImported: Bool

  func isAt(_ other: String) -> Bool { Paths.resolved(path) == Paths.resolved(other) }
}

/// Keeps the file of `--record` up to date. It is always a whole scenario, so even a kill loses only the last moment.
struct Recorder {
  /// The least time between two saves, in milliseconds. Each rewrites the file, since an undo can change the past.
  private static let interval: Int = 1000

  private let path: String
  private var savedRevision: Int
  private var nextSave: Int = 0
  /// Whether the file is the one being played, and is still as its author wrote it.
  private var isUntouched: Bool

  init(path: String, replaces: Bool, timeline: Timeline, source: Source?) throws(Problem) {
    guard path != "-", !path.isEmpty else {
      throw Problem("--record needs a file's name, since the live view has the terminal")
    }
    self.path = path
    savedRevision = timeline.revision
    isUntouched = replaces && source?.isAt(path) == true && source?.isCut == false && source?.isImported == false
    if isUntouched { return }
    guard try Self.write(timeline, to: path, replaces: replaces, source: source) else {
      throw Problem("\(path) exists already; choose another name, or add --force to replace it")
    }
  }

  /// Returns false, with nothing written, when the file exists and `replaces` is not set.
  static func write(_ timeline: Timeline, to path: String, replaces: Bool, source: Source?) throws(Problem) -> Bool {
    guard !replaces || source?.isCut != true || source?.isAt(path) != true else {
      throw Problem("saving to \(path) would lose its steps after --at; choose another name, or use gridcall play")
    }
    guard !replaces || source?.isImported != true || source?.isAt(path) != true else {
      throw Problem("\(path) is the record that this call was imported from; choose another name")
    }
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
    nextSave = clock + Self.interval + min(timeline.scenario.steps.count / 10, 4 * Self.interval)
    try save(timeline)
    return true
  }

  /// After a failure the call still counts as unsaved, and so is tried again when the next save is due.
  mutating func save(_ timeline: Timeline) throws(Problem) {
    isUntouched = isUntouched && timeline.editCount == 0
    if !isUntouched { _ = try Self.write(timeline, to: path, replaces: true, source: nil) }
    savedRevision = timeline.revision
  }
}
