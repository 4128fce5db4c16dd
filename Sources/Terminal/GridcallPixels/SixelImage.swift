import GridcallCanvas

/// Writes an image as sixel: bands six pixels high, each drawn once for every colour in it.
enum SixelImage {
  /// Shows an image at the cursor.
  static func showing(_ pixels: [RGB], width: Int) -> [UInt8] {
    let (image, height): (IndexedImage, Int) = (IndexedImage(pixels), pixels.count / width)
    // The 1 leaves alone what the last band covers below the image.
    var bytes = Array("\u{1B}P0;1q\"1;1;\(width);\(height)".utf8)
    for (index, color) in image.palette.enumerated() {
      bytes += "#\(index);2;\(percent(color.red));\(percent(color.green));\(percent(color.blue))".utf8
    }

    var band = Band(width: width, colorCount: image.palette.count)
    for top in stride(from: 0, to: height, by: 6) {
      if top > 0 { bytes.append(UInt8(ascii: "-")) }
      band.fill(with: image.indices[top * width..<min(height, top + 6) * width])
      band.empty(into: &bytes)
    }
    return bytes + "\u{1B}\\".utf8
  }

  private static func percent(_ channel: UInt8) -> Int { (Int(channel) * 100 + 127) / 255 }
}

/// Six rows of pixels, sorted by colour.
private struct Band {
  private let width: Int
  /// For each colour and column, a bit for each row that has the colour.
  private var bits: [UInt8]
  /// For each colour, the columns that it lies between.
  private var extents: [(start: Int, end: Int)]

  init(width: Int, colorCount: Int) {
    self.width = width
    bits = Array(repeating: 0, count: width * colorCount)
    extents = Array(repeating: (width, 0), count: colorCount)
  }

  mutating func fill(with indices: ArraySlice<UInt8>) {
    for row in 0..<indices.count / width {
      for column in 0..<width {
        let color = Int(indices[indices.startIndex + row * width + column])
        bits[color * width + column] |= 1 << UInt8(row)
        extents[color] = (min(extents[color].start, column), max(extents[color].end, column + 1))
      }
    }
  }

  mutating func empty(into bytes: inout [UInt8]) {
    var isFirst = true
    for (color, extent) in extents.enumerated() where extent.end > 0 {
      if !isFirst { bytes.append(UInt8(ascii: "$")) }
      isFirst = false
      bytes.append(UInt8(ascii: "#"))
      Self.write(number: color, into: &bytes)

      var run: (bits: UInt8, count: Int) = (0, extent.start)
      for index in color * width + extent.start..<color * width + extent.end {
        if bits[index] != run.bits {
          Self.write(run, into: &bytes)
          run = (bits[index], 0)
        }
        run.count += 1
        bits[index] = 0
      }
      Self.write(run, into: &bytes)
    }
    extents = Array(repeating: (width, 0), count: extents.count)
  }

  private static func write(_ run: (bits: UInt8, count: Int), into bytes: inout [UInt8]) {
    let character = UInt8(ascii: "?") + run.bits
    guard run.count > 3 else {
      for _ in 0..<run.count { bytes.append(character) }
      return
    }
    bytes.append(UInt8(ascii: "!"))
    write(number: run.count, into: &bytes)
    bytes.append(character)
  }

  private static func write(number: Int, into bytes: inout [UInt8]) {
    if number >= 10 { write(number: number / 10, into: &bytes) }
    bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
  }
}
