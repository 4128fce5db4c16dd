import CallLayout
import GridcallText

/// What a real page is told of the thing that it runs on.
package enum Hardware: Hashable, Sendable {
  case mouse
  /// A screen that is touched, but is no particular device.
  case touch
  case device(DeviceBrowser)
}

/// A real device's screen, with its safe area upright and turned.
package struct Device: Equatable, Sendable {
  /// The word that chooses it.
  package let name: String
  /// The size in points, as it is usually held.
  package let size: LayoutSize

  /// What its browser calls itself; nil for a window on a desktop.
  var browser: DeviceBrowser?
  private var upright: LayoutInsets = .zero
  private var turned: LayoutInsets = .zero

  /// An iPad passes for a Mac, and a page can tell only by its touch.
  private static let iPad: String =
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Safari/605.1.15"
  private static let android: String =
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/136.0.0.0 Mobile Safari/537.36"

  /// The insets are the status bar, the notch and the home bar.
  package static let all: [Device] = [
    Device(
      name: "iphone-se", size: LayoutSize(width: 375, height: 667), browser: .iPhoneSE, upright: LayoutInsets(top: 20)),
    Device(
      name: "iphone-15", size: LayoutSize(width: 393, height: 852), browser: .iPhone15,
      upright: LayoutInsets(top: 59, bottom: 34),
      turned: LayoutInsets(left: 59, bottom: 21, right: 59)),
    Device(
      name: "android", size: LayoutSize(width: 360, height: 800), browser: .android,
      upright: LayoutInsets(top: 24, bottom: 24),
      turned: LayoutInsets(top: 24, bottom: 24)),
    Device(
      name: "ipad", size: LayoutSize(width: 820, height: 1180), browser: .iPad,
      upright: LayoutInsets(top: 24, bottom: 20),
      turned: LayoutInsets(top: 24, bottom: 20)),
    Device(name: "pip", size: LayoutSize(width: 320, height: 180)),
  ]

  /// The safe area when the screen has a size, which says which way it is held.
  package func safeArea(at screen: LayoutSize) -> LayoutInsets { screen == size ? upright : turned }

  /// The name when the screen has a size. Only an upright device has one for being turned.
  package func name(at screen: LayoutSize) -> String? {
    screen == size ? name : size.width < size.height ? name + "-landscape" : nil
  }
}

extension LayoutInsets {
  /// The insets as they are typed, in the order of CSS: `59,0,34,0`.
  package var text: String { [top, right, bottom, left].map(\.exactText).joined(separator: ",") }
}
