import GridcallText

/// What `--encoding` says of the files that are read.
struct Encodings {
  private var general: String?
  private var byPath: [String: String] = [:]

  init(_ invocation: Invocation) {
    for text in invocation.values(named: Option.encoding.name) {
      guard let equals = text.lastIndex(of: "=") else {
        general = text
        continue
      }
      byPath[String(text[..<equals])] = String(text[equals...].dropFirst())
    }
  }

  /// The encoding that was named for a file, if any was.
  func name(for path: String) -> String? { byPath[path] ?? general }

  func decode(_ bytes: [UInt8], from path: String) throws(Problem) -> DecodedText {
    do {
      return try DecodedText(bytes, encoding: name(for: path))
    } catch {
      throw Problem("cannot read \(InputFile.name(of: path)): \(error.message)")
    }
  }
}
