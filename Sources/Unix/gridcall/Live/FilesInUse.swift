import GridcallProcess
import GridcallSimulation
import GridcallText

/// What the live view knows of the files that it reads and writes, so that no save loses what one of them holds.
struct FilesInUse {
  /// Why each may not be written over, by its resolved path.
  private var objections: [String: (words: String, sparesCall: Bool)] = [:]
  /// The bytes that each had when it was last read or written.
  private var seen: [String: [UInt8]?] = [:]

  /// Keeps saves off a file. `objection` follows its name, as in `is the recording`.
  mutating func protect(_ path: String, as objection: String, exceptFromCall: Bool = false) {
    objections[Paths.resolved(path)] = (objection, exceptFromCall)
  }

  /// Takes note of what a file holds, just after it was read or written.
  mutating func noteContents(of path: String) { seen[Paths.resolved(path)] = Self.contents(of: path) }

  /// Refuses to write over a file that is in use. One that someone else has changed is refused once.
  mutating func permitWriting(to path: String, isCall: Bool) throws(Problem) {
    if let (words, sparesCall) = objections[Paths.resolved(path)], !isCall || !sparesCall {
      throw Problem("\(path) \(words); choose another name")
    }
    guard let known = seen[Paths.resolved(path)], let now = Self.contents(of: path), now != known else { return }
    noteContents(of: path)
    throw Problem("\(path) has changed since gridcall last saw it; look at it, or repeat the command to replace it")
  }

  static func contents(of path: String) -> [UInt8]? { Files.contents(of: path, limit: Limits.scenarioBytes) }
}

extension Files {
  /// Writes a new file by the first free name, and returns that. `name` gives the name for each number from 1.
  static func writeNew(_ text: String, named name: (Int) -> String) throws(Problem) -> String {
    var number = 1
    while try !write(text, to: name(number), replaces: false) { number += 1 }
    return name(number)
  }
}
