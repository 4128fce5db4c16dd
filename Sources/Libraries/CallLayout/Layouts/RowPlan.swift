/// Row breaks for a mixed gallery, and the frames that follow once spare room is handed out.
struct RowPlan {
  /// The root of the smallest picture's area.
  let scale: Double
  let rows: [Range<Int>]
  /// Each row's height at scale 1.
  private let heights: [Double]
  /// The height left for pictures once the gaps are taken out.
  private let room: Double
  private let search: RowSearch

  init(rows: [Range<Int>], search: RowSearch) {
    self.rows = rows
    self.search = search
    heights = rows.map { search.heights[$0].max() ?? 0 }
    room = search.screen.height - search.gap * Double(rows.count - 1)
    scale = rows.reduce(room / heights.reduce(0, +)) { min($0, search.widestScale(of: $1)) }
  }

  /// Rows grow until they are as wide as the screen, then tiles widen until they have their stream's shape.
  var frames: [LayoutRect] {
    let rowLimits = rows.map(search.widestScale(of:))
    let level = Self.level(sharing: room, among: rows.indices) { (heights[$0], rowLimits[$0]) }
    let used = rows.indices.reduce(0) { $0 + heights[$1] * min(level, rowLimits[$1]) }

    var frames: [LayoutRect] = []
    frames.reserveCapacity(search.widths.count)
    var top = max(0, (room - used) / 2)
    for (index, row) in rows.enumerated() {
      let height = heights[index] * min(level, rowLimits[index])
      appendFrames(of: row, top: top, height: height, to: &frames)
      top += height + search.gap
    }
    return frames
  }

  /// The frames of a single row that is as deep as the screen.
  var framesOfFullRow: [LayoutRect] {
    var frames: [LayoutRect] = []
    appendFrames(of: search.widths.indices, top: 0, height: search.screen.height, to: &frames)
    return frames
  }

  private func appendFrames(of row: Range<Int>, top: Double, height: Double, to frames: inout [LayoutRect]) {
    let (widths, limits) = (search.widths, search.scalesPerHeight)
    let room = search.screen.width - search.gap * Double(row.count - 1)
    let level = Self.level(sharing: room, among: row) { (widths[$0], height * limits[$0]) }
    func width(of item: Int) -> Double { widths[item] * min(level, height * limits[item]) }

    var left = max(0, (room - row.reduce(0) { $0 + width(of: $1) }) / 2)
    for item in row {
      frames.append(LayoutRect(x: left, y: top, width: width(of: item), height: height))
      left += width(of: item) + search.gap
    }
  }

  /// The common scale at which parts use up the room, each taking `weight * min(scale, limit)` of it.
  private static func level(
    sharing room: Double, among parts: Range<Int>, part: (Int) -> (weight: Double, limit: Double)
  ) -> Double {
    var level: Double = 0
    while true {
      var taken: Double = 0
      var growing: Double = 0
      for index in parts {
        let (weight, limit) = part(index)
        if limit <= level { taken += weight * limit } else { growing += weight }
      }
      guard growing > 0, (room - taken) / growing > level else { return level }
      level = (room - taken) / growing
    }
  }
}
