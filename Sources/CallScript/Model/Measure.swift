import CallText

/// The numbers by which a layout is judged. The inspector, the rules and the reports all read them from here.
package enum Measure: String, CaseIterable, Sendable {
  case tiles, pages, smallest, crop, coverage, overlap, offscreen, moved
  case stageChanges = "stage-changes"
  case speakerHidden = "speaker-hidden"

  /// What a measure is counted in.
  package enum Unit: Sendable {
    case count, points
    /// From 0 to 1.
    case share
    case seconds
  }

  /// What a measure depends on, and so what can change it.
  package enum Basis: Sendable {
    /// The page in view.
    case screen
    /// All the pages.
    case call
    /// The last event.
    case change
    /// The past, and the time now.
    case time
  }

  /// What this measure depends on.
  package var basis: Basis {
    switch self {
    case .tiles, .smallest, .crop, .coverage, .overlap, .offscreen: .screen
    case .pages: .call
    case .moved: .change
    case .stageChanges, .speakerHidden: .time
    }
  }

  /// What this measure is counted in.
  package var unit: Unit {
    switch self {
    case .tiles, .pages, .offscreen, .moved, .stageChanges: .count
    case .smallest: .points
    case .crop, .coverage, .overlap: .share
    case .speakerHidden: .seconds
    }
  }

  /// A value of this measure, with its unit, to at most so many decimals.
  package func text(_ value: Double, decimals: Int = 0) -> String {
    switch unit {
    case .count, .points: value.text(decimals: decimals)
    case .share: value.percentText(decimals: decimals)
    case .seconds: value.text(decimals: decimals + 1) + "s"
    }
  }
}
