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
  ///   - rules: What became of its rules.
  ///   - exploration: The generated calls that they were tested on; nil if it has none.
  ///   - moments: Its own moments.
  ///   - scenarios: The moments of each scenario, with its name.
  package init(
    of design: DesignFile, rules: [RuleOutcome], exploration: Exploration?, moments: DesignMoments,
    scenarios: [(name: String, moments: [Moment])]
  ) {
    page = WebPage(title: "Review of a call screen: \(design.name)")
    let screens = moments.headcounts.first?.scenes.map(\.screenText) ?? []
    page.add(
      WebPage.element(
        "p",
        "This is how a video call will look on \(screens.listed). The people are drawn, but each tile has its true place, "
          + "size and crop. \"You\" is whoever holds the device, and the stage is the large area for what matters most."
      ))
    addVerdict(Tally(rules.map(\.verdict)))

    let parts =
      [("As people join", moments.headcounts), ("During the call", moments.occasions)].filter { !$1.isEmpty }
      + scenarios.map { ("The scenario \($0.name)", $0.moments) }
    page.add(
      links: (rules.isEmpty ? [] : [("rules", "The rules")]) + parts.enumerated().map { ("part-\($0)", $1.0) })
    if !rules.isEmpty { add(rules, exploration: exploration) }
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

  /// The broken ones come first. Those that a `use` has brought, and that did not break, are folded away.
  private mutating func add(_ rules: [RuleOutcome], exploration: Exploration?) {
    page.add(WebPage.element("h2", "The rules", "id=\"rules\""))
    let method = exploration.map {
      " Each was tested after every event of made-up calls: we \($0.coverage). That is evidence, not proof."
    }
    page.add(WebPage.element("p", "These are the design's promises.\(method ?? "") A point is about 0.2 mm."))
    let (broken, unbroken) = (rules.filter { $0.verdict.breach != nil }, rules.filter { $0.verdict.breach == nil })
    let shown = list(broken + unbroken.filter { !$0.isInherited })
    page.add(shown)
    guard case let folded = unbroken.filter(\.isInherited), !folded.isEmpty else { return }
    let summary = "From the design that this one builds on: \(Tally(folded.map(\.verdict)).text)"
    let inner = list(folded)
    page.add("<details>\(WebPage.element("summary", summary))\(inner)</details>")
  }

  private mutating func list(_ rules: [RuleOutcome]) -> String {
    let items = rules.map { outcome in
      let (mark, style, detail) =
        switch outcome.verdict {
        case .broken(let breach): ("✗ Broken", "broken", evidence(of: breach, outcome))
        case .untested(let reason): ("? Not tested", "untested", WebPage.element("p", reason.asSentence))
        case .held: ("✓ Held", "held", "")
        }
      return WebPage.item(outcome.rule, mark: mark, style: style, detail: detail)
    }
    return "<ul class=\"rules\">\n" + items.joined(separator: "\n") + "</ul>"
  }

  private mutating func evidence(of breach: Breach, _ outcome: RuleOutcome) -> String {
    let unit = outcome.rule.claim.measure?.unit == .points && breach.got.first?.isNumber == true ? " points" : ""
    let found = "What was found: \(breach.got)\(unit)\(breach.detail.map { " (\($0))" } ?? "")."
    return WebPage.element("p", found + (outcome.story.isEmpty ? " You were alone." : " These steps led to it:"))
      + WebPage.list(outcome.story) + (outcome.scene.map { page.screens([$0]) } ?? "")
  }
}
