import GridcallSimulation
import GridcallText

/// How an app shows a call, as a scenario with no people and no time: settings, and the rules that it is held to.
package struct DesignFile: Sendable {
  /// The name in messages.
  package let name: String
  /// The lines, each a step at time 0.
  package let steps: [Step]
  /// The file as it was read.
  package let text: String
  /// Where it was read from, if that is a file which can be read again.
  package var path: String?

  /// Reads a design, and refuses each line that has no place in one.
  package init(name: String, text: String) throws(ScenarioFailure) {
    let file = ScenarioFile(name: name, text: text)
    let problems = file.faultsAsDesign
    guard problems.isEmpty else { throw ScenarioFailure(problems, in: file.name) }

    self.name = name
    self.text = text
    steps = file.written.steps.map { Step(action: $0.action, origin: $0.origin.inDesign, time: 0) }
  }

  /// What its `target` lines say.
  package var target: DesignTarget {
    var settings = CallSettings()
    for setting in steps.flatMap(\.settings) where setting.isTarget { setting.apply(&settings) }
    return settings.target
  }

  /// The screens that it is for: the one that it chooses itself, or else its target's. It may name none.
  package var screens: [SettingChange] {
    steps.flatMap(\.settings).last { $0.key == SettingSyntax.screen.key }.map { [$0] } ?? target.screens
  }

}

extension ScenarioFile {
  /// Whether it has only what a design may have.
  package var isDesign: Bool { faultsAsDesign.isEmpty }

  fileprivate var faultsAsDesign: [LineProblem] {
    let misplaced = written.steps.compactMap { step in
      Self.objection(to: step).map { LineProblem(line: step.line, problem: Problem($0)) }
    }
    let wait = firstWaitLine.map {
      LineProblem(line: $0, problem: Problem("no time passes in a design; put this in a scenario"))
    }
    return faults + misplaced + [wait].compactMap { $0 }
  }

  private static func objection(to step: Step) -> String? {
    guard step.rule?.isLasting != false else { return "a design's rules hold throughout; write always, not expect" }
    guard !step.isDesign else { return nil }
    return
      "a design has no people and no events, only settings, bars, roles and rules; put \((step.text ?? "").quotedForMessage) in a scenario"
  }
}
