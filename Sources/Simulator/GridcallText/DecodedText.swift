import CGridcallText

/// The bytes of a text file as UTF-8. A byte-order mark stays.
package struct DecodedText {
  /// The longer of two marks that begin alike comes first.
  private static let marks: [(bytes: [UInt8], encoding: String?)] = [
    ([0xEF, 0xBB, 0xBF], nil), ([0xFF, 0xFE, 0, 0], "UTF-32LE"), ([0, 0, 0xFE, 0xFF], "UTF-32BE"),
    ([0xFF, 0xFE], "UTF-16LE"), ([0xFE, 0xFF], "UTF-16BE"),
  ]

  /// The text.
  package let bytes: [UInt8]
  /// The encoding that the file was in; nil for UTF-8.
  package let encoding: String?

  /// Decodes a file from what its byte-order mark says, or else from an encoding that `iconv` knows by name, or else from
  /// UTF-8. The mark comes first, since one name may be given for several files.
  package init(_ file: [UInt8], encoding named: String? = nil) throws(Problem) {
    encoding = Self.marks.first { file.starts(with: $0.bytes) }.map(\.encoding) ?? named
    let source = encoding ?? "UTF-8"
    guard let (text, unread) = Self.convert(file, from: source, to: "UTF-8"), !source.isEmpty else {
      throw Problem("no encoding \(source.quotedForMessage); iconv -l lists the names that --encoding takes")
    }
    bytes = text

    // UTF-16 without its mark passes for UTF-8, but for its zeros.
    let zero = text.prefix(64).firstIndex(of: 0)
    guard let end = zero ?? (unread > 0 ? text.count : nil) else { return }
    let usual =
      zero != nil
      ? "its zero bytes suggest UTF-16LE or UTF-16BE"
      : "Windows-1252 is the usual one for a spreadsheet, Windows-1250 in Central Europe, Windows-1251 for Cyrillic, "
        + "and CP932 for Japanese"
    throw Problem(
      "line \(text[..<end].count { $0 == 10 } + 1) is not \(source) text; name the file's encoding with --encoding NAME; \(usual)"
    )
  }

  /// The bytes of a file that holds some UTF-8 in an encoding. It refuses text that would not read back the same.
  package static func encode(_ text: [UInt8], as encoding: String?) throws(Problem) -> [UInt8] {
    guard let encoding else { return text }
    guard let file = convert(text, from: "UTF-8", to: encoding)?.text,
      convert(file, from: encoding, to: "UTF-8")?.text == text
    else { throw Problem("the text has a character that \(encoding) cannot hold") }
    return file
  }

  /// Returns nil for an encoding that the system does not know.
  private static func convert(_ text: [UInt8], from source: String, to target: String) -> (text: [UInt8], unread: Int)?
  {
    var (unread, isKnown) = (text.count, false)
    // No byte becomes more than four, and what is not used is never touched.
    let converted = [UInt8](unsafeUninitializedCapacity: 4 * text.count + 16) { buffer, count in
      var room = buffer.count
      isKnown = convert_text(source, target, text, &unread, buffer.baseAddress, &room) != 0
      count = buffer.count - room
    }
    return isKnown ? (converted, unread) : nil
  }
}
