import CallLayout
import GridcallSimulation

/// A shared screen: a slide with a title, bullet points and a chart, which moves on every few seconds.
struct Slide {
  /// How long one slide stays up, in frames.
  private static let duration: Int = 6 * PictureView.framesPerSecond

  let accent: RGB
  let frame: Int

  /// The origin is the middle of the slide, which is 16 units by 9 at most.
  func figures(in picture: LayoutRect) -> [Figure] {
    var easel = Easel(
      origin: (picture.x + picture.width / 2, picture.y + picture.height / 2),
      unit: min(picture.width / 16, picture.height / 9))
    var random = SeededRandom(seed: frame / Self.duration, purpose: "slide")
    func words(from start: Double, to end: Double, top: Double, height: Double, _ color: RGB) {
      var left = start
      while case let width = 0.8 + random.fraction() * 1.4, left + width <= end {
        easel.box(left + width / 2, top, width, height, color)
        left += width + 0.35
      }
    }

    easel.box(0, -400, 800, 800, 0xEEEEEE)
    easel.box(0, -400, 800, 397.3, accent)
    words(from: -7, to: 2, top: -3.9, height: 0.6, 0xFFFFFF)
    for point in 0..<4 {
      let top: Double = -1.6 + 1.35 * Double(point)
      easel.box(-6.8, top, 0.4, 0.35, accent)
      words(from: -6.1, to: 0.4, top: top, height: 0.35, 0x767676)
    }
    for bar in 0..<4 {
      let height: Double = 1 + 0.7 * Double(bar) + random.fraction() * 1.6
      easel.box(2.2 + 1.4 * Double(bar), 3 - height, 1, height, bar == 3 ? 0xFFAF5F : accent)
    }
    easel.box(4.3, 3, 5.8, 0.1, 0x9E9E9E)
    return easel.figures
  }
}
