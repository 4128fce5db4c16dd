/// One decoded picture: red, green and blue for each pixel, row by row.
package struct Frame: Sendable {
  /// The size in pixels.
  package let width: Int, height: Int
  /// The pixels.
  package let bytes: [UInt8]

}
