import GridcallSimulation
import GridcallText

/// How an app shows a call, as a scenario with no people and no time: settings, and the rules that it is held to.
package struct DesignFile: Sendable {
  /// The name in messages.
  package let name: String
  /// The lines, each a step at time 0.
  package let steps: [Step]
  /// The file as it was read, so that saving over it can keep its comments.
  package let bytes: [UInt8]
  /// Where it was read from, if that is a file which can be read again.
  package var path: String?

  /// Takes a scenario as a design, and refuses each line that has no place in one.
  package init(_ file: ScenarioFile, bytes: [UInt8] = []) throws(ScenarioFailure) {
    var problems = file.faults
    for step in file.written.steps {
      guard let cause = Self.objection(to: step) else { continue }
      problems.append(LineProblem(line: step.line, problem: Problem(cause)))
    }
    if let line = file.firstWaitLine {
      problems.append(LineProblem(line: line, problem: Problem("no time passes in a design; put this in a scenario")))
    }
    guard problems.isEmpty else { throw ScenarioFailure(problems, in: file.name) }

    name = file.name
    self.bytes = bytes
    steps = file.written.steps.map { Step(action: $0.action, origin: .design(Int32(clamping: $0.line ?? 0)), time: 0) }
  }

  /// What its `target` lines say.
  package var target: DesignTarget {
    var settings = Settings()
    for setting in steps.flatMap(\.settings) where setting.isTarget { setting.apply(&settings) }
    return settings.target
  }

  /// The screens that it is for: the one that it chooses itself, or else its target's. It may name none.
  package var screens: [Setting] {
    steps.flatMap(\.settings).last { $0.key == SettingSyntax.screen.key }.map { [$0] } ?? target.screens
  }

  private static func objection(to step: Step) -> String? {
    guard step.rule?.isLasting != false else { return "a design's rules hold throughout; write always, not expect" }
    guard !step.isDesign else { return nil }
    return
      "a design has no people and no events, only settings, bars and rules; put \((step.text ?? "").quotedForMessage) in a scenario"
  }
}
