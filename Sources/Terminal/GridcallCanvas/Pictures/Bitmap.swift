/// A decoded picture.
package struct Bitmap: Equatable, Sendable {
  let width: Int
  let height: Int
  /// Red, green and blue for each pixel, row by row.
  let bytes: [UInt8]

  /// Creates a bitmap, or nil when the bytes do not make up one of that size.
  package init?(width: Int, height: Int, bytes: [UInt8]) {
    guard width > 0, height > 0, bytes.count == width * height * 3 else { return nil }
    self.width = width
    self.height = height
    self.bytes = bytes
  }
}

/// What there is to show of a file.
package enum MediaContent: Sendable {
  case loading
  case damaged
  case still(Bitmap)
  /// The present frame of a clip.
  case moving(Bitmap)
}

/// Gives what a file shows at a frame's number.
package typealias MediaLookup = (_ path: String, _ frame: Int) -> MediaContent
