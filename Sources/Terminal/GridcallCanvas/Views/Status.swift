import GridcallSimulation

/// What the program's edge is busy with.
package struct Activity: Equatable {
  /// Whether the call is being recorded.
  package var isRecording: Bool = false
  /// Work that is going on in the background.
  package var work: String?

  /// Creates the state of doing nothing.
  package init() {}
}

/// How many rules stand in each way at one moment.
package struct RuleCounts {
  /// Those that have been tested, and have always held.
  package var holding: Int = 0
  /// Those that do not hold now.
  package var broken: Int = 0
  /// Those that hold now, and did not earlier in the call.
  package var brokenEarlier: Int = 0
  /// Those that have yet to apply.
  package var untested: Int = 0

  /// Creates the counts of no rules.
  package init() {}

  /// The counts in a few words: `1 broken, 12 hold, 7 not tested`.
  package var text: String {
    let counts = [
      (broken, "broken"), (brokenEarlier, "broke earlier"), (holding, holding == 1 ? "holds" : "hold"),
      (untested, "not tested"),
    ]
    return counts.filter { $0.0 > 0 }.map { "\($0) \($1)" }.joined(separator: ", ")
  }
}

/// What the bars below the tiles say, besides what the scene itself tells.
package struct Status {
  let isScreenSimulated: Bool
  let isSelfHidden: Bool
  let isAutomatic: Bool
  /// The condition of a `when` that overrides the chosen layout.
  let condition: String?
  let recacheCount: Int
  let lastEvent: SessionEvent?
  let activity: Activity
  /// How the rules stand.
  package var rules: RuleCounts = RuleCounts()
  /// Whether the design has changes that are in no file.
  package var isUnsaved: Bool = false

  /// Creates a status.
  package init(
    isScreenSimulated: Bool, isSelfHidden: Bool, isAutomatic: Bool, condition: String?, recacheCount: Int,
    lastEvent: SessionEvent?,
    activity: Activity
  ) {
    self.isScreenSimulated = isScreenSimulated
    self.isSelfHidden = isSelfHidden
    self.isAutomatic = isAutomatic
    self.condition = condition
    self.recacheCount = recacheCount
    self.lastEvent = lastEvent
    self.activity = activity
  }
}
