import CallLayout

/// Remembers the seats under the latest circumstances that a call has left, and gives them back when it returns to one.
struct Trips: Sendable {
  /// What may come and go, and reseat everyone meanwhile.
  struct Circumstances: Equatable, Sendable {
    let pins: [StreamKey]
    let shares: [StreamKey]
    let screen: LayoutSize
    let safeArea: LayoutInsets
    let bars: [Bar]
    let isConnected: Bool

  }

  private struct Departure {
    let circumstances: Circumstances
    /// How long the call had been in them.
    let stay: Milliseconds
    var seats: SeatMemory
    /// Whether the call left them by returning. Going there again is then a new trip, once anything else has happened.
    var isFleeting: Bool = false
  }

  /// A window that is dragged passes through many sizes. Past so many, the one that lasted least is forgotten,
  /// but never the last, which the call may be returning to.
  private static let mostDepartures: Int = 8

  /// The points by which a hand may move the edge of a window without meaning to.
  private static let slightResize: Double = 8

  /// Oldest first.
  private var departures: [Departure] = []
  private var arrivedAt: Milliseconds = 0
  private var hasJustLeft: Bool = false

  /// Whether two sizes differ, but by no more than a hand may tremble.
  static func isSlight(_ one: LayoutSize, _ other: LayoutSize) -> Bool {
    let change = max(abs(one.width - other.width), abs(one.height - other.height))
    return change > 0 && change <= slightResize
  }

  /// Must come just before the circumstances change.
  mutating func leave(_ circumstances: Circumstances, seats: SeatMemory, order: inout SeatOrder, at now: Milliseconds) {
    noteChanges(in: &order)
    departures.removeAll { $0.circumstances == circumstances }
    if departures.count >= Self.mostDepartures,
      let shortest = departures.indices.dropLast().min(by: { departures[$0].stay < departures[$1].stay })
    {
      departures.remove(at: shortest)
    }
    departures.append(Departure(circumstances: circumstances, stay: now - arrivedAt, seats: seats))
    (arrivedAt, hasJustLeft) = (now, true)
  }

  /// Must follow every change. It returns the seats to go back to, if the call has just come back to some circumstances.
  mutating func arrive(at circumstances: Circumstances, order: inout SeatOrder) -> SeatMemory? {
    guard hasJustLeft else {
      if departures.last?.isFleeting == true { departures.removeLast() }
      return nil
    }
    hasJustLeft = false
    guard let index = departures.firstIndex(where: { $0.circumstances == circumstances }) else {
      departures.removeAll { $0.isFleeting }
      return nil
    }
    noteChanges(in: &order)
    var seats = departures[index].seats
    // A window that trembles across the size at which a grid changes its columns must not make it flicker.
    if Self.isSlight(departures[departures.count - 1].circumstances.screen, circumstances.screen) { seats.frames = nil }
    departures[departures.count - 1].isFleeting = true
    departures.removeSubrange(index..<max(index + 1, departures.count - 1))
    return seats
  }

  /// Each memory keeps only the places that have changed, so a trip takes as long in a large call as in a small one.
  private mutating func noteChanges(in order: inout SeatOrder) {
    let changed = order.takeFormerPlaces()
    for index in departures.indices {
      var places = departures[index].seats.places.filter { order.isSeated($0.key) }
      for (stream, place) in changed where places[stream] == nil { places[stream] = place }
      departures[index].seats.places = places
    }
  }
}
