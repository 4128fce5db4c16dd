import GridcallCanvas
import GridcallLive
import GridcallProcess
import GridcallScript
import GridcallSimulation
import GridcallText

/// Loads, saves and watches the live view's design.
struct DesignKeeper {
  /// How often the file is read, in milliseconds. Reading works however an editor saves: in place, or by a new file.
  private static let interval: Int = 300

  private let encodings: Encodings
  private var nextLook: Int = 0
  /// The file as it was last read. An editor may be half way through a save, so the same bytes must be read twice.
  private var seen: [UInt8]?
  /// The bytes that were last found to have a fault.
  private var refused: [UInt8]?

  init(encodings: Encodings) { self.encodings = encodings }

  func idleTime(for call: LiveCall, at clock: Int) -> Int? { call.designFile?.path == nil ? nil : nextLook - clock }

  /// Reloads the design if its file has changed, and returns whether there is news of it to show.
  mutating func watch(_ call: inout LiveCall, at clock: Int) -> Bool {
    guard clock >= nextLook, let loaded = call.designFile, let path = loaded.path else { return false }

    let bytes = FilesInUse.contents(of: path)
    let isSettled = bytes == seen
    seen = bytes
    nextLook = clock + (isSettled ? Self.interval : Self.interval / 3)
    guard isSettled, let bytes, bytes != refused || call.designFault == nil else { return false }

    do {
      let text = try encodings.decode(bytes, from: path).bytes
      guard !text.elementsEqual(loaded.text.utf8) || call.designFault != nil else { return false }
      try call.reload(try DesignFile(name: loaded.name, path: path, bytes: text))
    } catch {
      refused = bytes
      call.notice = nil
      call.designFault = Self.words(for: error) + "; the last good design stays"
    }
    return true
  }

  mutating func load(_ name: String, in call: inout LiveCall) {
    do {
      let path = Paths.expandingHome(name)
      // Standard input has the keys, and a pipe might never end.
      guard DesignFile.builtIn(named: name) != nil || Files.isPlainFile(path) && name != "-" else {
        throw Problem(
          "cannot read \(name) as a file; the built-in designs are \(BuiltInDesign.allCases.map(\.name).listed)")
      }
      try call.load(try DesignFile(named: path, encodings: encodings))
    } catch {
      call.notice = Notice(Self.words(for: error), isError: true)
    }
  }

  /// Without a name, or with that of the design's own file, the user's edits are written back. Returns whether it saved.
  func save(_ call: inout LiveCall, to name: String?, replaces: Bool, files: inout FilesInUse) -> Bool {
    do {
      let path = name.map(Paths.expandingHome)
      if let own = call.designFile, let ownPath = own.path, Paths.resolved(path ?? ownPath) == Paths.resolved(ownPath) {
        try Files.whileLocked(ownPath) { try writeBack(&call, to: own, at: ownPath) }
      } else if let name, let path {
        try Files.whileLocked(path) {
          try files.permitWriting(to: path, isCall: false)
          try writeNew(&call, named: name, at: path, replaces: replaces)
        }
      }
      return true
    } catch {
      call.notice = Notice("not saved: " + Self.words(for: error), isError: true)
      return false
    }
  }

  private func writeBack(_ call: inout LiveCall, to own: DesignFile, at path: String) throws {
    // The file may have changed since it was last looked at.
    let onDisk = try FilesInUse.contents(of: path).map { try encodings.decode($0, from: path) }
    if let onDisk, !onDisk.bytes.elementsEqual(own.text.utf8) {
      let overruled = try call.reload(try DesignFile(name: own.name, path: path, bytes: onDisk.bytes))
      guard overruled.isEmpty else {
        throw Problem("\(own.name) has just changed and overrules your \(overruled.listed); u undoes that")
      }
    }
    let text = Array(call.designText(writingBack: true).utf8)
    let file = try DesignFile(name: own.name, path: path, bytes: text)
    if text != onDisk?.bytes {
      let bytes = try DecodedText.encode(text, as: onDisk.map(\.encoding) ?? encodings.name(for: path))
      guard try Files.write(bytes, to: path, replaces: onDisk != nil) else {
        throw Problem("\(own.name) cannot be read, so saving over it could lose what it holds")
      }
    }
    call.noteSaved(as: file, wasWritten: text != onDisk?.bytes)
  }

  /// A new file is written in the encoding that it will be read in.
  private func writeNew(_ call: inout LiveCall, named name: String, at path: String, replaces: Bool) throws {
    let text = Array(String(call.designText(writingBack: false).unicodeScalars.drop { $0 == "\u{FEFF}" }).utf8)
    let file = try DesignFile(name: name, path: path, bytes: text)
    guard try Files.write(try DecodedText.encode(text, as: encodings.name(for: path)), to: path, replaces: replaces)
    else {
      throw Problem("\(name) exists already; to replace it, write save-design! \(name)")
    }
    call.noteSaved(as: file)
  }

  /// Runs the user's editor on a file, and returns what went wrong.
  static func edit(_ path: String) -> Notice? {
    let command = Environment.variable("VISUAL") ?? Environment.variable("EDITOR") ?? "vi"
    guard let words = try? CommandWords.split(command) else {
      return Notice("cannot make out the editor \(command.quotedForMessage); set VISUAL or EDITOR", isError: true)
    }
    let status = ChildProcess.runInForeground(words + [path.hasPrefix("-") || path.hasPrefix("+") ? "./" + path : path])
    let cause = status == 127 ? "could not start; set VISUAL or EDITOR" : "exited with status \(status)"
    return status == 0 ? nil : Notice("the editor \(command.quotedForMessage) \(cause)", isError: true)
  }

  static func words(for error: any Error) -> String {
    (error as? ScenarioFailure)?.lines.first ?? (error as? Problem)?.message ?? "\(error)"
  }
}
