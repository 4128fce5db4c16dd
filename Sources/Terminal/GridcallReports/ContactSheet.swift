import CallLayout
import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// A sweep as one page that needs no other file: for each screen, a plot and every layout drawn at every count.
package struct ContactSheet {
  private let report: SweepReport
  private let settings: [SettingChange]

  /// Creates the sheet of a sweep that ran under some options.
  package init(report: SweepReport, settings: [SettingChange]) {
    self.report = report
    self.settings = settings
  }

  private static let style: String = """
    body{font:15px/1.5 system-ui,sans-serif;color:#1d2129;background:#fff;max-width:1180px;margin:0 auto;padding:32px 24px}
    h1{font-size:28px;margin:0 0 4px}h2{font-size:21px;margin:48px 0 8px;padding-top:16px;border-top:1px solid #dde1e6}
    h3{font-size:15px;margin:24px 0 8px}p{margin:4px 0;color:#525a66;max-width:760px}h3 span{font-weight:400;color:#525a66}
    nav{margin-top:12px}a{color:#0a62b0;margin-right:16px}.plot{width:100%;max-width:900px;font-size:12px}
    .key{display:inline-block;margin-right:18px}.sheet{display:flex;flex-wrap:wrap;gap:10px 4px}
    figure{margin:0;padding:4px;border-radius:6px;font-size:12px;line-height:1.35;color:#525a66;break-inside:avoid}
    figure svg{display:block;margin-bottom:3px;border-radius:3px}figure b{color:#1d2129}
    .cliff{background:#fdeceb;box-shadow:inset 0 0 0 1.5px #c62f24}.cliff em{display:block;font-style:normal;font-weight:600;color:#b3261e}
    """

  static func thumbnail(of scene: Scene) -> String {
    let shape = StreamShape(width: scene.screen.width, height: scene.screen.height)
    return FramesDrawing(scene: scene, isThumbnail: true).element(
      size: shape.fitted(in: LayoutSize(width: 132, height: 156)))
  }

  /// The page.
  package var html: String {
    let options = settings.map { "\($0.key)=\($0.valueText)" }.joined(separator: ", ")
    let links: [String] = report.series.enumerated().map {
      "<a href=\"#screen-\($0)\">\($1[0][0].screen.markupEscaped)</a>"
    }
    let head: [String] = [
      "<!doctype html>", "<html lang=\"en\"><head><meta charset=\"utf-8\">",
      "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">",
      "<title>Call layouts by number of people</title>", "<style>\(Self.style)</style></head><body>",
      "<h1>Call layouts by number of people</h1>", "<p>\(report.explanation.markupEscaped)</p>",
      "<p>Full colour is picture, and dark is letterbox or caption. Layouts that scroll show their first screen."
        + (options.isEmpty ? "" : " CallSettings: \(options.markupEscaped).") + "</p>",
      "<nav>\(links.joined(separator: " "))</nav>",
    ]
    return (head + report.series.enumerated().flatMap(section) + ["</body></html>", ""]).joined(separator: "\n")
  }

  private func section(number: Int, layouts: [[SweepReport.Row]]) -> [String] {
    let plot = SweepPlot(layouts: layouts)
    return [
      "<h2 id=\"screen-\(number)\">\(layouts[0][0].screenTitle.markupEscaped)</h2>", "<div>\(plot.key)</div>", plot.svg,
    ]
      + layouts.flatMap { rows in
        let cliffs = rows.filter(\.cliff).map { String($0.participants) }
        let note =
          cliffs.isEmpty
          ? "no cliffs" : "\(cliffs.count == 1 ? "a cliff" : "cliffs") at \(cliffs.joined(separator: ", ")) people"
        return ["<h3>\(rows[0].layout.markupEscaped) <span>· \(note)</span></h3>", "<div class=\"sheet\">"]
          + rows.map(figure) + [
            "</div>"
          ]
      }
  }

  private func figure(_ row: SweepReport.Row) -> String {
    let hidden = row.hidesPeople ? "<em>hides \(row.measures[.hidden].text())</em>" : ""
    let pages = row.measures[.pages] > 1 ? "<br>\(row.measures[.pages].text()) pages" : ""
    return
      "<figure\(row.cliff || row.hidesPeople ? " class=\"cliff\"" : "")>\(row.drawing ?? "")<figcaption><b>\(row.participants)</b> · "
      + "\(row.faceText) pt\(pages)\(hidden)\(row.cliff ? "<em>▼ \(row.drop.percentText())</em>" : "")</figcaption></figure>"
  }
}
