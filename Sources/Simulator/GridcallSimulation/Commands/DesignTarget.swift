/// What a design is for. Searches, sweeps and the wall cover this unless they are told otherwise.
package struct DesignTarget: Sendable {
  /// The screens that matter, each as the setting that chooses it; empty when none were named.
  package var screens: [SettingChange] = []
  /// The head counts that matter, you included.
  package var people: ClosedRange<Int>?
  /// What the app does not have, and generated calls therefore leave out.
  package var without: Set<EventKind> = []
}
