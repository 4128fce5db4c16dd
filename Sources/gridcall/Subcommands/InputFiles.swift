import CallProcess
import CallScript
import CallSimulation
import CallText

extension ScenarioFile {
  /// Reads a file, or standard input for `-`.
  init(path: String) throws(Problem) {
    let bytes = try Files.read(path, limit: Limits.scenarioBytes)
    let name = path == "-" ? "<stdin>" : path
    guard bytes.count <= Limits.scenarioBytes else {
      throw Problem("\(name) is larger than 16 MB, the limit for a scenario")
    }
    self.init(name: name, bytes: bytes, folder: Paths.folder(of: path))
  }
}

extension DesignFile {
  /// Reads the design that `--design` names. A file that has the built-in design's name is `./meeting`.
  init(named name: String) throws {
    try self.init(
      name == Self.meetingName ? ScenarioFile(name: name, text: Self.meetingText) : try ScenarioFile(path: name))
  }
}
