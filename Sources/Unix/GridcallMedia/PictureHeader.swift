import GridcallProcess
import GridcallText

/// What the start of a file says that ffmpeg does not: why it cannot be shown.
struct PictureHeader {
  /// The bit of a WebP file's first chunk that marks it as animated.
  private static let animationFlag: Int = 2

  /// Whether the format has no transparency to take account of.
  private(set) var isOpaque: Bool = false
  /// ffmpeg's name for the format, where its own guess from the content fails.
  private(set) var format: String?

  private let file: OpenFile

  /// Reads an open file, and refuses a valid one of a kind that would come out wrong or not at all.
  init(file: OpenFile) throws(Problem) {
    self.file = file
    if bytes(0, 2) == [0xFF, 0xD8] {
      isOpaque = true
    } else if has("RIFF", at: 0), has("WEBPVP8X", at: 8), number(20, 1) & Self.animationFlag != 0 {
      throw Problem("it is an animated WebP, which ffmpeg does not read; convert it to a GIF or an MP4")
    } else if has("P7\n", at: 0) {
      format = "pam_pipe"
    } else if has("ftyp", at: 4) {
      try refuseHEIF()
    }
  }

  private func refuseHEIF() throws(Problem) {
    let brands = stride(from: 8, to: min(64, number(0, 4)), by: 4).map { String(decoding: bytes($0, 4), as: UTF8.self) }
    guard brands.contains("avif") || brands.contains("avis") else {
      guard brands.contains(where: ["heic", "heix", "hevc", "mif1", "msf1"].contains) else { return }
      throw Problem("it is a HEIC photo, which is not read; convert it to a JPEG")
    }

    // An item's type stands 12 bytes after the name of the box that describes it.
    let head = bytes(0, 1 << 16)
    let (box, grid) = (Array("infe".utf8), Array("grid".utf8))
    guard head.indices.contains(where: { head[$0...].starts(with: box) && head.dropFirst($0 + 12).starts(with: grid) })
    else { return }
    throw Problem("it is an AVIF in tiles, of which ffmpeg would show only one; convert it to a JPEG or a PNG")
  }

  private func has(_ text: String, at offset: Int) -> Bool { bytes(offset, text.utf8.count).elementsEqual(text.utf8) }

  private func number(_ offset: Int, _ count: Int) -> Int { bytes(offset, count).reduce(0) { $0 << 8 | Int($1) } }

  private func bytes(_ offset: Int, _ count: Int) -> [UInt8] {
    file.bytes(at: offset, count: count)
  }
}
