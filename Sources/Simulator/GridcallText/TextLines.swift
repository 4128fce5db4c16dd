/// Parts UTF-8 text into lines, which end in LF, CRLF or CR.
package enum TextLines {
  /// Calls `body` with each line and its number, until it returns false.
  package static func forEach(in bytes: [UInt8], _ body: (_ number: Int, _ line: [Unicode.Scalar]) -> Bool) {
    var line: [Unicode.Scalar] = []
    var number = 1
    var previous: Unicode.Scalar = " "
    for scalar in String(decoding: bytes, as: UTF8.self).unicodeScalars {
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
}
