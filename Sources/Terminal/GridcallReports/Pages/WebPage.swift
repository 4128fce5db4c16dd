import CallLayout
import GridcallCall
import GridcallCanvas
import GridcallScript
import GridcallSimulation
import GridcallText

/// A page of words and drawn screens, which has no script and fetches nothing.
struct WebPage {
  /// What the drawings have in common.
  var stencils: Stencils = Stencils()
  private let title: String
  private var body: [String]

  init(title: String) {
    self.title = title
    body = ["<h1>\(title.markupEscaped)</h1>"]
  }

  var html: String {
    """
    <!doctype html>
    <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>\(title.markupEscaped)</title>
    <style>\(String(decoding: PackageResources.page_css, as: UTF8.self))</style></head><body>
    \(stencils.hiddenElement)
    \(body.joined(separator: "\n"))
    </body></html>

    """
  }

  /// An element that holds plain text; nothing if that is empty.
  static func element(_ tag: String, _ text: String, _ attributes: String = "") -> String {
    text.isEmpty ? "" : "<\(tag)\(attributes.isEmpty ? "" : " " + attributes)>\(text.markupEscaped)</\(tag)>"
  }

  /// The steps of a call, as a numbered list.
  static func list(_ steps: [String]) -> String {
    steps.isEmpty ? "" : "<ol>" + steps.map { element("li", $0.asSentence) }.joined() + "</ol>"
  }

  /// A rule in a list of them: in words, and as it is written. `detail` is markup.
  static func item(_ rule: Rule, mark: String, style: String, detail: String = "") -> String {
    "<li><b class=\"\(style)\">\(mark)</b><div>\(rule.sentence.markupEscaped)\(element("code", rule.text))\(detail)</div></li>"
  }

  mutating func add(_ markup: String) { body.append(markup) }

  mutating func add(links: [(id: String, title: String)]) {
    add("<nav>" + links.map { Self.element("a", $0.title, "href=\"#\($0.id)\"") }.joined() + "</nav>")
  }

  /// Screens side by side, each under its caption or else its name.
  ///
  /// A larger screen is drawn larger, but not in proportion, so that a phone can be read beside a desktop.
  mutating func screens(_ scenes: [Scene], captions: [String]? = nil) -> String {
    let widths = scenes.map(\.screen).map {
      $0.width / max(1, $0.width * $0.width + $0.height * $0.height).squareRoot().squareRoot()
    }
    // A few fill one row of the page, and many go on in a second.
    let scale = max(13, min(19, 1120 / widths.reduce(0, +)))
    let figures = scenes.enumerated().map { index, scene in
      let width = widths[index] * scale
      let name = Self.element("b", captions?[index] ?? scene.screenName ?? "")
      return "<figure>\(ScreenDrawing(scene).element(width: width, with: &stencils))"
        + "<figcaption>\(name) \(scene.screen.label)</figcaption></figure>"
    }
    return "<div class=\"screens\">" + figures.joined(separator: "\n") + "</div>"
  }
}

extension String {
  /// With a capital and a full stop.
  var asSentence: String { prefix(1).uppercased() + dropFirst() + "." }
}
