import CallLayout

/// Keeps the page breaks of a chart up to date, and tries its tiles for them.
struct Pager: Sendable {
  private var geometry: Geometry
  /// The stage that the breaks were found beside.
  private var stage: [PageItem] = []
  private var isStageCrowded: Bool = false
  private var breaks: PageBreaks
  private var tried: TriedPages = TriedPages()
  /// The first position in the line whose page may have changed since `takeFirstChangedPage` was last called.
  private var firstChangedSeat: Int? = 0

  init(geometry: Geometry) {
    self.geometry = geometry
    breaks = PageBreaks(geometry.layout.rule.capacity(beside: [], isStageCrowded: false, in: geometry))
  }

  /// How many pages have had their breaks found.
  var foundPageCount: Int { breaks.foundPageCount }

  var capacity: PageCapacity { breaks.capacity }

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
      breaks = PageBreaks(geometry.layout.rule.capacity(beside: stage, isStageCrowded: isStageCrowded, in: geometry))
      firstChangedSeat = 0
      tried = TriedPages()
      return
    }

    if let firstChange { breaks.forget(from: firstChange) }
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

  /// The page that holds a position in the line, or nil for one that is only counted.
  mutating func page(holding position: Int, in chart: SeatingChart) -> Int? {
    if geometry.countsExcess { return page(0, in: chart).seats.contains(position) ? 0 : nil }
    return breaks.page(holding: position, count: chart.order.line.count) { [geometry, stage] in
      tried.countThatFits(at: $0, of: chart, beside: stage, in: geometry)
    }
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
    breaks.reach(from: start, count: chart.order.line.count)
  }

  private mutating func fullPage(_ wanted: Int, in chart: SeatingChart) -> PageSpan {
    breaks.page(wanted, count: chart.order.line.count) { [geometry, stage] in
      tried.countThatFits(at: $0, of: chart, beside: stage, in: geometry)
    }
  }
}
