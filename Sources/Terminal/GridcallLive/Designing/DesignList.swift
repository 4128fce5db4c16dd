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
    case setting(SettingRow, overriddenBy: DesignPart?)
    /// The parts that read as one line. Only a role has several.
    case line([DesignPart])
    /// A row that opens the prompt with the start of a new line.
    case addition(String)

    var isHeading: Bool { if case .heading = self { true } else { false } }
  }

  private let side: Dock.Side
  /// What the design's text says, and which of those parts are in no file.
  private let written: [DesignPart]
  private let unsaved: [DesignPart]
  private let flagged: Set<String>
  private var title: String
  private var rows: [(entry: Entry, row: ListPanel.Row, meaning: String)] = []

  var count: Int { rows.count }

  /// The row that is selected until the user chooses: among the rules, the first that is broken.
  var firstRow: Int { side == .rules ? rows.firstIndex { $0.row.mark == .breaks } ?? 0 : 0 }

  subscript(index: Int) -> Entry { rows[index].entry }

  init(_ side: Dock.Side, of timeline: inout Timeline, standings: [Standing], designs: OpenDesigns) {
    self.side = side
    written = timeline.design.text.parts
    unsaved = designs.unsavedEdits(of: timeline.design).compactMap(\.new)
    flagged = timeline.flaggedKeys
    let parts = timeline.partsInForce
    guard side == .design else {
      title = standings.isEmpty ? "Rules" : "Rules · " + RuleCounts(standings).text
      addRules(standings, of: parts)
      return
    }

    title = "Design" + (designs.file(of: timeline.design).map { " · " + $0.name } ?? "")
    let whens = parts.filter {
      $0.setting?.when?.conditions.allSatisfy { $0.holds(for: timeline.run.call.situation) } == true
    }
    addSettings(in: timeline.run.call.design, of: parts, whensInForce: whens)

    rows.append((.heading, ListPanel.Row(.heading, "Bars"), ""))
    for part in parts where part.kind == .bar {
      let winner = whens.last { $0.sets(part.key) }
      let meaning =
        winner.map { "overridden by: " + $0.text }
        ?? "a part of your own interface, which tiles keep clear of unless it is over them"
      add(part, isInForce: winner == nil, source: source(of: part), meaning)
    }
    addAddition("a bar", like: "bar controls bottom 72")

    rows.append((.heading, ListPanel.Row(.heading, "Roles"), ""))
    addRoles(of: parts, in: timeline.run.call.session)

    rows.append((.heading, ListPanel.Row(.heading, "When"), ""))
    for part in parts where part.kind == .when {
      let isInForce = whens.contains { $0.key == part.key }
      add(
        part, isInForce: isInForce, source: source(of: part),
        isInForce ? "in force now; of several, the later wins" : "not in force now")
    }
    addAddition("a when line", like: "when people <= 2 then self float")

    rows.append((.heading, ListPanel.Row(.heading, "Target"), ""))
    let target = parts.filter { $0.kind == .target }
    for part in target {
      add(part, isInForce: true, source: source(of: part), "what the design is for; F, W and explore cover just that")
    }
    if target.count < 2 { addAddition("a target", like: "target screens=iphone-15,laptop people=1..13") }

    rows.append((.heading, ListPanel.Row(.heading, "Rules"), ""))
    addRules(standings, of: parts)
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
      case .line: [(.enter, "Enter", "edit"), (.delete, "Del", "delete")]
      case .addition, .heading: [(.enter, "Enter", "add")]
      }
    let other: (Key, String, String) = side == .rules ? (.character("F"), "F", "find") : (.escape, "Esc", "close")
    return ListPanel(
      title: title, rows: rows.map(\.row), selection: index, isFocused: isFocused, meaning: rows[index].meaning,
      keys: keys + [other])
  }

  /// A part as the text has it. A flag takes its setting out of the `when` lines in force, but the file must keep it.
  private func whole(_ part: DesignPart) -> DesignPart {
    guard part.step.origin.base == nil else { return part }
    return written.last { $0.kind == .when && $0.step.without(flagged).designParts == [part] } ?? part
  }

  /// Where a part of the design comes from.
  private func source(of part: DesignPart) -> String {
    switch part.step.origin {
    case .outside: "option"
    case .line: "scenario"
    case .base(let design, _, _): design.name
    case .design, .edit: unsaved.contains(whole(part)) ? "key" : "file"
    }
  }

  private mutating func addSettings(in design: Design, of parts: [DesignPart], whensInForce: [DesignPart]) {
    for setting in SettingTable.all where setting.matters(in: design) {
      let winner = whensInForce.last { $0.sets(setting.key) }
      let source = winner != nil ? "when" : parts.first { $0.key == setting.key }.map(self.source) ?? "default"
      let condition = winner?.setting?.when.map { "; set when " + $0.conditionText } ?? ""
      let row = ListPanel.Row(.none, setting.key, value: setting.textInEffect(in: design), source: source)
      rows.append((.setting(setting, overriddenBy: winner.map(whole)), row, setting.summary + condition))
    }
  }

  private mutating func addRoles(of parts: [DesignPart], in session: Session) {
    for role in session.settings.roles {
      let own = parts.filter { $0.setting?.role == role.name }
      guard
        let newest = own.first(where: unsaved.contains) ?? own.last(where: { $0.step.origin.base == nil }) ?? own.last
      else { continue }

      let count = session.world.count(withRole: role.name)
      let row = ListPanel.Row(
        count > 0 ? .inForce : .notInForce, String(own.text.dropFirst("role ".count)), source: source(of: newest))
      rows.append(
        (.line(own), row, "\(count.counting("person has", "people have")) it; T gives it to the selected person"))
    }
    addAddition("a role", like: "role host stage=on count=1")
  }

  private mutating func addRules(_ standings: [Standing], of parts: [DesignPart]) {
    let ruleParts = Dictionary(parts.map { ($0.key, $0) }) { first, _ in first }
    for standing in standings {
      let rule = standing.rule
      let label = rule.wanted + (rule.conditions.isEmpty ? "" : ", when " + rule.conditions.text)
      let isIdle = !standing.isInForce || standing.untestedReason != nil
      let mark: ListPanel.Row.Mark =
        !standing.holds || standing.brokeAt != nil ? .breaks : isIdle ? .notInForce : .holds
      let past = standing.holds ? standing.brokeAt.map { "broke at \($0.clockText)" } : nil
      let present = standing.untestedReason != nil ? "not tested" : standing.isInForce ? standing.got : nil
      let value = [present, past].compactMap { $0 }.joined(separator: ", ")
      let meaning =
        standing.untestedReason.map { "not tested: " + $0 }
        ?? [rule.claim.summary, standing.detail].compactMap { $0 }.joined(separator: ": ")
      rows.append(
        (
          ruleParts[rule.text].map { .line([$0]) } ?? .addition(rule.text), ListPanel.Row(mark, label, value: value),
          meaning
        ))
    }
    addAddition("a rule", like: "always face >= 96")
  }

  private mutating func add(_ part: DesignPart, isInForce: Bool, source: String, _ meaning: String) {
    let label = String(part.text.drop { $0 != " " }.dropFirst())
    rows.append(
      (.line([whole(part)]), ListPanel.Row(isInForce ? .inForce : .notInForce, label, source: source), meaning))
  }

  private mutating func addAddition(_ what: String, like example: String) {
    rows.append(
      (.addition(example.prefix { $0 != " " } + " "), ListPanel.Row(.none, "+ add " + what), "such as: " + example))
  }
}

extension DesignPart {
  /// Whether it is a `when` line that changes a setting or a bar.
  fileprivate func sets(_ key: String) -> Bool { setting?.when?.settings.contains { $0.key == key } == true }
}
