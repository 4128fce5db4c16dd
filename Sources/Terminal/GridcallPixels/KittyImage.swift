import CGridcallZlib
import GridcallCanvas

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Writes kitty's graphics protocol. Every command has `q=2`, so that the terminal does not answer it.
enum KittyImage {
  /// Takes all images off the screen, and ends the synchronized update that may have been under way.
  static let removingAll: String = "\u{1B}_Ga=d,d=A,q=2\u{1B}\\\u{1B}[?2026l"

  /// The most bytes of data that the protocol allows in one command.
  private static let chunkLength: Int = 4096

  static func removing(id: Int) -> [UInt8] { Array("\u{1B}_Ga=d,d=I,i=\(id),q=2\u{1B}\\".utf8) }

  /// Shows an image at the cursor, in place of any with the same id. A pixel that is nil lets the text show.
  ///
  /// The earlier image is deleted first. kitty would do that by itself, but iTerm2 keeps every one that it was sent.
  static func showing(_ pixels: [RGB?], width: Int, id: Int) -> [UInt8] {
    var channels = [UInt8](repeating: 0, count: 4 * pixels.count)
    for case (let index, let color?) in pixels.enumerated() {
      channels[4 * index] = color.red
      channels[4 * index + 1] = color.green
      channels[4 * index + 2] = color.blue
      channels[4 * index + 3] = 255
    }
    guard let packed = compressed(channels) else { return removing(id: id) }

    var rest = Array(Data(packed).base64EncodedData())[...]
    var keys = "a=T,f=32,o=z,s=\(width),v=\(pixels.count / width),i=\(id),C=1,"
    var bytes = removing(id: id)
    while !rest.isEmpty {
      let chunk = rest.prefix(chunkLength)
      rest = rest.dropFirst(chunk.count)
      bytes += "\u{1B}_G\(keys)q=2,m=\(rest.isEmpty ? 0 : 1);".utf8
      bytes += chunk
      bytes += "\u{1B}\\".utf8
      keys = ""
    }
    return bytes
  }

  /// Gives nil only when memory has run out.
  private static func compressed(_ bytes: [UInt8]) -> [UInt8]? {
    var length = compressBound(uLong(bytes.count))
    var packed = [UInt8](repeating: 0, count: Int(length))
    guard compress2(&packed, &length, bytes, uLong(bytes.count), Z_BEST_SPEED) == Z_OK else { return nil }
    return Array(packed.prefix(Int(length)))
  }
}
