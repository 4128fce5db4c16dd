import CallLayout
import GridcallText

/// The screens that have names.
package enum Screens {
  /// Each name with its size in points, from small to large.
  package static let named: [(name: String, size: LayoutSize)] = [
    ("phone", LayoutSize(width: 390, height: 844)),
    ("phone-landscape", LayoutSize(width: 844, height: 390)),
    ("tablet", LayoutSize(width: 820, height: 1180)),
    ("laptop", LayoutSize(width: 1440, height: 900)),
    ("desktop", LayoutSize(width: 1920, height: 1080)),
    ("ultrawide", LayoutSize(width: 3440, height: 1440)),
  ]

  /// The screen when none is chosen and there is no terminal.
  package static let headless: LayoutSize = LayoutSize(width: 1280, height: 720)
}

extension LayoutSize {
  /// The size as it is typed: `390x844`.
  package var text: String { "\(width.exactText)x\(height.exactText)" }

  /// The size in whole points, for reading: `390×844`.
  package var label: String { "\(width.text(decimals: 0))×\(height.text(decimals: 0))" }

  /// The name of the screen of this size, if it has one.
  package var screenName: String? { Screens.named.first { $0.size == self }?.name }

  /// The screen's name, or else its size as it is typed.
  package var screenText: String { screenName ?? text }
}

extension StreamShape {
  /// The shape as it is typed: `16:9`.
  package var text: String { "\(width.exactText):\(height.exactText)" }

  /// Creates the ratio of some pixels in its lowest terms, and within the limit on shapes.
  package init(pixelsWide width: Int, high height: Int) {
    var (divisor, rest) = (max(1, width), height)
    while rest != 0 { (divisor, rest) = (rest, divisor % rest) }
    let shape = StreamShape(width: Double(width / divisor), height: Double(height / divisor))
    let widest = StreamShape(width: Limits.shapeRatio, height: 1)
    self =
      shape.aspectRatio > Limits.shapeRatio ? widest : shape.aspectRatio < 1 / Limits.shapeRatio ? widest.turned : shape
  }
}
