/// The features of a talking head, drawn for true pixels. A curve is an oval that another one covers in part.
struct FineFace {
  private static let dark: RGB = 0x1C1C1C
  private static let white: RGB = 0xF4F4F4
  private static let mouth: RGB = 0x4A1F24
  private static let tongue: RGB = 0xD7707A

  let looks: Looks
  let isBlinking: Bool
  /// How far the mouth is open, from 0 to 1.
  let opening: Double

  func paint(on easel: inout Easel) {
    for side in [-0.09, 0.09] {
      easel.oval(side, -0.062, 0.095, 0.05, looks.hairColor, to: -0.062)
      easel.oval(side, -0.054, 0.1, 0.036, looks.face)
    }
    easel.oval(0, 0.068, 0.06, 0.052, looks.shadow)
    easel.oval(0, 0.054, 0.058, 0.052, looks.face)
    paintMouth(on: &easel)
    for side in [-0.09, 0.09] { paintEye(at: side, on: &easel) }
  }

  private func paintEye(at x: Double, on easel: inout Easel) {
    guard !isBlinking else {
      easel.oval(x, -0.01, 0.072, 0.04, Self.dark, from: -0.01)
      return easel.oval(x, -0.018, 0.076, 0.036, looks.face)
    }
    easel.oval(x, -0.01, 0.076, 0.054, Self.white)
    easel.oval(x, -0.01, 0.042, 0.048, Self.dark)
    easel.oval(x + 0.008, -0.02, 0.012, 0.012, Self.white)
  }

  private func paintMouth(on easel: inout Easel) {
    if looks.hasBeard { easel.oval(0, 0.172, 0.17, 0.07, looks.face) }
    guard opening >= 0.3 else {
      easel.oval(0, 0.155, 0.125, 0.066, looks.fineLips, from: 0.155)
      return easel.oval(0, 0.15, 0.125, 0.042, looks.face, from: 0.15)
    }

    let depth = 0.075 * opening
    easel.oval(0, 0.15, 0.115, 2 * depth, Self.mouth, from: 0.15)
    easel.oval(0, 0.15 + 0.78 * depth, 0.055, 0.36 * depth, Self.tongue)
    easel.oval(0, 0.15, 0.095, 0.03, Self.white, from: 0.15)
  }
}
