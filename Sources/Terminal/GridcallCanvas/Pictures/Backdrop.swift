/// The wall and the furniture behind a talking head.
struct Backdrop {
  private static let wood: RGB = 0x875F5F
  private static let paper: RGB = 0xEEEEEE

  let looks: Looks
  /// The units from the middle of the picture to its side.
  let halfWidth: Double

  func paint(on easel: inout Easel) {
    easel.box(0, -40, 80, 80, looks.wall)
    easel.box(0, 0.4, 80, 40, looks.trim)

    // In an upright picture the furniture shows only at the edges, above the shoulders.
    let offset = max(0.42, min(0.62, halfWidth - 0.22))
    paint(looks.left, at: -offset, on: &easel)
    paint(looks.right, at: offset, on: &easel)
  }

  private func paint(_ furniture: Looks.Furniture, at x: Double, on easel: inout Easel) {
    switch furniture {
    case .window:
      easel.box(x, -0.32, 0.36, 0.5, Self.paper)
      for (side, top) in [(-0.085, -0.29), (0.085, -0.29), (-0.085, -0.055), (0.085, -0.055)] {
        easel.box(x + side, top, 0.125, 0.2, top < -0.1 ? 0x87D7FF : 0xAFD7FF)
      }
    case .shelf:
      let spines: [RGB] = [0xAF5F5F, 0x5F87AF, 0xD7AF5F, 0x5F875F, 0xEEEEEE]
      for (row, top) in [-0.12, 0.16].enumerated() {
        for book in 0..<4 {
          let height: Double = 0.12 + 0.025 * Double((book * 2 + row) % 3)
          easel.box(
            x - 0.105 + 0.07 * Double(book), top - height, 0.07, height,
            spines[(book + 2 * row + looks.phase) % spines.count])
        }
        easel.box(x, top, 0.36, 0.03, Self.wood)
      }
    case .plant:
      easel.oval(x - 0.08, 0.12, 0.15, 0.26, 0x5F875F)
      easel.oval(x + 0.08, 0.1, 0.15, 0.28, 0x5F875F)
      easel.oval(x, 0.04, 0.14, 0.42, 0x5FAF5F)
      easel.box(x, 0.24, 0.18, 0.18, 0xAF5F5F)
    case .painting:
      easel.box(x, -0.26, 0.34, 0.3, Self.wood)
      easel.box(x, -0.23, 0.28, 0.24, 0xFFD7AF)
      easel.oval(x + 0.05, -0.14, 0.08, 0.08, 0xFF875F)
      easel.oval(x - 0.02, 0.01, 0.24, 0.2, 0x5F8787, to: 0.01)
    case .lamp:
      easel.box(x, -0.08, 0.025, 0.56, 0x585858)
      easel.oval(x, -0.06, 0.26, 0.4, 0xFFD787, to: -0.06)
    }
  }
}
