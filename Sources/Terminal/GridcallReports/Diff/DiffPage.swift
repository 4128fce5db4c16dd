import GridcallChecking
import GridcallScript
import GridcallText

extension DiffReport {
  /// The comparison as one page, with each case drawn before and after.
  package var html: String {
    var page = WebPage(title: title)
    page.add(WebPage.element("p", summary, "class=\"verdict \(same ? "held" : "untested")\""))
    for note in notes + [tried] { page.add(WebPage.element("p", note)) }

    let rules = removed.map { ($0, "− Removed", "broken") } + added.map { ($0, "+ Added", "held") }
    if !rules.isEmpty {
      let items = rules.map { WebPage.item($0, mark: $1, style: $2) }
      page.add("<h2>The rules</h2><ul class=\"rules\">\(items.joined(separator: "\n"))</ul>")
    }

    if !settingsPatch.isEmpty {
      page.add("<h2>The settings</h2>" + settingsPatch.map { "<p>\(WebPage.element("code", $0))</p>" }.joined())
    }
    if !found.isEmpty { page.add("<h2>The screens</h2>") }
    for (title, found) in found {
      let screens = page.screens([found.before, found.after], captions: ["Before", "After"])
      page.add(
        "<section>" + WebPage.element("h3", title) + WebPage.element("p", "For example, on \(found.screen):")
          + WebPage.list(Array(found.story.suffix(12)))
          + WebPage.element("p", found.changes.map(\.asSentence).joined(separator: " ")) + screens + "</section>")
    }
    return page.html
  }
}
