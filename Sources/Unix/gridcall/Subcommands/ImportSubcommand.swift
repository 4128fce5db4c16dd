import GridcallImport
import GridcallProcess
import GridcallScript
import GridcallText

extension Subcommand {
  private static let you: Option = Option(
    name: "you", placeholder: "NAME", summary: "whose screen it is (default: a silent viewer's)")
  private static let call: Option = Option(
    name: "call", placeholder: "ID", summary: "which call to take, where a file holds several")
  private static let anonymize: Option = Option(
    name: "anonymize", summary: "replace names and ids, for a public bug report")
  private static let offset: Option = Option(
    name: "offset", placeholder: "TIME",
    summary: "how long after the first event the recording starts; or FILE=TIME to move any file")
  private static let map: Option = Option(
    name: "map", placeholder: "COLUMNS",
    summary: "a table's headings: name=HEADING,join=HEADING,leave=HEADING; also email, time, action, skip")
  private static let from: Option = Option(
    name: "from", placeholder: "FORMAT",
    summary: ImportFormat.allCases.map(\.rawValue).joined(separator: ", ") + " (default: told from the content)",
    choices: ImportFormat.allCases.map(\.rawValue))

  static let `import`: Subcommand = Subcommand(
    name: "import", operands: "FILE...", summary: "print a real call's record as a scenario",
    options: [you, call, anonymize, offset, map, from], settings: [],
    examples: [
      "gridcall import standup.vtt > standup.call", "gridcall import attendance.csv standup.vtt --offset 2m --you Ana",
    ]
  ) { invocation in
    var options = Import.Options()
    options.you = invocation.value(of: you)
    options.call = invocation.value(of: call)
    options.isAnonymous = invocation.has(anonymize)
    options.map = try invocation.value(of: map, ColumnMap.init)
    options.format = try invocation.value(of: from) { text throws(Problem) in
      let aliases = ["webvtt": "vtt", "opentok": "vonage"]
      return try Values.choice(aliases[text.lowercased()] ?? text, kind: "format")
    }
    for text in invocation.values(named: offset.name) {
      let equals = text.lastIndex(of: "=")
      let time = try signedDuration(equals.map { text[$0...].dropFirst() } ?? text[...])
      guard let path = equals.map({ String(text[..<$0]) }) else {
        options.transcriptOffset = time
        continue
      }
      guard invocation.operands.contains(path) else {
        throw Problem("--offset: " + Problem.unknown("file", path, among: invocation.operands).message)
      }
      options.offsets[InputFile.name(of: path)] = time
    }

    let files = try invocation.operands.map { try InputFile(path: $0, encodings: invocation.encodings) }
    try Console.print(try Import(reporting: files.map(\.source), options: options).scenario)
    return .fine
  }

  private static func signedDuration(_ text: Substring) throws(Problem) -> Int {
    do {
      return (text.first == "-" ? -1 : 1) * (try Values.duration(String(text.drop { $0 == "-" || $0 == "+" })))
    } catch {
      throw Problem("--offset: \(error.message)")
    }
  }
}
