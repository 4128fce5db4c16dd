import CallLayout

/// Brings streams onto the page in view, each by a swap with whoever there spoke least recently.
struct SeatSwapper {
  /// A claim that was met, and the stream that gave up its seat for it.
  private struct Swap {
    let claim: SeatClaim
    let displaced: StreamKey
    let positions: (Int, Int)
  }

  let page: Int
  let geometry: Geometry
  let speakers: SpeakerTracker
  var pager: Pager

  /// Meets as many of the claims as can be met, and returns whether that changed any seat.
  mutating func bring(_ all: [SeatClaim], in chart: inout SeatingChart) -> Bool {
    let claims = all.filter { chart.order.position(of: $0.stream) != nil }
    // Those without video sit last. If one of them is out of view, all who have a claim count as having video.
    if missing(claims, in: chart).contains(where: { chart.order.home(of: $0.stream).isPictureless }) {
      chart.setWanted(chart.wanted + claims.map { $0.stream }.filter { !chart.wanted.contains($0) })
      pager.follow(&chart, geometry: geometry)
      return true
    }

    let yielded = chart.yields
    let swaps = swapsPuttingOthersFirst(claims, in: &chart)
    for swap in swaps {
      chart.order.setReason(swap.claim.reason, for: swap.claim.stream)
      chart.order.setReason(.gaveWay, for: swap.displaced)
    }
    return !swaps.isEmpty || chart.yields != yielded
  }

  /// The claims whose streams are on other pages.
  mutating func missing(_ claims: [SeatClaim], in chart: SeatingChart) -> [SeatClaim] {
    guard !claims.isEmpty else { return [] }

    let seats = pager.page(page, in: chart).seats
    return claims.filter { chart.order.position(of: $0.stream).map(seats.contains) == false }
  }

  /// Under `self-stage=off`, tries the local person in their own seat, and sends them to the end of the line if they
  /// crowd others out there. That is decided only while the first page is in view.
  private mutating func swapsPuttingOthersFirst(_ claims: [SeatClaim], in chart: inout SeatingChart) -> [Swap] {
    let mayYield = geometry.paging != nil && !chart.design.stagesSelf
    let othersClaims = claims.filter { $0.comesFirst(in: chart) }
    guard mayYield, page == 0 else {
      setYields(mayYield && chart.yields, in: &chart)
      return swaps(meeting: mayYield ? othersClaims : claims, in: &chart)
    }

    setYields(false, in: &chart)
    if !isPageAllYours(in: chart) {
      let tried = swaps(meeting: claims, in: &chart)
      guard missing(othersClaims, in: chart).contains(where: { $0.isUrgent }) || isPageAllYours(in: chart) else {
        return tried
      }
      for swap in tried.reversed() { exchange(swap.positions.0, swap.positions.1, in: &chart) }
    }
    setYields(true, in: &chart)
    return swaps(meeting: othersClaims, in: &chart)
  }

  private mutating func setYields(_ yields: Bool, in chart: inout SeatingChart) {
    chart.setYields(yields)
    pager.follow(&chart, geometry: geometry)
  }

  private mutating func isPageAllYours(in chart: SeatingChart) -> Bool {
    let seats = pager.page(page, in: chart).seats
    return seats.count < chart.order.line.count && chart.fixedStage.isEmpty
      && chart.order.line[seats].allSatisfy { chart.roster[$0].isLocal && !chart.roster[$0].isPinned }
  }

  /// Meets the claims, strongest first, until no swap would meet another. Nobody else changes seat.
  ///
  /// A swap never takes a stronger claim out of view, so this comes to an end.
  private mutating func swaps(meeting claims: [SeatClaim], in chart: inout SeatingChart) -> [Swap] {
    let movable = claims.filter { chart.order.home(of: $0.stream).part != .crowdedStage }
    let strongest = movable.prefix(pager.reach(from: 0, in: chart).count)

    var swaps: [Swap] = []
    var earlierCount = -1
    while swaps.count > earlierCount {
      earlierCount = swaps.count
      for claim in strongest {
        if let swap = swap(meeting: claim, among: movable, in: &chart) { swaps.append(swap) }
      }
    }
    return swaps
  }

  private mutating func swap(meeting claim: SeatClaim, among claims: [SeatClaim], in chart: inout SeatingChart) -> Swap?
  {
    let shown = pager.page(page, in: chart).seats
    guard let origin = chart.order.position(of: claim.stream), !shown.contains(origin) else { return nil }

    let contest = Contest(claim, among: claims)
    let inView = chart.order.line[shown]
    let immovable = inView.filter { !contest.mayMove($0, in: chart) }
    let stronger = inView.filter(contest.hasStrongerClaim)
    let beyond =
      pager.capacity.goesByShapes ? pager.reach(from: shown.lowerBound, in: chart).dropFirst(shown.count) : 0..<0
    let targets = (quietestFirst(shown, contest: contest, in: chart) + beyond)
      .filter { $0 != origin && contest.mayMove(chart.order.line[$0], in: chart) }

    // With another shape in it the page may break elsewhere, so each swap is tried before it is kept.
    for mustStay in immovable.count == stronger.count ? [immovable] : [immovable, stronger] {
      for target in targets {
        let displaced = chart.order.line[target]
        exchange(origin, target, in: &chart)
        let seats = pager.page(page, in: chart).seats
        if (mustStay + [claim.stream]).allSatisfy({ chart.order.position(of: $0).map(seats.contains) == true }) {
          return Swap(claim: claim, displaced: displaced, positions: (origin, target))
        }
        exchange(origin, target, in: &chart)
      }
    }
    return nil
  }

  /// The positions of some seats, in the order in which they are given up.
  private func quietestFirst(_ seats: Range<Int>, contest: Contest, in chart: SeatingChart) -> [Int] {
    let holds = seats.map { position in
      let stream = chart.order.line[position]
      return Hold(
        rank: chart.order.home(of: stream).rank, claimStrength: contest.strength(of: stream),
        lastHeard: speakers.lastHeard(chart.roster[stream].owner) ?? .min, position: position)
    }
    return holds.sorted().map { $0.position }
  }

  private mutating func exchange(_ first: Int, _ second: Int, in chart: inout SeatingChart) {
    let (one, other) = (chart.order.item(for: chart.order.line[first]), chart.order.item(for: chart.order.line[second]))
    let mayMoveBreaks =
      geometry.layout.can(.stray) || (!one.isInterchangeable(with: other) && pager.capacity.goesByShapes)
    chart.order.swapAt(first, second, mayMoveBreaks: mayMoveBreaks)
    pager.follow(&chart, geometry: geometry)
  }
}

/// How firmly a stream holds its seat. The lowest rank gives way first, then the weakest claim, then whoever was heard
/// longest ago. Of those who never spoke, it is the last to sit down.
private struct Hold: Comparable {
  let rank: Int
  let claimStrength: Int
  let lastHeard: Milliseconds
  let position: Int

  static func < (one: Hold, other: Hold) -> Bool {
    if one.rank != other.rank { return one.rank < other.rank }
    if one.claimStrength != other.claimStrength { return one.claimStrength < other.claimStrength }
    if one.lastHeard != other.lastHeard { return one.lastHeard < other.lastHeard }
    return one.position > other.position
  }
}

/// One claim against the streams that are in its way.
private struct Contest {
  /// The strongest first.
  private let claims: [SeatClaim]
  private var ownStrength: Int = 0

  init(_ claim: SeatClaim, among claims: [SeatClaim]) {
    self.claims = claims
    ownStrength = strength(of: claim.stream)
  }

  /// A stream without a claim has 0.
  func strength(of stream: StreamKey) -> Int {
    claims.firstIndex { $0.stream == stream }.map { claims.count - $0 } ?? 0
  }

  func hasStrongerClaim(_ stream: StreamKey) -> Bool { strength(of: stream) > ownStrength }

  /// Your own view, pins and the stage are in view on purpose, and so is a share that has no claim to lose,
  /// unless it has been put away.
  func mayMove(_ stream: StreamKey, in chart: SeatingChart) -> Bool {
    guard !chart.roster[stream].isPinned, !chart.stage.isHeld(by: stream) else { return false }

    let strength = strength(of: stream)
    let isShownOnPurpose =
      chart.roster[stream].isSelfView || (chart.roster[stream].isShare && !chart.roster[stream].state.isPutAway)
    return strength > 0 ? strength < ownStrength : !isShownOnPurpose
  }
}
