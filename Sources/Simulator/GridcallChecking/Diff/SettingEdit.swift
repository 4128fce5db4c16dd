import GridcallScript
import GridcallSimulation

/// One setting, bar, role option or `when` that two designs give differently.
package struct SettingEdit {
  private let subject: String
  private let old: [SettingChange]
  private let new: [SettingChange]

  /// All the edits from one design to another, but for those to the target.
  package static func all(from old: Scenario, to new: Scenario) -> [SettingEdit] {
    let (before, after) = (old.openingSettings, new.openingSettings)
    var seen: Set<String> = []
    return (after + before).filter { !$0.isTarget && seen.insert($0.subject).inserted }.compactMap { setting in
      // A later plain line replaces an earlier one, while `when` lines add up.
      func lines(in settings: [SettingChange]) -> [SettingChange] {
        Array(settings.filter { $0.subject == setting.subject }.suffix(setting.when == nil ? 1 : .max))
      }
      let edit = SettingEdit(subject: setting.subject, old: lines(in: before), new: lines(in: after))
      return edit.old == edit.new ? nil : edit
    }
  }

  /// The lines that went.
  package var removed: [String] { old.filter { !new.contains($0) }.map { Command.set([$0]).text } }
  /// The lines that came.
  package var added: [String] { new.filter { !old.contains($0) }.map { Command.set([$0]).text } }

  /// The new design with only this edit taken back.
  package func undone(in design: Scenario) -> Scenario {
    var settings = design.openingSettings
    let place = settings.firstIndex { $0.subject == subject } ?? settings.count
    settings.removeAll { $0.subject == subject }
    settings.insert(contentsOf: old, at: place)
    var result = Scenario()
    result.steps = [Step(action: .command(.set(settings)), origin: .outside, time: 0)]
    return result
  }
}

extension SettingChange {
  fileprivate var subject: String { when.map { "when " + $0.conditionText } ?? key }
}
