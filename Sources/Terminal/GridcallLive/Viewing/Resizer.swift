import CallLayout
import CallSeating
import GridcallCanvas
import GridcallKeys
import GridcallScript
import GridcallSimulation
import GridcallText

/// Resizes the simulated screen, by keys or by its edges.
struct Resizer {
  /// The points of one key press.
  private static let step: Double = 10

  /// The sizes at which a `when` changes.
  let thresholds: (widths: [Double], heights: [Double])

  init(_ session: Session) {
    let conditions = session.settings.whens.flatMap(\.conditions)
    func values(of quantity: Design.Quantity) -> [Double] {
      Set(conditions.filter { $0.quantity == quantity }.map(\.value)).sorted()
    }
    thresholds = (values(of: .width), values(of: .height))
  }

  /// The size after a key. It stops at a threshold, and just short of one, since the design may differ between the two.
  func size(from screen: LayoutSize, toward direction: KeyAction.Direction) -> LayoutSize {
    func moved(_ side: Double, by sign: Double, stops thresholds: [Double]) -> Double {
      let stops = thresholds.flatMap { [$0 - 1, $0] }.map { ($0 - side) * sign }.filter { $0 > 0 }
      return side + sign * min(Self.step, stops.min() ?? Self.step)
    }

    var size = screen
    switch direction {
    case .left, .right: size.width = moved(size.width, by: direction == .right ? 1 : -1, stops: thresholds.widths)
    case .up, .down: size.height = moved(size.height, by: direction == .down ? 1 : -1, stops: thresholds.heights)
    }
    return Self.allowed(size)
  }

  /// The size in words, with the thresholds on either side of it.
  func words(for screen: LayoutSize) -> String {
    func near(_ name: String, _ side: Double, _ thresholds: [Double]) -> String? {
      let nearest = [thresholds.last { $0 <= side }, thresholds.first { $0 > side }].compactMap { $0?.text() }
      return nearest.isEmpty ? nil : "\(name) \(nearest.listed)"
    }
    let edges = [near("width", screen.width, thresholds.widths), near("height", screen.height, thresholds.heights)]
      .compactMap { $0 }
    return "screen \(screen.text)" + (edges.isEmpty ? "" : "; the design changes at " + edges.joined(separator: ", "))
  }

  fileprivate static func allowed(_ size: LayoutSize) -> LayoutSize {
    func side(_ length: Double) -> Double { max(40, min(length.rounded(), Limits.screenSide.upperBound)) }
    return LayoutSize(width: side(size.width), height: side(size.height))
  }
}

/// An edge of the simulated screen that the pointer holds.
struct EdgeDrag {
  /// Whether it has changed the screen yet. All of one drag is undone together.
  var hasMoved: Bool = false

  private let start: (column: Int, row: Int)
  private let screen: LayoutSize
  /// The points that the screen gains for each column and row. It stays centred, so that is twice a cell's.
  private let gain: LayoutSize

  /// Returns nil unless the cell lies just outside the screen.
  init?(column: Int, row: Int, in view: SceneView) {
    let window = view.projection.window
    let across = column == window.right ? 2.0 : column == window.left - 1 ? -2 : 0
    let down = row == window.bottom ? 2.0 : row == window.top - 1 ? -2 : 0
    guard view.viewport.isSimulated, across != 0 || down != 0, (window.left - 1...window.right).contains(column),
      (window.top - 1...window.bottom).contains(row)
    else { return nil }

    start = (column, row)
    screen = view.scene.screen
    gain = LayoutSize(width: across * view.projection.cell.width, height: down * view.projection.cell.height)
  }

  func size(column: Int, row: Int) -> LayoutSize {
    Resizer.allowed(
      LayoutSize(
        width: screen.width + gain.width * Double(column - start.column),
        height: screen.height + gain.height * Double(row - start.row)))
  }
}
