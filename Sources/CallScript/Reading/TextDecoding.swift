import CallText

/// Turns the bytes of a text file into lines, however an editor saved it.
enum TextDecoding {
  /// Windows-1252's characters for the bytes 0x80 to 0x9F, among them the curly quotes. The rest match Latin-1.
  private static let windowsPunctuation: [Unicode.Scalar] = Array("€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ".unicodeScalars)

  /// Calls `body` with each line and its number, until it returns false. Lines end in LF, CRLF or CR.
  static func forEachLine(of bytes: [UInt8], _ body: (_ number: Int, _ line: [Unicode.Scalar]) -> Bool) {
    var line: [Unicode.Scalar] = []
    var number = 1
    var previous: Unicode.Scalar = " "
    for scalar in text(of: bytes).unicodeScalars {
      defer { previous = scalar }
      guard scalar == "\n" || scalar == "\r" else {
        line.append(scalar)
        continue
      }
      if scalar == "\n", previous == "\r" { continue }

      guard body(number, line) else { return }
      line.removeAll(keepingCapacity: true)
      number += 1
    }
    _ = body(number, line)
  }

  private static func text(of bytes: [UInt8]) -> String {
    // A scenario begins with ASCII, so without a byte-order mark the zero bytes give the encoding away.
    let start: [UInt8] = Array(bytes.prefix(4))
    let zeros = start.map { $0 == 0 }
    if start == [0xFF, 0xFE, 0, 0] || zeros == [false, true, true, true] {
      return decode(bytes, UTF32.self, bigEndian: false)
    }
    if start == [0, 0, 0xFE, 0xFF] || zeros == [true, true, true, false] {
      return decode(bytes, UTF32.self, bigEndian: true)
    }
    if start.starts(with: [0xFF, 0xFE]) || zeros.starts(with: [false, true]) {
      return decode(bytes, UTF16.self, bigEndian: false)
    }
    if start.starts(with: [0xFE, 0xFF]) || zeros.starts(with: [true, false]) {
      return decode(bytes, UTF16.self, bigEndian: true)
    }

    if let text = String(strictUTF8: bytes) { return text }

    // Deciding line by line keeps one pasted line from garbling the rest of a UTF-8 file.
    return bytes.split(separator: 0x0A, omittingEmptySubsequences: false).map { line in
      if let text = String(strictUTF8: line) { return text }
      return String(
        String.UnicodeScalarView(
          line.map { (0x80..<0xA0).contains($0) ? windowsPunctuation[Int($0) - 0x80] : Unicode.Scalar($0) }))
    }.joined(separator: "\n")
  }

  private static func decode<Encoding: Unicode.Encoding>(_ bytes: [UInt8], _ encoding: Encoding.Type, bigEndian: Bool)
    -> String
  {
    let size = MemoryLayout<Encoding.CodeUnit>.size
    let units: [Encoding.CodeUnit] = stride(from: 0, to: bytes.count - size + 1, by: size).map { start in
      let unit = bytes[start..<start + size].reduce(0) { $0 << 8 | Encoding.CodeUnit($1) }
      return bigEndian ? unit : unit.byteSwapped
    }
    return String(decoding: units, as: encoding) + (bytes.count % size == 0 ? "" : "\u{FFFD}")
  }
}
