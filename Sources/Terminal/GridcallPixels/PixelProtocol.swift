/// A language in which terminals take images.
package enum PixelProtocol: String, Sendable {
  case sixel, kitty

  /// What ends an image that was cut short, and takes all images off the screen.
  package var clearing: String { "\u{1B}\\" + (self == .kitty ? KittyImage.removingAll : "") + "\u{1B}[2J" }
}
