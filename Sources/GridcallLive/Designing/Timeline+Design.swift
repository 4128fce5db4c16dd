import GridcallChecking
import GridcallPlayback
import GridcallScript
import GridcallSimulation
import GridcallText

extension Timeline {
  /// The design in force at this moment, whether its lines came from a file, a flag, a scenario or the user.
  var design: DesignSheet { DesignSheet(stepsSoFar) }

  /// The steps that have run, and at the least those that set the call up.
  var stepsSoFar: ArraySlice<Step> { scenario.steps[..<max(position, scenario.steps.prefix { $0.time == 0 }.count)] }

  /// The call's own settings that are in force, such as its screen, each with the step that made it.
  var callSettings: [(setting: Setting, origin: Step.Origin)] {
    var latest: [(setting: Setting, origin: Step.Origin)] = []
    for step in stepsSoFar {
      for setting in step.settings where !setting.isOfDesign {
        latest.removeAll { $0.setting.key == setting.key }
        latest.append((setting, step.origin))
      }
    }
    return latest
  }

  /// Plays the call again under another design, from its start. One that the call would refuse changes nothing.
  ///
  /// `callSteps` are lines of the design's file that change the call, as by choosing its screen. They take effect now.
  mutating func play(
    under sheet: DesignSheet, draft: DesignDraft, callSteps: [Step] = [], fileName: String?, isAction: Bool
  ) throws(Problem) {
    let later = scenario.steps[stepsSoFar.endIndex...]
    var past = stepsSoFar.compactMap(\.withoutDesign)
    let head = past.prefix { $0.time == 0 && ($0.isDesign || $0.text == nil) && $0.rule == nil }.count
    past.insert(contentsOf: sheet.steps, at: head)

    var trial = Scenario()
    trial.steps = past.prefix(head) + callSteps + sheet.steps
    if let fault = trial.rehearse(hasOwnLayout: run.call.provider != nil).first {
      let place = fileName.flatMap { name in fault.line.map { "\(name):\($0): " } }
      throw Problem((place ?? "") + fault.problem.message)
    }

    past += callSteps.map { Step(action: $0.action, origin: $0.origin, time: now) }
    try replaceSteps(with: past + later, position: past.count, draft: draft, isAction: isAction)
  }
}
