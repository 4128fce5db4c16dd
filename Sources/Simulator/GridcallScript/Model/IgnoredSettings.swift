import CallSeating
import GridcallSimulation
import GridcallText

extension SettingChange {
  /// A note that the setting does nothing, unless one of some layouts heeds it.
  package func note(ifIgnoredBy layouts: [Design.Layout], as name: String) -> String? {
    if key == SettingTable.fit.key, layouts.allSatisfy({ $0.can(.cropToEqualTiles) }) {
      return "\(name) does not apply to \(layouts.map(\.name).listed), which crops by max-crop"
    }
    guard let needs, !layouts.contains(where: { $0.can(needs) })
    else { return nil }

    func list(_ layouts: [Design.Layout]) -> String { layouts.map(\.name).joined(separator: ", ") }
    return
      "\(name) does not apply to \(list(layouts)); it is for \(list(Design.Layout.builtIn.filter { $0.can(needs) }))"
  }

  private var needs: Abilities? {
    switch form {
    case .design(let row, _): row.needs
    case .role(_, .stage(true)?): .feature
    default: nil
    }
  }
}

extension SettingRow {
  /// Whether the setting does anything in a design.
  package func matters(in design: Design) -> Bool {
    let isOverruled = key == SettingTable.fit.key && design.cropLimit != nil
    guard case .design(let needed, let value)? = Scenario.prerequisites[key]?.form else {
      return design.layout.can(needs) && !isOverruled
    }
    return needed.value(design) == value
  }
}

extension Scenario {
  /// The settings that matter only once another is made.
  fileprivate static let prerequisites: [String: SettingChange] = [
    SettingTable.floatCorner.key: SettingTable.selfView(.float),
    SettingTable.floatSize.key: SettingTable.selfView(.float),
    SettingTable.speakerBarge.key: SettingTable.speaker(.floor),
  ]

  /// A note for each setting that none of the layouts heeds which some scenarios use. A real page is held to a design's
  /// rules alone, so with `isForPage` the design's settings get no note.
  package static func ignoredSettings(in scenarios: [Scenario], isForPage: Bool = false) -> [String] {
    var layouts: [Design.Layout] = []
    for layout in scenarios.flatMap(\.layouts) where !layouts.contains(layout) { layouts.append(layout) }

    let steps = scenarios.flatMap { $0.steps.filter { !$0.settings.isEmpty } }
    let all = steps.filter { !isForPage || !$0.origin.isInDesign }.flatMap { step in
      step.settings.flatMap { $0.when?.settings ?? [$0] }.map { (setting: $0, origin: step.origin) }
    }
    // Whoever is brought into view gets a tile with the camera off, pages or no pages.
    var seen: Set<String> =
      all.contains { $0.setting == SettingTable.cameraOff(.hide) } ? [SettingTable.bring.key] : []
    let raised = Set(all.compactMap { if case .bar(_, _?) = $0.setting.form { $0.setting.key } else { nil } })
    // A base cannot know which layout will be chosen over it.
    let own = all.filter { $0.origin.base == nil && seen.insert($0.setting.key).inserted }
    return scenarios.prefix(1).flatMap(\.notesOnRoles)
      + own.compactMap { setting, origin in
        let name = origin.place.map { "\(setting.key) on \($0)" } ?? "--\(setting.key)"
        guard !setting.isBar else {
          return raised.contains(setting.key) ? nil : "\(name) is never put up, so off does nothing"
        }
        if let needed = prerequisites[setting.key], !isEverMade(needed, by: all.map(\.setting)) {
          return "\(name) does nothing without \(needed.key)=\(needed.valueText)"
        }
        return setting.note(ifIgnoredBy: layouts, as: name)
      }
  }

  /// Whether a setting has its value by one of some lines, or by default since none of them names it.
  private static func isEverMade(_ needed: SettingChange, by settings: [SettingChange]) -> Bool {
    guard case .design(let row, let value) = needed.form, !settings.contains(where: { $0.key == needed.key }) else {
      return settings.contains(needed)
    }
    return row.value(Design()) == value
  }

  /// Every layout that is in force once the opening settings are made.
  private var layouts: [Design.Layout] {
    var settings = CallSettings()
    var layouts: [Design.Layout] = []
    var isOpening = true
    for step in steps {
      if isOpening, step.time > 0 || step.rule != nil {
        isOpening = false
        layouts.append(settings.design.layout)
      }
      for setting in step.settings { setting.apply(&settings) }
      if step.settings.contains(where: { $0.key == SettingTable.layout.key }) {
        layouts.append(settings.design.layout)
      }
    }
    return layouts + [settings.design.layout] + settings.whens.map { $0.applied(to: settings.design).layout }
  }
}
