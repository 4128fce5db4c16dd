import GridcallChecking
import GridcallScript
import GridcallText

/// One page on which a design is signed off: its rules with their verdicts, and its screens at the moments that matter.
package struct ReviewPage {
  private var page: WebPage

  /// Writes the page.
  ///
  /// - Parameters:
  ///   - design: The design.
  ///   - exploration: What became of its rules; nil if it has none.
  ///   - moments: Its own moments.
  ///   - scenarios: The moments of each scenario, with its name.
  package init(
    of design: DesignFile, exploration: Exploration?, moments: DesignMoments,
    scenarios: [(name: String, moments: [Moment])]
  ) {
    page = WebPage(title: "The call screen \(design.name)")
    let screens = moments.headcounts.first?.scenes.map(\.screenText) ?? []
    page.add(
      WebPage.element(
        "p",
        "This is how a video call will look on \(screens.listed). The people are drawn, but each tile has its true place, "
          + "size and crop. \"You\" is whoever holds the device, and the stage is the large area for what matters most."
      ))
    addVerdict(Tally(exploration?.verdicts ?? []))

    let parts =
      [("As people join", moments.headcounts), ("During the call", moments.occasions)].filter { !$1.isEmpty }
      + scenarios.map { ("The scenario \($0.name)", $0.moments) }
    page.add(
      links: (exploration == nil ? [] : [("rules", "The rules")]) + parts.enumerated().map { ("part-\($0)", $1.0) })
    if let exploration { addRules(of: design, exploration) }
    for (number, (title, moments)) in parts.enumerated() {
      page.add(WebPage.element("h2", title, "id=\"part-\(number)\""))
      for moment in moments {
        let screens = page.screens(moment.scenes)
        page.add(
          "<section>\(WebPage.element("h3", moment.title))\(WebPage.element("p", moment.note))\(screens)</section>")
      }
    }
  }

  /// The page.
  package var html: String { page.html }

  private mutating func addVerdict(_ tally: Tally) {
    let style = tally.broken > 0 ? "broken" : tally.isPass && tally.untested == 0 ? "held" : "untested"
    let words = tally.hasTested || tally.untested > 0 ? tally.text : "it has no rules, so nothing was tested"
    page.add(WebPage.element("p", words.asSentence, "class=\"verdict \(style)\""))
  }

  /// The broken ones come first, and then those that were not tested. Those that a `use` has brought, and that
  /// held, are folded away.
  private mutating func addRules(of design: DesignFile, _ exploration: Exploration) {
    page.add(WebPage.element("h2", "The rules", "id=\"rules\""))
    page.add(
      WebPage.element(
        "p",
        "These are the design's promises. Each was tested after every event of made-up calls: we "
          + "\(exploration.coverage). That is evidence, not proof. A point is about 0.2 mm."))
    var items: [(order: Int, markup: String)] = []
    for (step, verdict) in zip(design.steps.filter { $0.rule != nil }, exploration.verdicts) {
      guard let rule = step.rule else { continue }
      let (order, mark, style) =
        switch verdict {
        case .broken: (0, "✗ Broken", "broken")
        case .untested: (1, "? Not tested", "untested")
        case .held: (step.origin.base == nil ? 2 : 3, "✓ Held", "held")
        }
      let evidence = exploration.finds.first { $0.breach.origin == step.origin }.map { markup(of: $0) }
      let reason = verdict.untestedReason.map { WebPage.element("p", $0.asSentence) }
      let item =
        "<li><b class=\"\(style)\">\(mark)</b><div>\(rule.sentence.markupEscaped)\(WebPage.element("code", rule.text))"
        + "\(evidence ?? reason ?? "")</div></li>"
      items.append((order, item))
    }
    func list(_ items: [(order: Int, markup: String)]) -> String {
      "<ul class=\"rules\">\n" + items.sorted { $0.order < $1.order }.map(\.markup).joined(separator: "\n") + "</ul>"
    }
    page.add(list(items.filter { $0.order < 3 }))
    guard case let folded = items.filter({ $0.order == 3 }), !folded.isEmpty else { return }
    let summary = "\(folded.count.counting("rule")) of the design that this one builds on held"
    page.add("<details>\(WebPage.element("summary", summary))\(list(folded))</details>")
  }

  private mutating func markup(of find: Exploration.Find) -> String {
    let lead =
      "It was \(find.breach.got) on this screen" + (find.story.isEmpty ? ", with you alone." : ", after these steps:")
    return WebPage.element("p", lead) + WebPage.list(find.story) + page.screens([find.scene])
  }
}
