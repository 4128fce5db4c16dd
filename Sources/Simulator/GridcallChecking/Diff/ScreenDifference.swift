import CallLayout
import CallSeating
import GridcallCall
import GridcallSimulation
import GridcallText

/// How one moment of a call looks different under two designs. It has no changes if it looks the same.
struct ScreenDifference {
  /// A way in which screens differ. Those that differ in the same ways are one case.
  enum Way: Hashable {
    case layout, bars, stage, selfView, fewerInView, moreInView, othersInView, pages
    case rows, largerStage, smallerStage, largerFaces, smallerFaces, seats, pictures, spacing

    var family: Family {
      switch self {
      case .layout, .bars, .selfView: .structure
      case .stage, .othersInView, .seats: .people
      case .fewerInView, .moreInView, .pages, .rows, .largerStage, .smallerStage, .largerFaces, .smallerFaces,
        .pictures,
        .spacing:
        .sizes
      }
    }
  }

  /// Ways that often have one cause. In a long call, one of them brings on the others.
  enum Family: CaseIterable {
    case structure, people, sizes
  }

  /// A size that changes by less than this share is only a matter of spacing.
  private static let slight: Double = 0.04

  private(set) var changes: [(way: Way, words: String)] = []
  private let old: Scene
  private let new: Scene

  var ways: Set<Way> { Set(changes.map(\.way)) }

  init(from old: Scene, to new: Scene) {
    (self.old, self.new) = (old, new)
    compareBars()
    let count = changes.count
    comparePeople()
    let hasSamePeople = changes.count == count
    guard !hasSamePeople || !Self.areAlike(old.tiles, new.tiles) else { return }
    if old.layout != new.layout { add(.layout, "the layout is \(new.layout.name), and was \(old.layout.name)") }
    // Other people in view mean other frames, which then need no words of their own.
    if hasSamePeople { compareFrames() }
  }

  private static func areAlike(_ old: [Tile], _ new: [Tile]) -> Bool {
    let before = Dictionary(old.map { ($0.id, $0.placed) }) { first, _ in first }
    return new.allSatisfy { tile in
      before[tile.id].map {
        $0.frame.isClose(to: tile.frame) && $0.placement.frame.isClose(to: tile.placed.placement.frame)
      } ?? false
    }
  }

  private mutating func add(_ way: Way, _ words: String) { changes.append((way, words)) }

  private mutating func compareBars() {
    func text(_ bar: PlacedBar) -> String {
      "\(bar.bar.name) (\(bar.frame.size.label), \(bar.bar.edge.name)\(bar.bar.isOverlay ? ", over the tiles" : ""))"
    }
    let (before, after) = (old.geometry.bars, new.geometry.bars)
    guard Set(before) != Set(after) else { return }
    let (gone, come) = (before.filter { !after.contains($0) }, after.filter { !before.contains($0) })
    let words =
      come.isEmpty
      ? "there is no bar \(gone.map(text).listed) any more"
      : "the bar \(come.map(text).listed) " + (gone.isEmpty ? "is new" : "takes the place of \(gone.map(text).listed)")
    add(.bars, words)
  }

  private mutating func comparePeople() {
    func names(_ tiles: [Tile]) -> String { tiles.isEmpty ? "nobody" : tiles.map(\.name).listed }
    func ids(_ tiles: [Tile]) -> Set<String> { Set(tiles.map(\.id)) }
    let (wasStaged, staged) = (old.tiles.filter { $0.role == .stage }, new.tiles.filter { $0.role == .stage })
    if ids(wasStaged) != ids(staged) { add(.stage, "the stage has \(names(staged)), and had \(names(wasStaged))") }

    let floats = new.tiles.contains { $0.role == .float }
    if old.tiles.contains(where: { $0.role == .float }) != floats {
      add(.selfView, "your own picture " + (floats ? "floats, and did not" : "no longer floats"))
    }

    let (before, after) = (ids(old.tiles), ids(new.tiles))
    if before.count != after.count {
      add(
        after.count < before.count ? .fewerInView : .moreInView,
        "\(after.count.counting("tile is", "tiles are")) in view, and \(before.count) \(before.count == 1 ? "was" : "were")"
      )
    } else if before != after || old.tile(Tile.moreID)?.name != new.tile(Tile.moreID)?.name {
      let come = new.tiles.filter { old.tile($0.id)?.name != $0.name }
      let gone = old.tiles.filter { new.tile($0.id)?.name != $0.name }
      add(.othersInView, "the screen shows \(names(come)) in the place of \(names(gone))")
    } else if (old.page, old.pageCount) != (new.page, new.pageCount) {
      add(.pages, "it is page \(new.page) of \(new.pageCount), and was page \(old.page) of \(old.pageCount)")
    }
  }

  /// It names only the plainest change, since the others follow from it.
  private mutating func compareFrames() {
    func smallest(in scene: Scene, onStage: Bool) -> Double {
      scene.tiles.filter { $0.role != .float && !$0.isCount && ($0.role == .stage) == onStage }
        .map(\.placed.face).min() ?? 0
    }
    func grown(onStage: Bool) -> (isLarger: Bool, words: String)? {
      let (before, after) = (smallest(in: old, onStage: onStage), smallest(in: new, onStage: onStage))
      guard abs(after - before) > Self.slight * before else { return nil }
      return (after > before, "\(after.text(decimals: 0)) points, and was \(before.text(decimals: 0))")
    }
    let pairs = new.tiles.compactMap { tile in old.tile(tile.id).map { (old: $0, new: tile) } }
    let (columns, oldColumns) = (new.rows.max() ?? 0, old.rows.max() ?? 0)

    if let stage = grown(onStage: true) {
      add(stage.isLarger ? .largerStage : .smallerStage, "the smallest picture on the stage is \(stage.words)")
    } else if let face = grown(onStage: false) {
      add(face.isLarger ? .largerFaces : .smallerFaces, "the smallest picture is \(face.words)")
    } else if columns != oldColumns {
      add(.rows, "the tiles are \(columns) across, and were \(oldColumns)")
    } else if case let moved = pairs.filter({
      $0.old.frame.distance(to: $0.new.frame) > $0.old.frame.size.shorterSide / 2
    }),
      !moved.isEmpty
    {
      add(.seats, "another place goes to \(moved.map(\.new.name).listed)")
    } else if let pair = pairs.first(where: {
      abs($0.old.placed.placement.lostShare - $0.new.placed.placement.lostShare) > Self.slight
    }) {
      let (before, after) = (pair.old.placed.placement.lostShare, pair.new.placed.placement.lostShare)
      add(
        .pictures,
        "the picture of \(pair.new.name) is cropped by \(after.percentText()), and was by \(before.percentText())")
    } else if case let most = pairs.map({ Self.shift(from: $0.old.frame, to: $0.new.frame) }).max() ?? 0,
      most > LayoutRect.slack
    {
      add(.spacing, "the edges of tiles move by up to \(max(0.1, most).text(decimals: 1)) pt")
    } else {
      add(.pictures, "another part of a picture is shown")
    }
  }

  private static func shift(from old: LayoutRect, to new: LayoutRect) -> Double {
    max(abs(old.x - new.x), abs(old.y - new.y), abs(old.maxX - new.maxX), abs(old.maxY - new.maxY))
  }
}
