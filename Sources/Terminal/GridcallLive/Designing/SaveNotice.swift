import GridcallCanvas
import GridcallPlayback
import GridcallScript
import GridcallSimulation
import GridcallText

/// Words what a save has written, and what is in force without being in the file.
struct SaveNotice {
  /// What flags and a scenario's lines added to the design before the save.
  private let additions: [DesignPart]

  init(before timeline: Timeline) {
    let own = timeline.design.text.parts
    additions = timeline.partsInForce.filter {
      !$0.step.origin.isInDesign && !own.contains($0)
    }
  }

  /// A call that a search has found carries a screen of its own, which is not the user's to lose. So `isOwnCall` is asked.
  func notice(of file: DesignFile, wasWritten: Bool, in timeline: Timeline, isOwnCall: Bool) -> Notice {
    let saved = timeline.design.text.parts
    let takenIn = additions.filter(saved.contains).map(Self.words)
    let leftOut =
      additions.filter { !saved.contains($0) }.map(Self.words)
      + (isOwnCall ? Self.callLines(of: timeline, notIn: file) : [])
    return Notice(
      (wasWritten ? "saved \(file.name)" : "no edits to save, so \(file.name) is unchanged")
        + (takenIn.isEmpty ? "" : ", with \(takenIn.listed) written in")
        + (leftOut.isEmpty ? "" : "; in force but left out: " + leftOut.listed))
  }

  /// The rules about people, and the call's own settings, such as its screen.
  private static func callLines(of timeline: Timeline, notIn file: DesignFile) -> [String] {
    let ownSettings = file.steps.flatMap(\.settings)
    let settings = timeline.callSettings.filter { setting, _ in
      setting != (ownSettings.last { $0.key == setting.key } ?? .screen(nil))
    }
    let rules = timeline.stepsSoFar.filter {
      $0.rule?.isLasting == true && !$0.origin.isInDesign && $0.designParts.isEmpty
    }
    return rules.compactMap(\.text) + settings.map(words)
  }

  private static func words(for part: DesignPart) -> String {
    part.setting.map { words(for: $0, from: part.step.origin) } ?? part.text
  }

  private static func words(for setting: SettingChange, from origin: Step.Origin) -> String {
    origin == .outside ? "--\(setting.key) \(setting.valueText)" : Command.set([setting]).text
  }
}
