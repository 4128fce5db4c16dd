import CGridcallZlib
import Foundation

/// A decoded image, as `0xRRGGBB` for each pixel, or -1 where it lets what is below show.
struct Image {
  let width: Int
  var pixels: [Int]

  var height: Int { pixels.count / width }
}

extension Image {
  /// Reads what stands between `ESC P` and `ESC \`.
  init(sixel body: ArraySlice<UInt8>) throws {
    var rest = body.drop { $0 != UInt8(ascii: "\"") }.dropFirst()
    func numbers() -> [Int] {
      let digits = rest.prefix { (48...57).contains($0) || $0 == 59 }
      rest = rest.dropFirst(digits.count)
      return digits.split(separator: 59).map { $0.reduce(0) { $0 * 10 + Int($1 - 48) } }
    }
    let size = numbers()
    guard size.count == 4, size[2] <= 1000 else { throw RigFailure("a sixel of the size \(size)") }
    width = size[2]
    pixels = Array(repeating: -1, count: size[2] * size[3])

    var (palette, color, x, y, count): ([Int: Int], Int, Int, Int, Int) = ([:], 0, 0, 0, 1)
    while let byte = rest.popFirst() {
      switch Unicode.Scalar(byte) {
      case "#":
        let values = numbers()
        if values.count == 5 { palette[values[0]] = values[2...].reduce(0) { $0 << 8 | ($1 * 255 + 50) / 100 } }
        guard values[0] < 256, let known = palette[values[0]] else { throw RigFailure("no colour \(values)") }
        color = known
      case "!": count = numbers()[0]
      case "$": x = 0
      case "-": (x, y) = (0, y + 6)
      case "?"..."~":
        for row in 0..<6 where (byte - 63) >> row & 1 == 1 {
          guard x + count <= width, y + row < size[3] else { throw RigFailure("a sixel that leaves its size") }
          let start = (y + row) * width + x
          pixels.replaceSubrange(start..<start + count, with: repeatElement(color, count: count))
        }
        (x, count) = (x + count, 1)
      default: throw RigFailure("the byte \(byte) in a sixel")
      }
    }
  }

  /// Reads kitty's compressed red, green, blue and alpha.
  init(kitty base64: [UInt8], width: Int, height: Int) throws {
    let packed = Array(Data(base64Encoded: Data(base64)) ?? Data())
    var bytes = [UInt8](repeating: 0, count: 4 * width * height)
    var length = uLong(bytes.count)
    guard uncompress(&bytes, &length, packed, uLong(packed.count)) == Z_OK, length == bytes.count else {
      throw RigFailure("a kitty image that does not unpack to its size")
    }
    self.width = width
    pixels = stride(from: 0, to: bytes.count, by: 4).map {
      let colour: Int = bytes[$0..<$0 + 3].reduce(0) { $0 << 8 | Int($1) }
      return bytes[$0 + 3] == 0 ? -1 : colour
    }
  }
}
