/// Files that people hand over in the place of text.
package enum BinaryFile {
  /// What a file is and what to do about it, if its first bytes show it to be one of them.
  package static func refusal(of bytes: [UInt8]) -> String? {
    if bytes.starts(with: "%PDF-".utf8) {
      return "it is a PDF file; export the report as CSV, or the transcript as WebVTT"
    }
    if bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
      return "it is an older Excel or Word file; save it as CSV, or as plain text"
    }
    guard bytes.starts(with: [0x50, 0x4B, 3, 4]) else { return nil }
    // A ZIP archive lists the names of its files at its end.
    func holds(_ name: String) -> Bool { bytes.suffix(1 << 16).contains(name.utf8) }
    if holds("xl/workbook") { return "it is an Excel file; save it as CSV" }
    if holds("word/document") { return "it is a Word file; save it as plain text, or export the transcript as WebVTT" }
    return holds("content.xml") ? "it is an OpenDocument file; save it as CSV" : "it is a ZIP archive; unpack it first"
  }
}
