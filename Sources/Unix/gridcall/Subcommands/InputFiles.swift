import GridcallImport
import GridcallProcess
import GridcallScript
import GridcallSimulation
import GridcallText

/// A file that the command line names, or standard input for `-`.
struct InputFile {
  let name: String
  /// The text as UTF-8.
  let bytes: [UInt8]

  static func name(of path: String) -> String { path == "-" ? "<stdin>" : path }

  init(path: String, encodings: Encodings) throws(Problem) {
    name = Self.name(of: path)
    // What cannot say its size, such as a pipe, may be endless, and is given up on early unless it is a log.
    let bytes = try Files.read(path, limit: ImportSource.mostLogBytes, checkpoint: Limits.scenarioBytes) {
      let start = Array($0.prefix(4 << 20))
      return ImportFormat(of: ImportSource(name: path, bytes: (try? DecodedText(start).bytes) ?? start)) != nil
    }
    switch bytes {
    case .whole(let bytes):
      if let refusal = BinaryFile.refusal(of: bytes) { throw Problem("cannot read \(name): \(refusal)") }
      self.bytes = try encodings.decode(bytes, from: path).bytes
    case .pastCheckpoint: throw Problem("\(name) is larger than 16 MB, the limit for a scenario")
    case .pastLimit:
      throw Problem(
        "\(name) is larger than \(ImportSource.mostLogBytes >> 20) MB, the limit for a log; cut out the call that you want"
      )
    }
  }

  var source: ImportSource { ImportSource(name: name, bytes: bytes) }
}

extension Import {
  /// Imports with progress, and with the summary on standard error.
  init(reporting sources: [ImportSource], options: Options) throws(ScenarioFailure) {
    var progress = Progress("importing, MB", total: sources.reduce(0) { $0 + $1.size } >> 20)
    do {
      defer { progress.erase() }
      self = try Import(sources, options: options) { progress.show(done: $0 >> 20) }
    }
    Console.complain(summary)
  }
}

extension ScenarioFile {
  /// Reads a scenario, or else imports the record of a real call.
  init(path: String, encodings: Encodings) throws {
    let file = try InputFile(path: path, encodings: encodings)
    let isSmall = file.bytes.count <= Limits.scenarioBytes
    self.init(name: file.name, bytes: isSmall ? file.bytes : [], folder: Paths.folder(of: path))
    guard !isSmall || hasFaults, case let source = file.source, ImportFormat(of: source) != nil else { return }
    self.init(name: file.name, text: try Import(reporting: [source], options: Import.Options()).scenario)
    isImported = true
  }
}

extension DesignFile {
  /// Reads the design that `--design` names.
  init(named name: String, encodings: Encodings) throws {
    if let builtIn = Self.builtIn(named: name) {
      try self.init(name: name, path: nil, bytes: Array(builtIn.text.utf8))
    } else {
      let file = try InputFile(path: name, encodings: encodings)
      try self.init(name: file.name, path: name != "-" && Files.isPlainFile(name) ? name : nil, bytes: file.bytes)
    }
  }

  /// Reads a design's UTF-8.
  init(name: String, path: String?, bytes: [UInt8]) throws {
    let file = ScenarioFile(name: name, bytes: bytes.count <= Limits.scenarioBytes ? bytes : [])
    guard bytes.count <= Limits.scenarioBytes,
      !file.hasFaults || ImportFormat(of: ImportSource(name: name, bytes: bytes)) == nil
    else {
      throw Problem("\(name) is the record of a call, not a design")
    }
    try self.init(name: name, text: String(decoding: bytes, as: UTF8.self))
    self.path = path
  }

  /// A file of the same name wins, so that a new built-in design never hides a user's own.
  static func builtIn(named name: String) -> BuiltInDesign? {
    Files.isPlainFile(name) ? nil : BuiltInDesign.allCases.first { $0.name == name }
  }
}
