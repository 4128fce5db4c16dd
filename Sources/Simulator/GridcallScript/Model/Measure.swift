import GridcallText

/// The numbers by which a layout is judged. The inspector, the rules and the reports all read them from here.
package enum Measure: String, CaseIterable, Sendable {
  case tiles, pages, hidden
  case face, smallest, crop, cut, letterbox, coverage, covered, overlap, offscreen
  case moved, replaced, travel, jumps
  case stageChanges = "stage-changes"
  case speakerHidden = "speaker-hidden"
  case speakerShown = "speaker-shown"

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
    case .tiles, .smallest, .crop, .coverage, .overlap, .offscreen, .covered, .face, .letterbox, .cut: .screen
    case .pages, .hidden: .call
    case .moved, .replaced, .travel: .change
    case .stageChanges, .speakerHidden, .jumps, .speakerShown: .time
    }
  }

  /// What this measure is counted in.
  package var unit: Unit {
    switch self {
    case .tiles, .pages, .offscreen, .moved, .stageChanges, .hidden, .replaced, .jumps: .count
    case .smallest, .face: .points
    case .crop, .coverage, .overlap, .covered, .travel, .speakerShown, .letterbox, .cut: .share
    case .speakerHidden: .seconds
    }
  }

  /// What it measures, in a line.
  package var summary: String {
    switch self {
    case .tiles: "the number of tiles on the page"
    case .pages: "the number of pages"
    case .smallest: "the shorter side that the smallest picture would have if none were cropped"
    case .face:
      "the shorter side of the smallest camera picture, with any part that is cropped away; a head is about half of it"
    case .letterbox: "the share of the camera tiles that shows no picture"
    case .cut: "the largest share of a subject in view that is cropped away or covered"
    case .crop: "the largest share of a stream that is cropped away"
    case .coverage: "the share of the screen that the pictures would cover if none were cropped"
    case .overlap: "the share of the screen in which tiles overlap"
    case .offscreen: "the number of tiles that reach outside their room"
    case .covered: "the largest share of a picture that lies under a float or a bar"
    case .hidden: "the streams that no page shows and no +N counts"
    case .moved: "the tiles that the last event moved"
    case .replaced: "the people whom the last event took out of view"
    case .travel: "how far the last event moved the tiles, over the screen's diagonal"
    case .jumps: "how often in the last minute a tile moved far or was replaced"
    case .stageChanges: "how often in the last minute the stage changed hands"
    case .speakerHidden: "the longest time that the dominant speaker was out of view"
    case .speakerShown: "the share of speech time in which a speaker was shown"
    }
  }

  /// A few words on how it differs from what is seen; empty for one that is just that.
  package var caveat: String {
    self == .smallest || self == .coverage ? "if uncropped" : self == .face ? "picture side" : ""
  }

  /// Whether a rule may ask it of one tile.
  package var takesTile: Bool { [.smallest, .face, .crop, .covered, .cut].contains(self) }

  /// Whether its worst value is its lowest.
  package var isBetterHigh: Bool { [.tiles, .smallest, .face, .coverage, .speakerShown].contains(self) }

  /// A value of this measure, with its unit, to at most so many decimals.
  package func text(_ value: Double, decimals: Int = 0) -> String {
    switch unit {
    case .count, .points: value.text(decimals: decimals)
    case .share: value.percentText(decimals: decimals)
    case .seconds: value.text(decimals: decimals + 1) + "s"
    }
  }
}
