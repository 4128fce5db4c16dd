import CallStage

/// The first moment at which a rule did not hold. It is a class because every checkpoint lists all breaches so far.
package final class Breach {
  /// The rule.
  package let rule: Rule
  /// The rule's line in its scenario; nil for one typed at the prompt.
  package let line: Int?
  /// When it broke, in milliseconds.
  package let time: Int
  /// The last line that had run by then, which tells apart moments that share a time.
  package let lastLine: Int
  /// The screen at the time, as it is typed.
  package let screen: String
  /// The layout at the time.
  package let layout: LayoutKind
  /// What was found instead.
  package let got: String
  /// The call at that moment. Only a run's first breaches keep it, which bounds their memory.
  package let scene: Scene?

  init(of rule: Rule, line: Int?, lastLine: Int, got: String, in scene: Scene, keepsScene: Bool) {
    (self.rule, self.line, self.lastLine, self.got) = (rule, line, lastLine, got)
    (time, screen, layout) = (scene.stage.now, scene.screen.screenText, scene.settings.layout)
    self.scene = keepsScene ? scene : nil
  }
}
