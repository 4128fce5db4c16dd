/// Finds the row breaks under which the smallest picture of a mixed gallery is largest.
///
/// At scale `s`, every picture has the area `s * s`: one of ratio `r` is `s * sqrt(r)` wide and `s / sqrt(r)` tall.
/// For a trial scale, a dynamic programme gives the breaks of least total height.
struct RowSearch {
  let screen: LayoutSize
  let gap: Double
  /// Each picture's width at scale 1.
  let widths: [Double]
  /// Each picture's height at scale 1.
  let heights: [Double]
  /// The scale at which each picture is one point tall.
  let scalesPerHeight: [Double]
  /// `offsets[i]` is the summed width of the pictures before `i`.
  private let offsets: [Double]

  init(ratios: [Double], screen: LayoutSize, gap: Double) {
    let widths = ratios.map { $0.squareRoot() }
    self.init(widths: widths, heights: widths.map { 1 / $0 }, scalesPerHeight: widths, screen: screen, gap: gap)
  }

  /// Creates the search for boxes of any area, such as stacks of pictures.
  init(widths: [Double], heights: [Double], scalesPerHeight: [Double]? = nil, screen: LayoutSize, gap: Double) {
    var total: Double = 0
    self.screen = screen
    self.gap = gap
    self.widths = widths
    self.heights = heights
    self.scalesPerHeight = scalesPerHeight ?? heights.map { 1 / $0 }
    offsets = (0..<widths.count + 1).map { index in
      if index > 0 { total += widths[index - 1] }
      return total
    }
  }

  /// The best plan, or nil when none has a scale above `floor`.
  func bestPlan(beating floor: Double = 0) -> RowPlan? {
    var table = Scores(count: widths.count)
    return climb(from: floor, count: widths.count, screen: screen) { trial in
      guard let rows = lowestRows(at: trial, using: &table) else { return nil }
      let plan = RowPlan(rows: rows, search: self)
      return (plan, plan.scale)
    }
  }

  /// The largest scale at which these pictures fit side by side.
  func widestScale(of row: Range<Int>) -> Double {
    (screen.width - gap * Double(row.count - 1)) / (offsets[row.upperBound] - offsets[row.lowerBound])
  }

  /// The dynamic programme's working memory, kept between trials.
  private struct Scores {
    /// `height[i]` is the least height of the first `i` pictures, with a gap below each row.
    var height: [Double]
    /// `rowStart[i]` is where the last row of that best arrangement begins.
    var rowStart: [Int]
    /// A queue of the pictures in reach that are taller than all after them.
    var peaks: [Int]

    init(count: Int) {
      height = Array(repeating: 0, count: count + 1)
      rowStart = Array(repeating: 0, count: count + 1)
      peaks = Array(repeating: 0, count: count)
    }
  }

  /// The rows of least total height at a scale, or nil when even those do not fit.
  private func lowestRows(at scale: Double, using table: inout Scores) -> [Range<Int>]? {
    var reach = 0
    var head = 0
    var tail = 0

    for last in widths.indices {
      while scale * (offsets[last + 1] - offsets[reach]) + gap * Double(last - reach) > screen.width {
        reach += 1
        if reach > last { return nil }
      }
      while tail > head, heights[table.peaks[tail - 1]] <= heights[last] { tail -= 1 }
      table.peaks[tail] = last
      tail += 1
      while table.peaks[head] < reach { head += 1 }

      // More pictures never take less height, so for each tallest picture only the longest row needs trying.
      var start = reach
      var least: Double = .infinity
      for position in head..<tail {
        let peak = table.peaks[position]
        let height = table.height[start] + scale * heights[peak] + gap
        if height <= least {
          least = height
          table.rowStart[last + 1] = start
        }
        start = peak + 1
      }
      if least - gap > screen.height { return nil }
      table.height[last + 1] = least
    }
    return rows(from: table)
  }

  private func rows(from table: Scores) -> [Range<Int>] {
    var rows: [Range<Int>] = []
    var end = widths.count
    while end > 0 {
      // Of equally low arrangements, take the one with the fullest early rows: a join then disturbs the fewest tiles.
      var start = table.rowStart[end]
      while start + 1 < end, table.height[start + 1] <= table.height[start] * (1 + .ulpOfOne * 8) { start += 1 }
      rows.append(start..<end)
      end = start
    }
    rows.reverse()
    return rows
  }
}
