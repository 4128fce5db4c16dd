import CallLayout

/// The order of the seats, and the line of the streams that take turns on pages.
///
/// Each stream keeps its seat's number for as long as it lasts, so one that steps out of the line, to the stage or out
/// of sight, comes back to the same place. The line is sorted, so a stream is found in it by halving.
///
/// It holds all that a layout is told of each stream. So it sees for itself where page breaks may have moved.
struct SeatOrder: Sendable {
  private struct Seat {
    /// Its section is where the stream sits, which a swap or a move may have made another than `home`.
    var item: PageItem
    /// The section that the design gives the stream.
    var home: Section
    var number: Int64
    var isInLine: Bool = false
    var hasEnded: Bool = false
    var reason: SeatReason

    var place: Place { Place(section: item.section, home: home, number: number, reason: reason) }
  }

  /// Where a stream sits.
  struct Place: Equatable, Sendable {
    fileprivate let section: Section
    fileprivate let home: Section
    fileprivate let number: Int64
    fileprivate let reason: SeatReason
  }

  private(set) var line: [StreamKey] = []

  /// By the index of the stream's slot.
  private var seats: [Seat] = []
  private var nextNumber: Int64 = 0
  /// The first position at which the line may now break into pages differently.
  private var firstChange: Int?
  /// The first position that has changed in any way, which a swap of two alike tiles does too.
  private var firstReseating: Int?
  /// The place that each stream had when `takeFormerPlaces` was last called, if it has had another since.
  private var formerPlaces: [StreamKey: Place] = [:]

  func item(for stream: StreamKey) -> PageItem { self[stream].item }

  func reason(for stream: StreamKey) -> SeatReason { self[stream].reason }

  func place(of stream: StreamKey) -> Place { self[stream].place }

  func isSeated(_ stream: StreamKey) -> Bool { has(stream) && !self[stream].hasEnded }

  func home(of stream: StreamKey) -> Section { self[stream].home }

  func position(of stream: StreamKey) -> Int? {
    has(stream) && self[stream].isInLine ? insertionPoint(of: stream) : nil
  }

  /// Whether one stream sits before another.
  func precedes(_ first: StreamKey, _ second: StreamKey) -> Bool {
    let (one, other) = (self[first].item.section, self[second].item.section)
    return one == other ? self[first].number < self[second].number : one < other
  }

  /// Whether one stream would sit before another if they were in one section.
  func hasEarlierSeat(_ first: StreamKey, than second: StreamKey) -> Bool { self[first].number < self[second].number }

  func sorted(_ streams: [StreamKey]) -> [StreamKey] { streams.count < 2 ? streams : streams.sorted(by: precedes) }

  /// Takes a stream as it now is, and puts it in the line or takes it out. A new one gets the last seat of its section,
  /// and one that a swap has put in another section stays there until its own changes.
  mutating func file(_ stream: StreamKey, as item: PageItem, isInLine: Bool) {
    if !has(stream) { addSeat(for: stream, item) }

    var new = self[stream]
    new.item = item
    if item.section == new.home, isInLine == new.isInLine { new.item.section = self[stream].item.section }
    new.home = item.section
    new.isInLine = isInLine

    if new.item.section == self[stream].item.section, isInLine == self[stream].isInLine {
      if new.item != self[stream].item, let position = position(of: stream) { noteChange(at: position) }
      self[stream] = new
    } else {
      leaveLine(stream)
      self[stream] = new
      enterLine(stream)
    }
  }

  /// Takes a stream that has ended out of the line. With `refills`, the last of its section takes its seat, so that
  /// nobody else moves.
  mutating func remove(_ stream: StreamKey, refills: Bool) {
    if refills, let position = position(of: stream) {
      let section = self[stream].item.section
      let last = (position..<line.count).partitionPoint { self[line[$0]].item.section != section } - 1
      if last > position {
        self[line[last]].reason = .refill
        swapAt(position, last, mayMoveBreaks: true)
      }
    }
    leaveLine(stream)
    self[stream].isInLine = false
    self[stream].hasEnded = true
    formerPlaces[stream] = nil
  }

  /// Exchanges the seats at two positions. Doing so again takes it back.
  mutating func swapAt(_ first: Int, _ second: Int, mayMoveBreaks: Bool) {
    let (one, other) = (self[line[first]], self[line[second]])
    self[line[first]].item.section = other.item.section
    self[line[first]].number = other.number
    self[line[second]].item.section = one.item.section
    self[line[second]].number = one.number
    line.swapAt(first, second)
    firstReseating = min(first, second, firstReseating ?? .max)
    if mayMoveBreaks { noteChange(at: min(first, second)) }
  }

  /// Moves the stream at one position to another, into the section that it finds there. Those between make way.
  mutating func move(from origin: Int, to target: Int) {
    let (stream, neighbour) = (line[origin], self[line[target]])
    let number = neighbour.number + (target > origin ? 1 : 0)
    leaveLine(stream)
    for index in seats.indices where seats[index].number >= number { seats[index].number += 1 }
    nextNumber += 1
    self[stream].number = number
    self[stream].item.section = neighbour.item.section
    self[stream].reason = .moved
    enterLine(stream)
  }

  /// Sends each stream that a swap has put in another section back to its own. One that the user moved stays.
  mutating func sendEveryoneHome() {
    for stream in line where self[stream].item.section != self[stream].home && self[stream].reason != .moved {
      leaveLine(stream)
      self[stream].item.section = self[stream].home
      enterLine(stream)
    }
  }

  /// Gives streams the places that they had. One whose section has changed meanwhile stays in its new one.
  mutating func restore(_ places: [StreamKey: Place]) {
    // The stage of the return itself may just have unseated someone else.
    var wanted = formerPlaces
    for (stream, place) in places { wanted[stream] = place }
    let moved = wanted.filter { isSeated($0.key) && self[$0.key].place != $0.value }
    for stream in moved.keys { leaveLine(stream) }
    for (stream, place) in moved {
      self[stream].item.section = place.home == self[stream].home ? place.section : self[stream].home
      self[stream].number = place.number
      self[stream].reason = place.reason
    }
    for stream in moved.keys { enterLine(stream) }
  }

  /// The last place of a stream's section, as if it had only now started.
  mutating func newPlace(for stream: StreamKey) -> Place {
    defer { nextNumber += 1 }
    return Place(section: self[stream].home, home: self[stream].home, number: nextNumber, reason: .arrival)
  }

  mutating func takeFormerPlaces() -> [StreamKey: Place] {
    defer { formerPlaces = [:] }
    return formerPlaces
  }

  mutating func setReason(_ reason: SeatReason, for stream: StreamKey) { self[stream].reason = reason }

  /// The first position that has changed since this was last called.
  mutating func takeFirstChange() -> Int? { firstChange.take() }

  /// The first position that has another stream, or a changed one, since this was last called.
  mutating func takeFirstReseating() -> Int? { firstReseating.take() }

  private subscript(stream: StreamKey) -> Seat {
    get { seats[stream.slot.index] }
    set {
      let old = seats[stream.slot.index].place
      if old != newValue.place, formerPlaces[stream] == nil { formerPlaces[stream] = old }
      seats[stream.slot.index] = newValue
    }
  }

  private func has(_ stream: StreamKey) -> Bool {
    stream.slot.index < seats.count && self[stream].item.stream == stream
  }

  private mutating func addSeat(for stream: StreamKey, _ item: PageItem) {
    let seat = Seat(
      item: item, home: item.section, number: nextNumber, reason: item.section.isSelfView ? .selfView : .arrival)
    while seats.count <= stream.slot.index { seats.append(seat) }
    seats[stream.slot.index] = seat
    nextNumber += 1
  }

  private mutating func leaveLine(_ stream: StreamKey) {
    guard let position = position(of: stream) else { return }
    line.remove(at: position)
    noteChange(at: position)
  }

  private mutating func enterLine(_ stream: StreamKey) {
    guard let position = position(of: stream) else { return }
    line.insert(stream, at: position)
    noteChange(at: position)
  }

  private mutating func noteChange(at position: Int) {
    firstChange = min(position, firstChange ?? .max)
    firstReseating = min(position, firstReseating ?? .max)
  }

  private func insertionPoint(of stream: StreamKey) -> Int {
    line.indices.partitionPoint { !precedes(line[$0], stream) }
  }
}
