/// A model of a terminal that shows images, as unforgiving as the real ones are between them: text wipes a sixel, a
/// kitty image stays until it is deleted, and nothing may scroll while either is shown.
package struct PixelTerminal {
  package let columns: Int, rows: Int
  package let cell: (width: Int, height: Int)

  private var characters: [Unicode.Scalar]
  private var sixels: [Int]
  private var placements: [Int: (column: Int, row: Int, image: Image)] = [:]
  private var upload: (keys: [Substring: Substring], data: [UInt8])?
  private var cursor = (column: 0, row: 0)
  private var savedCursor = (column: 0, row: 0)
  private var lastCharacter: Unicode.Scalar = " "

  package init(columns: Int, rows: Int, cell: (width: Int, height: Int)) {
    (self.columns, self.rows, self.cell) = (columns, rows, cell)
    characters = Array(repeating: " ", count: columns * rows)
    sixels = Array(repeating: -1, count: columns * rows * cell.width * cell.height)
  }

  package var width: Int { columns * cell.width }

  package var text: String {
    (0..<rows).map { String(String.UnicodeScalarView(characters[$0 * columns..<($0 + 1) * columns])) + "\n" }.joined()
  }

  /// What the images show, row by row, as `0xRRGGBB` or -1 for nothing.
  package var pixels: [Int] {
    var pixels = sixels
    for placement in placements.values { lay(placement.image, on: &pixels, at: (placement.column, placement.row)) }
    return pixels
  }

  package var hasImages: Bool { !placements.isEmpty || sixels.contains { $0 >= 0 } }

  /// Takes on another size. The images stay, as they do in a window that is dragged.
  package func resized(columns: Int, rows: Int) -> PixelTerminal {
    var other = PixelTerminal(columns: columns, rows: rows, cell: cell)
    other.placements = placements
    var kept = other.sixels
    other.lay(Image(width: width, pixels: sixels), on: &kept, at: (0, 0))
    other.sixels = kept
    return other
  }

  /// Takes output that does not end within a sequence.
  package mutating func take(_ output: [UInt8]) throws {
    var rest = output[...]
    while let byte = rest.popFirst() {
      switch byte {
      case 0x1B: try takeSequence(from: &rest)
      case 0x08: cursor.column = max(0, min(cursor.column, columns - 1) - 1)
      case 0x09: cursor.column = min(columns - 1, cursor.column / 8 * 8 + 8)
      case 0x0D: cursor.column = 0
      case 0x0A: try moveDown()
      case 0..<0x20: break
      default:
        let tail = rest.prefix(byte < 0x80 ? 0 : (~byte).leadingZeroBitCount - 1)
        rest = rest.dropFirst(tail.count)
        try write(String(decoding: [byte] + tail, as: UTF8.self).unicodeScalars.first ?? " ")
      }
    }
  }

  private mutating func takeSequence(from rest: inout ArraySlice<UInt8>) throws {
    guard let kind = rest.popFirst().map(Unicode.Scalar.init) else { return }
    switch kind {
    case "[":
      let body = rest.prefix { $0 < 0x40 }
      rest = rest.dropFirst(body.count)
      guard let final = rest.popFirst(), body.first != UInt8(ascii: "?") else { return }
      try control(
        Unicode.Scalar(final), String(decoding: body, as: UTF8.self).split(separator: ";").compactMap { Int($0) })
    case "P", "_":
      let body = rest.prefix { $0 != 0x1B }
      rest = rest.dropFirst(body.count)
      try kind == "P" ? showSixel(body) : takeKitty(body.dropFirst())
    case "7": savedCursor = cursor
    case "8": cursor = savedCursor
    case "(": rest = rest.dropFirst()
    case "M": if cursor.row == 0 { try refuseSliding() } else { cursor.row -= 1 }
    default: break
    }
  }

  private mutating func control(_ final: Unicode.Scalar, _ numbers: [Int]) throws {
    let (count, here) = (numbers.first ?? 1, cursor.row * columns + min(cursor.column, columns - 1))
    let line = cursor.row * columns..<(cursor.row + 1) * columns
    switch final {
    case "H": cursor = ((numbers.last ?? 1) - 1, count - 1)
    case "A": cursor.row -= count
    case "B": cursor.row += count
    case "C": cursor.column += count
    case "D": cursor.column -= count
    case "G": cursor.column = count - 1
    case "d": cursor.row = count - 1
    case "b": for _ in 0..<count { try write(lastCharacter) }
    case "X": erase((here..<here + count).clamped(to: line))
    case "K": erase(numbers == [1] ? line.lowerBound..<here + 1 : here..<line.upperBound)
    case "J": erase((numbers == [2] ? 0 : here)..<characters.count)
    case "S", "T", "L", "M", "P", "@": try refuseSliding()
    default: break
    }
  }

  private func refuseSliding() throws { if hasImages { throw RigFailure("text slides under images") } }

  private mutating func moveDown() throws {
    if cursor.row == rows - 1 { try refuseSliding() } else { cursor.row += 1 }
  }

  private mutating func write(_ character: Unicode.Scalar) throws {
    if cursor.column >= columns {
      cursor.column = 0
      try moveDown()
    }
    let index = cursor.row * columns + cursor.column
    erase(index..<index + 1)
    (characters[index], lastCharacter) = (character, character)
    cursor.column += 1
  }

  private mutating func erase(_ cells: Range<Int>) {
    for index in cells {
      characters[index] = " "
      for y in index / columns * cell.height..<(index / columns + 1) * cell.height {
        let start = y * width + index % columns * cell.width
        sixels.replaceSubrange(start..<start + cell.width, with: repeatElement(-1, count: cell.width))
      }
    }
  }

  private mutating func showSixel(_ body: ArraySlice<UInt8>) throws {
    let image = try Image(sixel: body)
    guard cursor.row * cell.height + image.height <= (rows - 1) * cell.height else {
      throw RigFailure("a sixel on the last row")
    }
    var pixels = sixels
    lay(image, on: &pixels, at: cursor)
    sixels = pixels
  }

  private mutating func takeKitty(_ body: ArraySlice<UInt8>) throws {
    let head = body.prefix { $0 != UInt8(ascii: ";") }
    let pairs = String(decoding: head, as: UTF8.self).split(separator: ",").map { ($0.prefix(1), $0.dropFirst(2)) }
    let (keys, data) = (Dictionary(uniqueKeysWithValues: pairs), body.dropFirst(head.count + 1))
    guard keys["a"] != "q" else { return }
    guard keys["q"] == "2", data.count <= 4096 else { throw RigFailure("the kitty command \(keys)") }
    guard keys["a"] != "d" else {
      upload = nil
      placements = placements.filter { keys["d"] != "A" && keys["i"] != "\($0.key)"[...] }
      return
    }

    let whole = (keys: upload?.keys ?? keys, data: (upload?.data ?? []) + data)
    upload = keys["m"] == "1" ? whole : nil
    guard upload == nil else { return }
    let number: (Substring) -> Int = { whole.keys[$0].flatMap { Int($0) } ?? 0 }
    guard placements[number("i")] == nil else { throw RigFailure("iTerm2 would keep both images \(number("i"))") }
    placements[number("i")] = (
      cursor.column, cursor.row, try Image(kitty: whole.data, width: number("s"), height: number("v"))
    )
  }

  private func lay(_ image: Image, on pixels: inout [Int], at place: (column: Int, row: Int)) {
    let (left, top) = (place.column * cell.width, place.row * cell.height)
    for y in 0..<max(0, min(image.height, rows * cell.height - top)) {
      for x in 0..<max(0, min(image.width, width - left)) where image.pixels[y * image.width + x] >= 0 {
        pixels[(top + y) * width + left + x] = image.pixels[y * image.width + x]
      }
    }
  }
}
