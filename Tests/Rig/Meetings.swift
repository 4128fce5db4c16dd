import CallLayout
import CallSeating

/// Meetings of five minutes, of 3 to 16 people with mixed shapes. They arrive in the first minute and leave in the last,
/// and one in four drops out once and comes back.
package struct Meetings {
  /// What a design made of them, as means for one meeting.
  package struct Result {
    /// The sum of the measure `travel`.
    package var travel = 0.0
    /// The smallest face, averaged over time.
    package var face = 0.0
  }

  private static let length = 300.0
  private static let mix: [StreamShape] = [
    .landscape, .landscape, .landscape, .portrait, StreamShape(width: 4, height: 3),
  ]

  private let count: Int

  /// Creates so many meetings.
  package init(count: Int) { self.count = count }

  /// Plays each on a screen.
  package func run(_ design: Design, on screen: LayoutSize) -> Result {
    var result = Result()
    let diagonal = 2 * LayoutRect.zero.distance(to: LayoutRect(size: screen))
    for number in 0..<count {
      var grid = CallGrid(local: 0, design: design, screen: screen)
      let events = Self.events(of: number)
      for ((time, event), end) in zip(events, events.dropFirst().map(\.time) + [Self.length]) {
        let before = Dictionary(uniqueKeysWithValues: grid.tiles.map { ($0.id, $0.frame) })
        grid.apply(event, at: time)
        let ways = grid.tiles.compactMap { tile in before[tile.id].map(tile.frame.distance) }
        if time > 0 { result.travel += ways.reduce(0, +) / Double(max(1, ways.count)) / diagonal / Double(count) }
        let faces = grid.seating.pageLayout.tiles.filter { $0.role != .float }.map(\.placement.frame.size.shorterSide)
        result.face += (faces.min() ?? 0) * (end - time) / Self.length / Double(count)
      }
    }
    return result
  }

  private static func events(of number: Int) -> [(time: Double, event: CallEvent<Int>)] {
    var dice = Dice(seed: number + 1)
    var events: [(time: Double, event: CallEvent<Int>)] = [(0, .joined(1))]
    for id in 2...(2 + number % 14) {
      let join = CallEvent.joined(id, shape: dice.pick(mix))
      events.append((dice.length(1...60), join))
      if dice.int(0...3) == 0, case let time = dice.length(70...210) {
        events += [(time, .left(id)), (time + dice.length(3...25), join)]
      }
      if dice.int(0...1) == 0 { events.append((dice.length(240...299), .left(id))) }
    }
    return events.sorted { $0.time < $1.time }
  }
}
