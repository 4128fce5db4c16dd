import CGridcallText

/// The bytes of a text file as UTF-8. A byte-order mark stays.
package struct DecodedText {
  /// What a file that is not valid UTF-8 is taken to be.
  package static let fallback: String = "Windows-1252"

  /// The text.
  package let bytes: [UInt8]
  /// The encoding that the file was in; nil for UTF-8.
  package let encoding: String?
  /// Whether it was read in the `fallback` encoding, which may be wrong.
  package let isGuess: Bool

  /// Decodes a file from an encoding that `iconv` knows by name; with nil, from UTF-8 or what the first bytes show.
  /// UTF-16's byte-order mark is obeyed in any case, since one name may be given for several files.
  package init(_ file: [UInt8], encoding named: String? = nil) throws(Problem) {
    let isMarked = file.starts(with: [0xFF, 0xFE]) || file.starts(with: [0xFE, 0xFF])
    encoding = (isMarked ? nil : named) ?? Self.wideEncoding(of: file) ?? (Self.isUTF8(file) ? nil : Self.fallback)
    isGuess = named == nil && encoding == Self.fallback
    guard let encoding else {
      bytes = file
      return
    }

    guard let (text, unread) = Self.convert(file, from: encoding, to: "UTF-8"), !encoding.isEmpty else {
      throw Problem("no encoding \(encoding.quotedForMessage); iconv -l lists the names that --encoding takes")
    }
    bytes = text
    guard unread == 0 else {
      let kind = isGuess ? "UTF-8 or \(encoding)" : encoding
      throw Problem(
        "line \(bytes.count { $0 == 10 } + 1) is not \(kind) text; name the file's encoding with --encoding")
    }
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

  /// Without a byte-order mark, the zero bytes in ASCII's characters give UTF-16 and UTF-32 away.
  private static func wideEncoding(of file: [UInt8]) -> String? {
    let start = Array(file.prefix(4))
    let zeros = start.map { $0 == 0 }
    if start == [0xFF, 0xFE, 0, 0] || zeros == [false, true, true, true] { return "UTF-32LE" }
    if start == [0, 0, 0xFE, 0xFF] || zeros == [true, true, true, false] { return "UTF-32BE" }
    if start.starts(with: [0xFF, 0xFE]) || zeros.starts(with: [false, true]) { return "UTF-16LE" }
    return start.starts(with: [0xFE, 0xFF]) || zeros.first == true ? "UTF-16BE" : nil
  }

  private static func isUTF8(_ file: [UInt8]) -> Bool {
    !transcode(file.makeIterator(), from: UTF8.self, to: UTF32.self, stoppingOnError: true) { _ in }
  }
}
