import CallLayout
import GridcallCall
import GridcallCanvas
import GridcallScript
import GridcallSimulation
import GridcallText

/// A sweep as one page: for each screen, a plot and every layout drawn at every count.
package struct ContactSheet {
  private static let thumbnail: LayoutSize = LayoutSize(width: 190, height: 200)

  private var page: WebPage = WebPage(title: "Call layouts by number of people")

  /// Creates a sheet with nothing drawn.
  package init() {}

  /// Draws a scene for one of the sweep's rows.
  package mutating func draw(_ scene: Scene) -> String {
    let size = StreamShape(width: scene.screen.width, height: scene.screen.height).fitted(in: Self.thumbnail)
    return ScreenDrawing(scene).element(width: size.width, with: &page.stencils)
  }

  /// The page of a sweep that ran under some options.
  package func html(of report: SweepReport, settings: [SettingChange]) -> String {
    var page = page
    let options = settings.map { "\($0.key)=\($0.valueText)" }.joined(separator: ", ")
    page.add(WebPage.element("p", report.explanation))
    page.add(
      WebPage.element(
        "p", "Layouts that scroll show their first screen." + (options.isEmpty ? "" : " Settings: \(options).")))
    page.add(links: report.series.enumerated().map { ("screen-\($0)", $1[0][0].screen) })
    for (number, layouts) in report.series.enumerated() {
      let plot = SweepPlot(layouts: layouts)
      page.add(WebPage.element("h2", layouts[0][0].screenTitle, "id=\"screen-\(number)\""))
      page.add("<div class=\"chart\"><div>\(plot.key)</div>\(plot.svg)</div>")
      for rows in layouts { page.add(Self.section(rows)) }
    }
    return page.html
  }

  private static func section(_ rows: [SweepReport.Row]) -> String {
    let cliffs = rows.filter(\.cliff).map { String($0.participants) }
    let note =
      cliffs.isEmpty
      ? "no cliffs" : "\(cliffs.count == 1 ? "a cliff" : "cliffs") at \(cliffs.joined(separator: ", ")) people"
    return "<h3>\(rows[0].layout.markupEscaped) <span>· \(note)</span></h3><div class=\"sheet\">\n"
      + rows.map(figure).joined(separator: "\n") + "</div>"
  }

  private static func figure(_ row: SweepReport.Row) -> String {
    let hidden = row.hidesPeople ? "<em>hides \(row.measures[.hidden].text())</em>" : ""
    let pages = row.measures[.pages] > 1 ? "<br>\(row.measures[.pages].text()) pages" : ""
    return
      "<figure\(row.cliff || row.hidesPeople ? " class=\"cliff\"" : "")>\(row.drawing ?? "")<figcaption><b>\(row.participants)</b> · "
      + "\(row.faceText) pt\(pages)\(hidden)\(row.cliff ? "<em>▼ \(row.drop.percentText())</em>" : "")</figcaption></figure>"
  }
}
