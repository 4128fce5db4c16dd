/// Finds the best rows for a mixed gallery in which neighbours may stack. Scales are as in `RowSearch`.
///
/// For a trial scale, a dynamic programme gives the rows of least total height. From each start it tries every height
/// that a cell has, and a second programme finds the narrowest cells under that height, and so how far the row reaches.
struct StackSearch {
  /// Up to three neighbours, one above the other, at scale 1 and without their gaps.
  private struct Stack {
    let width: Double
    let height: Double
    let count: Int
  }

  private let screen: LayoutSize
  private let gap: Double
  private let widths: [Double]

  init(ratios: [Double], screen: LayoutSize, gap: Double) {
    self.screen = screen
    self.gap = gap
    widths = ratios.map { $0.squareRoot() }
  }

  /// The best rows with their scale, or nil when none have a scale above `floor`.
  func bestRows(beating floor: Double) -> (rows: [[Int]], scale: Double)? {
    var table = Scores(count: widths.count)
    return climb(from: floor, count: widths.count, screen: screen) { trial in
      guard let rows = lowestRows(at: trial, using: &table) else { return nil }
      let scale = scale(of: cells(of: rows))
      return ((rows, scale), scale)
    }
  }

  /// Each cell is laid out as one picture would be, and then cut into its tiles.
  func frames(of rows: [[Int]], fillsRow: Bool) -> [LayoutRect]? {
    let grouped = cells(of: rows)
    let scale = scale(of: grouped)
    guard scale > 0 else { return nil }

    let cells = grouped.flatMap { $0 }
    let search = RowSearch(
      widths: cells.map { $0.width }, heights: cells.map { height(of: $0, at: scale) / scale }, screen: screen, gap: gap
    )
    var end = 0
    let ranges = rows.map { row in
      defer { end += row.count }
      return end..<end + row.count
    }
    let plan = RowPlan(rows: ranges, search: search)

    var frames: [LayoutRect] = []
    frames.reserveCapacity(widths.count)
    for (cell, frame) in zip(cells, fillsRow ? plan.framesOfFullRow : plan.frames) {
      let room = frame.height - gap * Double(cell.count - 1)
      var top = frame.y
      for _ in 0..<cell.count {
        let height = room / widths[frames.count] / cell.height
        frames.append(LayoutRect(x: frame.x, y: top, width: frame.width, height: height))
        top += height + gap
      }
    }
    return frames
  }

  private func cell(from start: Int, count: Int) -> Stack {
    let members = widths[start..<start + count]
    return Stack(width: members.reduce(0, max), height: members.reduce(0) { $0 + 1 / $1 }, count: count)
  }

  private func cells(of rows: [[Int]]) -> [[Stack]] {
    var start = 0
    return rows.map { row in
      row.map { count in
        defer { start += count }
        return cell(from: start, count: count)
      }
    }
  }

  private func height(of cell: Stack, at scale: Double) -> Double { scale * cell.height + gap * Double(cell.count - 1) }

  /// Which cell is a row's tallest depends on the scale, since gaps do not grow. So the scale comes down from what the
  /// width allows until the tallest cells at that scale fit.
  private func scale(of rows: [[Stack]]) -> Double {
    var scale = rows.reduce(Double.infinity) { least, row in
      min(least, (screen.width - gap * Double(row.count - 1)) / row.reduce(0) { $0 + $1.width })
    }
    while scale > 0 {
      var pictures = 0.0
      var gaps = -gap
      for row in rows {
        guard let tallest = row.max(by: { height(of: $0, at: scale) < height(of: $1, at: scale) }) else { continue }
        pictures += tallest.height
        gaps += gap * Double(tallest.count)
      }
      let fitting = (screen.height - gaps) / pictures
      guard fitting < scale else { break }
      scale = fitting
    }
    return scale
  }

  /// The working memory, kept between trials. Sizes in it include a gap beside and below.
  private struct Scores {
    /// `cells[3 * i + k - 1]` is the size of the `k` pictures that end just before `i`, stacked.
    var cells: [LayoutSize]
    /// `rows[i]` is the least height of the first `i` pictures, with the start and the depth of their last row.
    var rows: [(height: Double, start: Int, depth: Double)]
    /// `runs[i]` is the least width of the present row up to `i`, with the count in its last cell.
    var runs: [(width: Double, count: Int)]

    init(count: Int) {
      cells = Array(repeating: LayoutSize(width: .infinity, height: .infinity), count: 3 * count + 3)
      rows = Array(repeating: (0, 0, 0), count: count + 1)
      runs = Array(repeating: (0, 0), count: count + 1)
    }
  }

  private func lowestRows(at scale: Double, using table: inout Scores) -> [[Int]]? {
    let count = widths.count
    for end in 1...count {
      table.rows[end].height = .infinity
      for size in 1...min(GalleryPlan.tallestStack, end) {
        let cell = cell(from: end - size, count: size)
        table.cells[3 * end + size - 1] = LayoutSize(
          width: scale * cell.width + gap, height: height(of: cell, at: scale) + gap)
      }
    }

    // More pictures never take less height, so a start is of no use if the next is reached as cheaply.
    for start in 0..<count where table.rows[start].height < table.rows[start + 1].height {
      let above = table.rows[start].height
      var depth = table.cells[3 * start + 3].height
      while above + depth <= screen.height + gap {
        let (reach, nextDepth) = fillRow(from: start, depth: depth, using: &table)
        for end in start + 1..<reach + 1 where above + depth < table.rows[end].height {
          table.rows[end] = (above + depth, start, depth)
        }
        depth = reach == count ? .infinity : nextDepth
      }
    }
    guard table.rows[count].height < .infinity else { return nil }

    var rows: [[Int]] = []
    var end = count
    while end > 0 {
      let (_, start, depth) = table.rows[end]
      rows.insert(cellCounts(in: start..<end, depth: depth, using: &table), at: 0)
      end = start
    }
    return rows
  }

  /// How far a row of some depth can reach, and the next depth at which another cell would be allowed.
  private func fillRow(from start: Int, depth: Double, using table: inout Scores) -> (reach: Int, nextDepth: Double) {
    var nextDepth = Double.infinity
    table.runs[start].width = 0
    for end in start + 1...widths.count {
      var best = (width: Double.infinity, count: 0)
      for size in 1...min(GalleryPlan.tallestStack, end - start) {
        let cell = table.cells[3 * end + size - 1]
        let width = table.runs[end - size].width + cell.width
        guard width <= screen.width + gap else { continue }
        if cell.height > depth * (1 + .ulpOfOne * 8) {
          nextDepth = min(nextDepth, cell.height)
        } else if width < best.width {
          best = (width, size)
        }
      }
      guard best.count > 0 else { return (end - 1, nextDepth) }
      table.runs[end] = best
    }
    return (widths.count, nextDepth)
  }

  private func cellCounts(in row: Range<Int>, depth: Double, using table: inout Scores) -> [Int] {
    _ = fillRow(from: row.lowerBound, depth: depth, using: &table)
    var counts: [Int] = []
    var end = row.upperBound
    while end > row.lowerBound {
      counts.insert(table.runs[end].count, at: 0)
      end -= counts[0]
    }
    return counts
  }
}
