/// Remembers how a call of one page was seated before a pin or a share came, so that everyone can return there.
struct ReturnPoints: Sendable {
  /// The seating under one set of pins and shares.
  struct Point: Sendable {
    fileprivate let pins: [StreamKey]
    fileprivate let shares: [StreamKey]
    let order: SeatOrder
    let stage: Stage
    let yields: Bool
    let wanted: [StreamKey]
    let frames: FrameCache

    init(_ chart: SeatingChart, frames: FrameCache) {
      pins = chart.roster.pins
      shares = chart.roster.shares
      order = chart.order
      stage = chart.stage
      yields = chart.yields
      wanted = chart.wanted
      self.frames = frames
    }
  }

  /// Few people have more pins and shares than this come before any of them goes.
  private static let mostPoints: Int = 8

  /// Oldest first.
  private var points: [Point] = []

  mutating func add(_ point: Point) {
    points.removeAll { $0.pins == point.pins && $0.shares == point.shares }
    points.append(point)
    // The oldest is usually the call without any pin or share, which matters most.
    if points.count > Self.mostPoints { points.remove(at: 1) }
  }

  /// The point that had the pins and shares that there now are, if any did. It and those after it are forgotten.
  mutating func take(for roster: Roster) -> Point? {
    guard let index = points.firstIndex(where: { $0.pins == roster.pins && $0.shares == roster.shares }) else {
      points = points.filter { ($0.pins + $0.shares).allSatisfy { roster.has($0) } }
      return nil
    }
    defer { points.removeSubrange(index...) }
    return points[index]
  }
}
