import CallSeating
import GridcallScript
import GridcallSimulation
import GridcallText

extension Rule {
  /// The rule as a sentence, for someone who has never heard of gridcall.
  var sentence: String {
    let ifs = conditions.map(\.words)
    let lead = ifs.count < 2 ? ifs.joined() : ifs.dropLast().joined(separator: ", ") + " and " + ifs[ifs.count - 1]
    return claim.words.asSentence + (ifs.isEmpty ? "" : " This applies when \(lead).")
  }
}

extension Rule.Claim {
  fileprivate var words: String {
    switch self {
    case .stage(Rule.nobody): "nobody is on the stage"
    case .stage(let id): "\(Self.picture(id)) is on the stage"
    case .visible(let id, let isVisible): "\(Self.picture(id)) is \(isVisible ? "always" : "never") in view"
    case .measure(let measure, let comparison, let value): measure.words(comparison, value, of: nil)
    case .tile(let id, let measure, let comparison, let value): measure.words(comparison, value, of: Self.picture(id))
    }
  }

  private static func picture(_ id: String) -> String {
    switch Rule.Part(id: id) {
    case .share: "the newest shared screen"
    case .speaker: "the speaker's picture"
    case .stage: "each picture on the stage"
    case .pinned: "each pinned picture"
    case .hand: "the picture of whoever raised a hand first"
    case .role(let name): "each \(name.text)'s picture"
    case nil: id == Participant.publisherID ? "your own picture" : "the picture of \(id)"
    }
  }
}

extension Measure {
  fileprivate func words(_ comparison: Rule.Comparison, _ value: Double, of picture: String?) -> String {
    let limit = comparison.words + text(value, decimals: 2)
    let isNone = value == 0 && (comparison == .equal || comparison == .atMost)
    // A rule about the worst picture is about each only if it bounds that from its bad side.
    let isAboutEach = isNone || comparison.isLowerBound == isBetterHigh && comparison != .equal
    func subject(_ each: String, or worst: String) -> String { picture ?? (isAboutEach ? each : worst) }
    let plural = value == 1 ? "" : "s"
    return switch self {
    case .tiles: "the page has \(limit) tile\(plural)"
    case .pages: "the call has \(limit) page\(plural)"
    case .hidden: isNone ? "nobody is left out: everyone is on some page, or counted" : "\(limit) people are left out"
    case .face:
      "\(subject("each person's picture", or: "the smallest person's picture")) is \(limit) points on its shorter side"
    case .smallest:
      "\(subject("each picture", or: "the smallest picture")) would be \(limit) points on its shorter side if shown whole"
    case .crop:
      "\(subject("each picture", or: "the most cropped picture")) "
        + (isNone ? "is shown whole, with nothing cropped" : "is cropped by \(limit)")
    case .cut:
      isNone && picture == nil
        ? "nobody's head is cut off or covered"
        : "\(limit) of the head in \(subject("each picture", or: "the worst picture")) is cut off or covered"
    case .covered:
      "\(isNone ? "nothing" : limit) of \(subject("any picture", or: "the worst picture")) lies under the controls or your own picture"
    case .letterbox: "\(limit) of the people's tiles is empty border"
    case .coverage: "pictures fill \(limit) of the screen"
    case .overlap: isNone ? "tiles never overlap" : "tiles overlap on \(limit) of the screen"
    case .offscreen: "\(isNone ? "no" : limit) tiles reach off the screen"
    case .moved: "any one event moves \(limit) tile\(plural)"
    case .replaced: "any one event takes \(isNone ? "no" : limit) people out of view"
    case .travel: "any one event moves the tiles by \(limit) of the screen's diagonal"
    case .jumps: "tiles jump or are replaced \(limit) time\(plural) a minute"
    case .stageChanges: "the stage changes hands \(limit) time\(plural) a minute"
    case .speakerHidden: isNone ? "the speaker is always in view" : "the speaker is out of view for \(limit) at a time"
    case .speakerShown: "a speaker is shown for \(limit) of the time that people speak"
    }
  }
}

extension Rule.Comparison {
  fileprivate var isLowerBound: Bool { self == .atLeast || self == .greater }

  /// What comes before a number.
  fileprivate var words: String {
    switch self {
    case .less: "under "
    case .atMost: "at most "
    case .equal: "exactly "
    case .atLeast: "at least "
    case .greater: "over "
    }
  }
}

extension RuleCondition {
  fileprivate var words: String {
    let limit = comparison.words + value.exactText
    let isNone = comparison.holds(0, value) && !comparison.holds(1, value)
    func count(_ singular: String, _ plural: String, _ rest: String) -> String {
      isNone ? "no \(singular) is \(rest)" : "\(limit) \(value == 1 ? singular + " is" : plural + " are") \(rest)"
    }
    return switch quantity {
    case .ofDesign(.people): count("person", "people", "in the call")
    case .ofDesign(.shares): count("screen", "screens", "shared")
    case .ofDesign(.pins): count("picture", "pictures", "pinned")
    case .ofDesign(.hands): count("hand", "hands", "raised")
    case .ofDesign(.role(let name)): count("person", "people", "there as \(name.text)")
    case .ofDesign(.width): "the screen is \(limit) points wide"
    case .ofDesign(.height): "the screen is \(limit) points high"
    case .page: comparison == .equal ? "you are on page \(value.exactText)" : "the page's number is \(limit)"
    case .turns: isNone ? "you have not turned the page" : "you have turned the page \(limit) times"
    case .wholes: count("picture", "pictures", "kept uncropped")
    case .subjects: count("head", "heads", "being tracked")
    case .staged: count("picture", "pictures", "on the stage")
    }
  }
}
