import CallSeating
import GridcallCanvas
import GridcallChecking
import GridcallKeys
import GridcallPlayback
import GridcallScript
import GridcallSimulation
import GridcallText

/// The rows of the design panel or of the rules panel, at one moment.
struct DesignList {
  /// What a row stands for.
  enum Entry {
    case heading
    /// A setting, with the `when` that decides it at this moment.
    case setting(DesignSetting, overriddenBy: DesignItem?)
    case item(DesignItem)
    /// A row that opens the prompt with the start of a new line.
    case addition(String)

    var isHeading: Bool { if case .heading = self { true } else { false } }
  }

  private let side: Dock.Side
  private let document: DesignDocument
  private var title: String
  private var rows: [(entry: Entry, row: ListPanel.Row, meaning: String)] = []

  var count: Int { rows.count }

  /// The row that is selected until the user chooses: among the rules, the first that is broken.
  var firstRow: Int { side == .rules ? rows.firstIndex { $0.row.mark == .breaks } ?? 0 : 0 }

  subscript(index: Int) -> Entry { rows[index].entry }

  init(_ side: Dock.Side, of timeline: inout Timeline, standings: [Standing], studio: Studio) {
    self.side = side
    document = studio.document(of: timeline)
    let sheet = timeline.design
    guard side == .design else {
      title = standings.isEmpty ? "Rules" : "Rules · " + RuleCounts(standings).text
      addRules(standings, of: sheet)
      return
    }

    title = "Design" + (document.file.map { " · " + $0.name } ?? "")
    let whens = sheet.items.filter {
      $0.setting?.when?.conditions.allSatisfy { $0.holds(for: timeline.run.call.situation) } == true
    }
    addSettings(in: timeline.run.call.design, of: sheet, whensInForce: whens)

    rows.append((.heading, ListPanel.Row(.heading, "Bars"), ""))
    for item in sheet.items where item.kind == .bar {
      let winner = whens.last { $0.sets(item.key) }
      let meaning =
        winner.map { "overridden by: " + $0.text }
        ?? "a part of your own interface, which tiles keep clear of unless it is over them"
      add(item, isInForce: winner == nil, source: source(of: item), meaning)
    }
    addAddition("a bar", like: "bar controls bottom 72")

    rows.append((.heading, ListPanel.Row(.heading, "When"), ""))
    for item in sheet.items where item.kind == .when {
      let isInForce = whens.contains { $0.key == item.key }
      add(
        item, isInForce: isInForce, source: source(of: item),
        isInForce ? "in force now; of several, the later wins" : "not in force now")
    }
    addAddition("a when line", like: "when people <= 2 then self float")

    rows.append((.heading, ListPanel.Row(.heading, "Target"), ""))
    let target = sheet.items.filter { $0.kind == .target }
    for item in target {
      add(item, isInForce: true, source: source(of: item), "what the design is for; F, W and explore cover just that")
    }
    if target.count < 2 { addAddition("a target", like: "target screens=iphone-15,laptop people=1..13") }

    rows.append((.heading, ListPanel.Row(.heading, "Rules"), ""))
    addRules(standings, of: sheet)
  }

  /// The nearest row to one that can be selected, looking first in a direction.
  func selectable(near index: Int, direction: Int) -> Int {
    let index = max(0, min(index, count - 1))
    return rows[index].entry.isHeading ? index + (direction < 0 && index > 0 ? -1 : 1) : index
  }

  func panel(selecting index: Int, isFocused: Bool) -> ListPanel {
    let keys: [(key: Key, label: String, text: String)] =
      switch rows[index].entry {
      case .setting: [(.right, "←→", "change"), (.enter, "Enter", "type"), (.delete, "Del", "reset")]
      case .item: [(.enter, "Enter", "edit"), (.delete, "Del", "delete")]
      case .addition, .heading: [(.enter, "Enter", "add")]
      }
    let other: (Key, String, String) = side == .rules ? (.character("F"), "F", "find") : (.escape, "Esc", "close")
    return ListPanel(
      title: title, rows: rows.map(\.row), selection: index, isFocused: isFocused, meaning: rows[index].meaning,
      keys: keys + [other])
  }

  /// Where an item of the design comes from.
  private func source(of item: DesignItem) -> String {
    switch item.step.origin {
    case .outside where document.flagged.contains(item.key): "option"
    case .line: "scenario"
    case .design: "file"
    case .edit, .outside: document.sheet[item.key] == item ? "file" : "key"
    }
  }

  private mutating func addSettings(in design: Design, of sheet: DesignSheet, whensInForce: [DesignItem]) {
    for setting in DesignSettings.all where setting.matters(in: design) {
      let winner = whensInForce.last { $0.sets(setting.key) }
      let source = winner != nil ? "when" : sheet[setting.key].map(self.source) ?? "default"
      let condition = winner?.setting?.when.map { "; set when " + $0.conditionText } ?? ""
      let row = ListPanel.Row(.none, setting.key, value: setting.textInEffect(in: design), source: source)
      rows.append((.setting(setting, overriddenBy: winner), row, setting.summary + condition))
    }
  }

  private mutating func addRules(_ standings: [Standing], of sheet: DesignSheet) {
    for standing in standings {
      let rule = standing.rule
      let label = rule.wanted + (rule.conditions.isEmpty ? "" : ", when " + rule.conditions.text)
      let isIdle = !standing.isInForce || standing.untestedReason != nil
      let mark: ListPanel.Row.Mark = !standing.holds ? .breaks : isIdle ? .notInForce : .holds
      let past = standing.holds ? standing.brokeAt.map { "broke at \($0.clockText)" } : nil
      let present = standing.untestedReason != nil ? "not tested" : standing.isInForce ? standing.got : nil
      let value = [present, past].compactMap { $0 }.joined(separator: ", ")
      let meaning =
        standing.untestedReason.map { "not tested: " + $0 }
        ?? [rule.claim.summary, standing.detail].compactMap { $0 }.joined(separator: ": ")
      rows.append(
        (sheet[rule.text].map(Entry.item) ?? .addition(rule.text), ListPanel.Row(mark, label, value: value), meaning))
    }
    addAddition("a rule", like: "always face >= 96")
  }

  private mutating func add(_ item: DesignItem, isInForce: Bool, source: String, _ meaning: String) {
    let label = String(item.text.drop { $0 != " " }.dropFirst())
    rows.append((.item(item), ListPanel.Row(isInForce ? .inForce : .notInForce, label, source: source), meaning))
  }

  private mutating func addAddition(_ what: String, like example: String) {
    rows.append(
      (.addition(example.prefix { $0 != " " } + " "), ListPanel.Row(.none, "+ add " + what), "such as: " + example))
  }
}

extension DesignItem {
  /// Whether it is a `when` line that changes a setting or a bar.
  fileprivate func sets(_ key: String) -> Bool { setting?.when?.settings.contains { $0.key == key } == true }
}
