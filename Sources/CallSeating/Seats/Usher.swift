import CallLayout

/// Brings a stream onto the page in view, by a swap with whoever there spoke least recently.
struct Usher {
  let speakers: SpeakerTracker
  let geometry: Geometry
  let arranger: Arranger?
  let page: Int

  /// Does nothing when no swap would put the stream in view. Nobody but the two changes seat.
  func bring(_ feed: Feed, because reason: SeatReason, in chart: inout SeatingChart, pager: inout Pager) {
    let shown = pager.page(page, in: chart, arranger).seats
    guard feed != .local, let origin = chart.order.position(of: feed), !shown.contains(origin) else { return }

    // With another shape in it the page may break elsewhere, so each swap is tried before it is kept.
    let kept = chart.order.line[shown].filter { !mayMove($0, in: chart) }
    let targets =
      quietestFirst(shown, in: chart) + pager.reach(from: shown.lowerBound, in: chart).dropFirst(shown.count)
    for wanted in kept.isEmpty ? [[feed]] : [[feed] + kept, [feed]] {
      for target in targets where target != origin && mayMove(chart.order.line[target], in: chart) {
        let other = chart.order.line[target]
        swap(origin, target, in: &chart, pager: &pager)
        let seats = pager.page(page, in: chart, arranger).seats
        if wanted.allSatisfy({ chart.order.position(of: $0).map(seats.contains) == true }) {
          chart.order.setReason(reason, for: feed)
          chart.order.setReason(.gaveWay, for: other)
          return
        }
        swap(origin, target, in: &chart, pager: &pager)
      }
    }
  }

  /// Your own tile, pins, shares and the stage are in view on purpose.
  private func mayMove(_ feed: Feed, in chart: SeatingChart) -> Bool {
    !feed.isLocal && !feed.isShare && !chart.roster[feed].isPinned && !chart.holdsStage(feed)
  }

  /// Of those who never spoke, the last to sit down goes first.
  private func quietestFirst(_ seats: Range<Int>, in chart: SeatingChart) -> [Int] {
    seats.map { (heard: speakers.lastHeard(chart.order.line[$0].camera) ?? .min, position: $0) }
      .sorted { ($0.heard, $1.position) < ($1.heard, $0.position) }.map { $0.position }
  }

  private func swap(_ first: Int, _ second: Int, in chart: inout SeatingChart, pager: inout Pager) {
    let (one, other) = (chart.sitter(chart.order.line[first]), chart.sitter(chart.order.line[second]))
    let areAlike = one.shape.aspectRatio == other.shape.aspectRatio && one.isFeatured == other.isFeatured
    chart.order.swapAt(first, second, movesBreaks: !areAlike || geometry.layout.can(.stray))
    pager.update(&chart, geometry: geometry)
  }
}
