import CallLayout

/// A page's stretch of the line.
struct PageSpan: Equatable, Sendable {
  /// Counted from 0.
  let number: Int
  let seats: Range<Int>
}

/// Cuts the line into pages, each with as many tiles as fit.
///
/// Breaks are found only as far as they are asked for, and a change forgets only those that it could move.
struct Pager: Sendable {
  private var geometry: Geometry
  /// The stage that the breaks were found beside.
  private var stage: [PageItem] = []
  private var isStageCrowded: Bool = false
  private(set) var capacity: PageCapacity
  /// Where each page found so far begins in the line, and where the last of them ends.
  private var breaks: [Int] = [0]
  private var tried: TriedPages = TriedPages()
  /// The first position in the line whose page may have changed since `takeFirstChangedPage` was last called.
  private var firstChangedSeat: Int? = 0

  init(geometry: Geometry) {
    self.geometry = geometry
    capacity = geometry.layout.rule.capacity(beside: [], isStageCrowded: false, in: geometry)
  }

  /// How many pages have had their breaks found.
  var foundPageCount: Int { breaks.count - 1 }

  /// Forgets the breaks that no longer hold for the chart. It must come before anything is asked.
  mutating func follow(_ chart: inout SeatingChart, geometry: Geometry) {
    let holders = chart.fixedStage
    let firstChange = chart.order.takeFirstChange()
    if let seat = chart.order.takeFirstReseating() {
      firstChangedSeat = min(max(0, seat - capacity.limit), firstChangedSeat ?? .max)
    }
    let isSameStage = holders.elementsEqual(stage) { chart.order.item(for: $0).isInterchangeable(with: $1) }
    guard geometry == self.geometry, isSameStage, chart.isStageCrowded == isStageCrowded else {
      isStageCrowded = chart.isStageCrowded
      self.geometry = geometry
      stage = holders.map(chart.order.item)
      capacity = geometry.layout.rule.capacity(beside: stage, isStageCrowded: isStageCrowded, in: geometry)
      firstChangedSeat = 0
      breaks = [0]
      tried = TriedPages()
      return
    }

    // A page is decided by all the seats that it might have held, not only by those that it does.
    guard let firstChange else { return }
    while breaks.count > 1, capacity.limit > firstChange - breaks[breaks.count - 2] { breaks.removeLast() }
  }

  /// A page, or the last if there is no such page.
  mutating func page(_ wanted: Int, in chart: SeatingChart) -> PageSpan {
    guard geometry.countsExcess else { return fullPage(wanted, in: chart) }

    // The "+N" tile takes the last seat, unless that would leave nobody to be seen.
    let count = fullPage(0, in: chart).seats.count
    let shown = count == chart.order.line.count ? count : max(count - 1, stage.isEmpty ? 1 : 0)
    return PageSpan(number: 0, seats: 0..<shown)
  }

  mutating func countPages(in chart: SeatingChart) -> Int { page(.max, in: chart).number + 1 }

  /// The first page that may have other frames than when this was last called.
  mutating func takeFirstChangedPage(in chart: SeatingChart) -> Int? {
    firstChangedSeat.take().map { seat in seat < chart.order.line.count ? page(holding: seat, in: chart) ?? 0 : 0 }
  }

  mutating func holdsEveryoneOnOnePage(in chart: SeatingChart) -> Bool {
    page(0, in: chart).seats.count == chart.order.line.count
  }

  /// The page that holds a position in the line, or nil for one that is only counted.
  mutating func page(holding position: Int, in chart: SeatingChart) -> Int? {
    if geometry.countsExcess { return page(0, in: chart).seats.contains(position) ? 0 : nil }
    guard capacity.needsTrials else { return position / capacity.limit }

    while breaks[breaks.count - 1] <= position { addPage(in: chart) }
    return breaks.indices.partitionPoint { breaks[$0] > position } - 1
  }

  /// All that decides the frames of a page.
  mutating func input(forPage number: Int, in chart: SeatingChart) -> FrameCache.Input {
    let seats = page(number, in: chart).seats
    let isLast = seats.upperBound == chart.order.line.count
    var items = chart.items(in: seats)
    if !isLast, geometry.countsExcess { items.append(chart.countItem(after: seats)) }

    let isMatched = isLast && number > 0 && chart.design.lastPage == .match
    let model = isMatched ? chart.items(in: page(0, in: chart).seats) : nil
    return FrameCache.Input(geometry: geometry, items: items, floating: chart.floating, model: model)
  }

  /// The positions that a page which begins at `start` might hold, with other shapes in them.
  func reach(from start: Int, in chart: SeatingChart) -> Range<Int> {
    start..<start + min(capacity.limit, chart.order.line.count - start)
  }

  private mutating func fullPage(_ wanted: Int, in chart: SeatingChart) -> PageSpan {
    let count = chart.order.line.count
    guard count > 0 else { return PageSpan(number: 0, seats: 0..<0) }
    guard capacity.needsTrials else {
      let number = min(wanted, (count - 1) / capacity.limit)
      return PageSpan(number: number, seats: reach(from: number * capacity.limit, in: chart))
    }

    while breaks.count - 2 < wanted, breaks[breaks.count - 1] < count { addPage(in: chart) }
    let number = min(wanted, breaks.count - 2)
    return PageSpan(number: number, seats: breaks[number]..<breaks[number + 1])
  }

  private mutating func addPage(in chart: SeatingChart) {
    let start = breaks[breaks.count - 1]
    let candidates = chart.order.line[reach(from: start, in: chart)].map(chart.order.item)
    let trial = { [geometry, stage] in
      geometry.layout.rule.countThatFits(of: candidates, from: start, beside: stage, in: geometry)
    }
    breaks.append(start + (start < TriedPages.firstSeat ? trial() : tried.count(of: candidates, trial: trial)))
  }
}
