import CallLayout
import CallSeating

/// What one event did to the tiles.
struct Movement {
  /// How many tiles have another frame.
  private(set) var moved: Int = 0
  /// The streams that went out of view, though they are still in the call.
  private(set) var replaced: [StreamKey] = []
  /// How many people went out of view. Someone's camera and share count once.
  private(set) var replacedPeople: Int = 0
  /// How many tiles moved by more than half their shorter side.
  private(set) var leaps: Int = 0
  /// The mean way of the tiles that stayed in view, over the screen's diagonal.
  private(set) var travel: Double = 0
  /// The tile with another frame whose centre went furthest, and how far, in points.
  private(set) var furthest: (stream: StreamKey, distance: Double)?

  init() {}

  /// Compares two screens. `isChosen` says that the user asked for the change, which then disturbs nobody.
  init(
    from old: PageLayout, visible wasVisible: [Bool], to new: PageLayout, visible isVisible: [Bool], roster: Roster,
    isChosen: Bool
  ) {
    var finder = TileFinder(new.tiles)
    var total = 0.0
    var stayed = 0
    for (tile, wasVisible) in zip(old.tiles, wasVisible) {
      let index = finder.index(of: tile.stream)
      let distance = index.map { Self.distance(from: tile.frame, to: new.tiles[$0].frame) } ?? 0
      if let index, !new.tiles[index].frame.isClose(to: tile.frame) {
        moved += 1
        if let stream = tile.stream, distance >= furthest?.distance ?? 0 { furthest = (stream, distance) }
      }

      guard !isChosen, wasVisible, let stream = tile.stream else { continue }
      guard let index, isVisible[index] else {
        if roster.has(stream) { replaced.append(stream) }
        continue
      }
      stayed += 1
      total += distance
      if distance > min(tile.frame.width, tile.frame.height) / 2 + LayoutRect.slack { leaps += 1 }
    }

    replacedPeople = replaced.count < 2 ? replaced.count : Set(replaced.map { roster[$0].owner }).count
    let screen = new.geometry.screen
    travel =
      total > 0
      ? total / Double(stayed) / (screen.width * screen.width + screen.height * screen.height).squareRoot() : 0
  }

  var jumps: Int { replaced.count + leaps }

  private static func distance(from old: LayoutRect, to new: LayoutRect) -> Double {
    let distance = old.distance(to: new)
    return distance > LayoutRect.slack ? distance : 0
  }
}
