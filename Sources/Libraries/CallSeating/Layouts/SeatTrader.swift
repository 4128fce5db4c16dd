import CallLayout

/// Keeps a page's frames, and gives people who could have each other's seats the ones nearest to where they were.
struct SeatTrader {
  let previous: Draft?
  let geometry: Geometry
  /// Whether people of any shapes can have each other's seats.
  var ignoresShapes: Bool = false
  /// Whether whoever can stay just where they are does, which leaves few to be matched.
  var leavesInPlaceFirst: Bool = false
  /// Whether a move of more than half a tile, which the eye loses track of, counts for a whole tile more.
  var mindsLeaps: Bool = false

  func traded(_ draft: Draft) -> Draft {
    var result = draft
    let hasStage = geometry.layout.can(.keepStage) && draft.items.contains { $0.isFeatured }
    var open = Array(draft.items.indices)
    while previous != nil, let model = open.first.map({ draft.items[$0] }) {
      var seats = open.filter { areAlike(draft.items[$0], model, hasStage: hasStage) }
      open.removeAll(where: seats.contains)
      var waiting = seats.map { (item: draft.items[$0], origin: origin(of: draft.items[$0])) }
      guard waiting.contains(where: { $0.origin != nil }) else { continue }

      for index in waiting.indices.reversed() where leavesInPlaceFirst {
        guard let origin = waiting[index].origin,
          let place = seats.firstIndex(where: { draft.frames[$0].isClose(to: origin) })
        else { continue }
        result.items[seats.remove(at: place)] = waiting.remove(at: index).item
      }
      let people = cheapestAssignment(count: seats.count) { person, seat in
        // Costs in whole 64ths of a point keep rounding from deciding, and a tie keeps the order of arrival.
        (64 * cost(from: waiting[person].origin, to: draft.frames[seats[seat]])).rounded(.toNearestOrEven)
          + Double((person - seat) * (person - seat)) / 1_048_576
      }
      for (seat, person) in zip(seats, people) { result.items[seat] = waiting[person].item }
    }
    return result
  }

  /// The mean way of the tiles that stay.
  func travel(in draft: Draft) -> Double {
    let ways = zip(draft.items, draft.frames).compactMap { item, frame in
      origin(of: item).map { Self.way(from: $0, to: frame) }
    }
    return ways.reduce(0, +) / Double(max(1, ways.count))
  }

  /// Where someone's tile was, in the present room's coordinates.
  func origin(of item: PageItem) -> LayoutRect? {
    guard let previous, let index = previous.items.firstIndex(where: { $0.stream == item.stream }) else { return nil }
    var frame = previous.frames[index]
    frame.x += previous.room.x - geometry.surface.room.x
    frame.y += previous.room.y - geometry.surface.room.y
    return frame
  }

  private func areAlike(_ one: PageItem, _ other: PageItem, hasStage: Bool) -> Bool {
    guard one.section == other.section, !hasStage || one.isFeatured == other.isFeatured else { return false }
    guard !hasStage || !one.isFeatured || one.isShare == other.isShare else { return false }
    return ignoresShapes || (hasStage && !one.isFeatured)
      || (one.layoutShape.aspectRatio == other.layoutShape.aspectRatio && one.captionHeight == other.captionHeight)
  }

  private func cost(from origin: LayoutRect?, to frame: LayoutRect) -> Double {
    let way = Self.way(from: origin, to: frame)
    guard mindsLeaps, let origin, origin.distance(to: frame) > origin.size.shorterSide / 2 else { return way }
    return way + origin.size.shorterSide
  }

  /// Moving at all counts for a point, so that one tile goes far where otherwise a whole row would shuffle along.
  private static func way(from origin: LayoutRect?, to frame: LayoutRect) -> Double {
    origin.map { $0.isClose(to: frame) ? 0 : 1 + $0.distance(to: frame) } ?? 0
  }
}
