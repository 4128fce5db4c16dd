/// Reads CSV and its kin.
enum Delimited {
  /// One row, without the empty cells at its end.
  struct Row {
    let line: Int
    let cells: [String]
    /// How many cells it had, empty or not.
    let width: Int

    subscript(column: Int?) -> String { column.flatMap { $0 < cells.count ? cells[$0] : nil } ?? "" }
  }

  private static let quote: UInt8 = UInt8(ascii: "\"")

  /// The rows that have any text.
  static func rows(of bytes: ArraySlice<UInt8>, delimiter: UInt8) -> [Row] {
    func endsCell(_ index: Int) -> Bool {
      index == bytes.endIndex || bytes[index] == delimiter || bytes[index] == 10 || bytes[index] == 13
    }

    var rows: [Row] = []
    var cells: [String] = []
    var line = 1
    var rowLine = 1
    var index = bytes.startIndex + (bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
    while index <= bytes.endIndex {
      while index < bytes.endIndex, bytes[index] == 0x20 { index += 1 }
      if let (text, end) = quoted(bytes[index...]), !holdsRows(text, delimiter: delimiter),
        case let after = bytes[end...].drop(while: { $0 == 0x20 }).startIndex, endsCell(after)
      {
        cells.append(String(decoding: text, as: UTF8.self).trimmed)
        line += text.count { $0 == 10 }
        index = after
      } else {
        let start = index
        while !endsCell(index) { index += 1 }
        cells.append(String(decoding: bytes[start..<index], as: UTF8.self).trimmed)
      }

      if index == bytes.endIndex || bytes[index] != delimiter {
        let width = cells.count
        while cells.last?.isEmpty == true { cells.removeLast() }
        if !cells.isEmpty { rows.append(Row(line: rowLine, cells: cells, width: width)) }
        if bytes[index...].starts(with: [13, 10]) { index += 1 }
        cells = []
        line += 1
        rowLine = line
      }
      index += 1
    }
    return rows
  }

  /// A stray quote in one name may be closed by a stray quote in another, many rows on. Both are then plain characters.
  private static func holdsRows(_ text: [UInt8], delimiter: UInt8) -> Bool {
    guard let lineEnd = text.firstIndex(where: { $0 == 10 || $0 == 13 }) else { return false }
    let cells = text[..<lineEnd].split(separator: delimiter).dropFirst()
    return cells.count { WallTime(String(decoding: $0, as: UTF8.self)) != nil } >= 2
  }

  private static func quoted(_ bytes: ArraySlice<UInt8>) -> (text: [UInt8], end: Int)? {
    guard bytes.first == quote else { return nil }
    var text: [UInt8] = []
    var rest = bytes.dropFirst()
    while let byte = rest.popFirst() {
      if byte == quote {
        guard rest.first == quote else { return (text, rest.startIndex) }
        rest.removeFirst()
      }
      text.append(byte)
    }
    return nil
  }
}
