import CallLayout
import GridcallChecking
import GridcallText

/// The smallest face by count, as one line for each layout. Lines differ in dashes too, for print and for eyes
/// that cannot tell the colours apart.
struct SweepPlot {
  private static let area: LayoutRect = LayoutRect(x: 56, y: 14, width: 828, height: 250)
  private static let pens: [(color: String, dashes: String)] = [
    ("#d55e00", "none"), ("#0072b2", "none"), ("#009e73", "7 3"), ("#b0599a", "2 3"), ("#8a7400", "10 3 2 3"),
    ("#1d2129", "4 4"),
  ]

  private let layouts: [[SweepReport.Row]]
  private let counts: ClosedRange<Int>
  /// The points between two lines of the grid, and how many such steps the plot is high.
  private let step: Double
  private let stepCount: Int

  init(layouts: [[SweepReport.Row]]) {
    let top: Double = max(1, layouts.joined().map { $0.measures[.face] }.max() ?? 0)
    self.layouts = layouts
    counts = layouts[0][0].participants...layouts[0][layouts[0].count - 1].participants
    step = Self.roundStep(atLeast: top / 6)
    stepCount = Int((top / step).rounded(.up))
  }

  var key: String {
    layouts.indices.map { index in
      "<span class=\"key\"><svg width=\"28\" height=\"10\"><path d=\"M0 5h28\" \(Self.pen(index))/></svg> \(layouts[index][0].layout.markupEscaped)</span>"
    }.joined() + "<span class=\"key\">○ cliff</span>"
  }

  var svg: String {
    let area = Self.area
    let grid: [String] = (0...stepCount).map { line in
      let value = Double(line) * step
      return "<path d=\"M\(area.x.text()) \(y(value).text())h\(area.width.text())\" stroke=\"#e4e7eb\"/>"
        + Self.label(value.text(), x: area.x - 8, y: y(value) + 4, anchor: "end")
    }
    let spacing = Int(Self.roundStep(atLeast: Double(counts.count) / 25))
    let ticks: [String] = counts.filter { $0 % spacing == 0 }.map {
      Self.label(String($0), x: x($0), y: area.maxY + 18)
    }
    let titles =
      Self.label("people", x: area.x + area.width / 2, y: area.maxY + 36)
      + "<g transform=\"rotate(-90)\">" + Self.label("smallest face, points", x: -(area.y + area.height / 2), y: 12)
      + "</g>"
    return
      "<svg class=\"plot\" viewBox=\"0 0 900 306\" role=\"img\" aria-label=\"The smallest face by number of people\">"
      + (grid + ticks + [titles] + layouts.indices.map(line)).joined() + "</svg>"
  }

  private func line(_ index: Int) -> String {
    let color = Self.pens[index % Self.pens.count].color
    let points = layouts[index].map { "\(x($0.participants).text()),\(y($0.measures[.face]).text())" }
    let dots: [String] = layouts[index].map { row in
      let look =
        row.cliff ? "r=\"5\" fill=\"#fff\" stroke=\"\(color)\" stroke-width=\"2\"" : "r=\"2\" fill=\"\(color)\""
      return "<circle cx=\"\(x(row.participants).text())\" cy=\"\(y(row.measures[.face]).text())\" \(look)>"
        + "<title>\(row.layout.markupEscaped), \(row.participants): \(row.measures[.face].text(decimals: 0)) pt</title></circle>"
    }
    return "<polyline points=\"\(points.joined(separator: " "))\" fill=\"none\" \(Self.pen(index))/>" + dots.joined()
  }

  private func x(_ count: Int) -> Double {
    Self.area.x + Self.area.width * (Double(count - counts.lowerBound) + 0.5) / Double(counts.count)
  }

  private func y(_ value: Double) -> Double { Self.area.maxY - Self.area.height * value / (step * Double(stepCount)) }

  private static func pen(_ index: Int) -> String {
    "stroke=\"\(pens[index % pens.count].color)\" stroke-width=\"2\" stroke-dasharray=\"\(pens[index % pens.count].dashes)\""
  }

  private static func label(_ text: String, x: Double, y: Double, anchor: String = "middle") -> String {
    "<text x=\"\(x.text())\" y=\"\(y.text())\" text-anchor=\"\(anchor)\" fill=\"#525a66\">\(text)</text>"
  }

  /// The least of 1, 2, 5, 10, 20 and so on that is large enough.
  private static func roundStep(atLeast least: Double) -> Double {
    var decade: Double = 1
    while 5 * decade < least { decade *= 10 }
    return [decade, 2 * decade].first { $0 >= least } ?? 5 * decade
  }
}
