/// The gallery for streams of one shape: the grid with the largest tiles.
struct UniformGrid {
  private let count: Int
  private let screen: LayoutSize
  private let gap: Double
  private(set) var columns: Int = 0
  private var rows: Int = 0
  private var tile: LayoutSize = .zero

  /// Returns nil when the gaps leave no room.
  init?(count: Int, shape: StreamShape, screen: LayoutSize, gap: Double) {
    self.count = count
    self.screen = screen
    self.gap = gap

    // Any grid worth having is at most about the root of the count along one of its sides.
    let ratio = shape.aspectRatio
    var short = 1
    while (short - 1) * (short - 1) < count {
      let long: Int = (count + short - 1) / short
      consider(columns: short, rows: long, ratio: ratio)
      consider(columns: long, rows: short, ratio: ratio)
      short += 1
    }
    if columns == 0 { return nil }
  }

  static func tileWidth(columns: Int, rows: Int, ratio: Double, screen: LayoutSize, gap: Double) -> Double {
    min((screen.width + gap) / Double(columns) - gap, ((screen.height + gap) / Double(rows) - gap) * ratio)
  }

  private mutating func consider(columns: Int, rows: Int, ratio: Double) {
    let width = Self.tileWidth(columns: columns, rows: rows, ratio: ratio, screen: screen, gap: gap)
    guard width > 0, width >= tile.width * (1 - .tolerance) else { return }

    if width <= tile.width * (1 + .tolerance) {
      // Equally large tiles: fewer empty slots win, and then the grid that runs along the screen's longer side.
      let extraSlots = columns * rows - self.columns * self.rows
      let followsScreen: Bool = (columns > self.columns) == (screen.width >= screen.height)
      guard extraSlots < 0 || (extraSlots == 0 && followsScreen) else { return }
    }
    self.columns = columns
    self.rows = rows
    tile = LayoutSize(width: width, height: width / ratio)
  }

  var frames: [LayoutRect] {
    let step = LayoutSize(width: tile.width + gap, height: tile.height + gap)
    let top = max(0, (screen.height + gap - Double(rows) * step.height) / 2)
    var row = -1
    var column = columns
    var left: Double = 0

    return (0..<count).map { index in
      if column == columns {
        row = row + 1
        column = 0
        left = max(0, (screen.width + gap - Double(min(columns, count - index)) * step.width) / 2)
      }
      defer { column += 1 }
      return LayoutRect(
        x: left + Double(column) * step.width, y: top + Double(row) * step.height,
        width: tile.width, height: tile.height)
    }
  }
}
