/// A stretch of the line. Sections sit in order, and seats are traded only within one.
struct Section: Hashable, Comparable, Sendable {
  enum Part: Comparable {
    /// A stage that has no room to stay on every page.
    case crowdedStage
    case main
    /// The local person's streams, when they have given way to someone else's.
    case yielded
    /// The "+N" tile.
    case count
  }

  var part: Part = .main
  /// The place of a stream that holds the stage by a role, and of the shares beside it. They come first.
  var stagePlace: Int32 = .max
  /// Whether it is the local person's first camera, which sits before the rest of its part.
  var isSelfView: Bool = false
  /// The rank of those whom it is for. Higher ranks sit first.
  var rank: Int = 0
  /// Whether it is for those without a picture, in a design that puts them last.
  var isPictureless: Bool = false

  static func < (first: Section, second: Section) -> Bool {
    if first.part != second.part { return first.part < second.part }
    if first.stagePlace != second.stagePlace { return first.stagePlace < second.stagePlace }
    if first.isSelfView != second.isSelfView { return first.isSelfView }
    if first.rank != second.rank { return first.rank > second.rank }
    return !first.isPictureless && second.isPictureless
  }
}
