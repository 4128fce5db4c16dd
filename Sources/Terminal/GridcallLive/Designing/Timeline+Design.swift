import GridcallChecking
import GridcallPlayback
import GridcallScript
import GridcallSimulation
import GridcallText

extension Timeline {
  /// The design in force at this moment, whether its lines came from a file, a flag, a scenario or the user.
  var partsInForce: [DesignPart] { DesignPart.inForce(after: stepsSoFar) }

  /// The design's text with what flags and a scenario have made of it.
  var textInForce: DesignText {
    var text = design.text
    for edit in DesignEdit.all(
      from: text.parts.filter { !$0.takesBarDown }, to: partsInForce.filter { !$0.isOfDesignsBase })
    { text.make(edit) }
    return text
  }

  /// The design in force, without the lines that belong to the call.
  var searchText: String { partsInForce.map { $0.text + "\n" }.joined() }

  /// The keys of the settings that were given as flags, which win over the design's text.
  var flaggedKeys: Set<String> { Set(stepsSoFar.filter { $0.origin == .outside }.flatMap(\.settings).map(\.key)) }

  /// The rules that the user has typed about a person. No design can hold them.
  var typedRulesAboutPeople: [Rule] {
    scenario.steps.filter { $0.origin.isEdit && $0.rule?.isLasting == true && $0.designParts.isEmpty }.compactMap(
      \.rule)
  }

  /// The steps that have run, and at the least those that set the call up.
  var stepsSoFar: ArraySlice<Step> { scenario.steps[..<max(position, scenario.steps.prefix { $0.time == 0 }.count)] }

  /// The call's own settings that are in force, such as its screen, each with the step that made it.
  var callSettings: [(setting: SettingChange, origin: Step.Origin)] {
    var latest: [(setting: SettingChange, origin: Step.Origin)] = []
    for step in stepsSoFar {
      for setting in step.settings where !setting.isOfDesign {
        latest.removeAll { $0.setting.key == setting.key }
        latest.append((setting, step.origin))
      }
    }
    return latest
  }

  /// Reads a design's text again, and plays the call under it from its start. A fault changes nothing.
  ///
  /// A flag or a scenario's line stays in force, unless the user has changed that part or opened another design. Those
  /// lines of the text that belong to the call, such as `screen`, take effect now if they are new.
  mutating func play(under new: EditedDesign, named name: String?, replacing keys: Set<String> = [], isAction: Bool)
    throws(Problem)
  {
    let isAnother = new.number != design.number
    let own = try Self.steps(of: new.text, named: name)
    let known = isAnother ? [] : try Self.steps(of: design.text, named: name).flatMap(\.settings)

    let typed = stepsSoFar.filter(\.origin.isEdit).flatMap(\.designParts)
    let changed = keys.union(typed.map(\.key))
    let named = Set(own.flatMap(\.designParts).map(\.key))
    var past = stepsSoFar.compactMap { step in
      guard !isAnother, !step.origin.isEdit, !step.origin.isInDesign else { return step.removingDesign() }
      let losesToDesign = step.origin.number != nil && step.time == 0
      return step.removingDesign { changed.contains($0.key) || (losesToDesign && named.contains($0.key)) }
    }

    let flagged = isAnother ? [] : flaggedKeys.subtracting(changed)
    let designSteps = own.flatMap { $0.without(flagged).designParts }.steps
    let callSteps: [Step] = own.compactMap { step in
      let settings = step.settings.filter { !$0.isOfDesign && !known.contains($0) && !flagged.contains($0.key) }
      return settings.isEmpty ? nil : Step(action: .command(.set(settings)), origin: step.origin, time: 0)
    }
    let head = past.prefix { $0.time == 0 && ($0.isDesign || $0.text == nil) && $0.rule == nil }.count

    var trial = Scenario()
    trial.steps = past.prefix(head) + callSteps + designSteps
    var whole = Scenario()
    whole.steps = trial.steps + past.dropFirst(head) + scenario.steps[stepsSoFar.endIndex...]
    if let fault = trial.rehearse(hasOwnLayout: run.call.provider != nil).first ?? whole.roleProblems.first {
      guard let name, case .design(let line) = fault.origin else { throw fault.problem }
      throw Problem("\(name):\(line): \(fault.problem.message)")
    }
    past.insert(contentsOf: designSteps, at: head)
    past += callSteps.map { Step(action: $0.action, origin: $0.origin, time: now) }
    let later = scenario.steps[stepsSoFar.endIndex...]
    try replaceSteps(with: past + later, position: past.count, design: new, isAction: isAction)
  }

  private static func steps(of text: DesignText, named name: String?) throws(Problem) -> [Step] {
    do {
      return try DesignFile(name: name ?? "the design", text: text.description).steps
    } catch {
      throw Problem(error.lines.joined(separator: "; "))
    }
  }
}

extension DesignPart {
  /// Whether the design's `use` line stands for it.
  var isOfDesignsBase: Bool { step.origin.base != nil && step.origin.isInDesign }
}
