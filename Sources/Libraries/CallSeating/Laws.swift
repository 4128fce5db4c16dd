import CallLayout

/// The six laws of the seating, as tests of one moment.
///
/// 1. Settled: an event that changes nothing moves nothing.
/// 2. Order: people, streams and states follow from the latest reports alone, however those were delivered.
/// 3. Fresh: every cached answer equals the one that would be worked out anew.
/// 4. Reachable: turning through the pages, from the first, shows every stream that has a seat and no "+N" counts.
/// 5. Return: a pin, a share, a bar or a change of size that is undone leaves everyone where they began.
/// 6. Stage: no face off the stage is larger than one on it, and pinning one person never makes their picture smaller.
package struct Laws {
  private let seating: Seating

  /// Creates the tests of a seating that has settled.
  package init(_ seating: Seating) { self.seating = seating }

  /// What is wrong, if anything is.
  package var breach: String? { breachOfTheFirstThree ?? unreachable ?? unreturned ?? upstaged ?? shrunkByPin }

  /// The others play the call on, which takes many times as long.
  var breachOfTheFirstThree: String? { unsettled ?? outOfOrder ?? stale }

  private var unsettled: String? {
    var before = seating
    before.layOut()
    var after = before
    after.settle()
    after.layOut()

    if after.chart.order.line != before.chart.order.line { return "Settled: settling again changed seats" }
    if after.chart.stage != before.chart.stage { return "Settled: settling again changed the stage" }
    if after.page != before.page { return "Settled: settling again turned the page" }
    return after.pageLayout == before.pageLayout ? nil : "Settled: settling again moved tiles"
  }

  private var outOfOrder: String? {
    let roster = seating.roster
    for key in roster.allPeople {
      let person = roster[key]
      let reports = person.reports
      guard person.state == reports.person else { return "Order: someone's state is not what was reported" }

      let names = reports.streamNames
      let areReported = person.streams.allSatisfy {
        roster.has($0) && names.contains(roster[$0].name) && roster[$0].state == reports.state(of: roster[$0].name)
      }
      guard areReported, person.streams.count == names.count else { return "Order: a stream is not what was reported" }
    }

    let streams = roster.allStreams
    let areListed =
      Set(roster.shares) == Set(streams.filter { roster[$0].isShare && !roster[$0].state.isPutAway })
      && Set(roster.putAwayShares) == Set(streams.filter { roster[$0].state.isPutAway })
      && roster.roleHolders.counts.allSatisfy { name, count in
        count == roster.allPeople.count { roster[$0].state.role == name }
      }
      && Set(roster.pins) == Set(streams.filter { roster[$0].isPinned })
      && Set(roster.hands) == Set(roster.allPeople.filter { roster[$0].state.handRaisedAt != nil })
      && streams.allSatisfy { roster.subjects[$0]?.box == roster[$0].state.subject }
      && roster.headcount == streams.count { roster[$0].isFirstCamera }
    return areListed ? nil : "Order: the roster's lists are not what was reported"
  }

  private var stale: String? {
    var chart = seating.chart
    let geometry = seating.geometry
    let design = seating.design.inForce(for: seating.situation)
    let due = Geometry(
      design, on: geometry.screen, safeArea: seating.safeArea, wholeCameras: chart.roster.wholeCameraExtent,
      customLayout: geometry.customLayout)
    guard geometry == due else { return "Fresh: the design in force is stale" }

    var line: [StreamKey] = []
    for stream in chart.roster.allStreams {
      let (item, isInLine) = chart.filing(of: stream)
      var filed = chart.order.item(for: stream)
      filed.section = chart.order.home(of: stream)
      guard filed == item else { return "Fresh: a stream is filed as it no longer is" }
      if isInLine { line.append(stream) }
    }
    guard chart.order.sorted(line) == chart.order.line else { return "Fresh: the line has lost or kept a stream" }

    var cached = seating.view.pager
    var fresh = Pager(geometry: geometry)
    fresh.follow(&chart, geometry: geometry)
    for number in 0..<cached.foundPageCount where cached.page(number, in: chart) != fresh.page(number, in: chart) {
      return "Fresh: a page break is stale"
    }

    let input = fresh.input(forPage: seating.page, in: chart)
    guard seating.isLaidOut else { return nil }
    let hasSubjects = seating.pageLayout.tiles.allSatisfy { $0.subject == chart.roster.subject(of: $0.stream) }
    return seating.frames.input == input && hasSubjects ? nil : "Fresh: the frames are stale"
  }

  private var unreachable: String? {
    var call = seating
    guard !call.geometry.countsExcess, call.countPages() > 1 else { return nil }

    var seen: Set<StreamKey> = []
    var number = 0
    repeat {
      call.turn(toPage: number)
      call.settle()
      guard call.page == number else { return "Reachable: a page cannot be turned to" }
      seen.formUnion(call.streamsOnPage)
      number += 1
    } while number < call.countPages()
    return seen.isSuperset(of: call.seated) ? nil : "Reachable: no page showed a stream"
  }

  /// Tries a pin and a share on someone, who changes as the call does, and then a bar and a smaller screen.
  private var unreturned: String? {
    var before = seating

    before.layOut()
    let people = before.roster.allPeople
    let person = people[Int((before.now / 100 + Int64(before.roster.streamCount)) % Int64(people.count))]
    let original = before.roster[person].reports
    for (report, stream) in [
      (Report.fact(.pinned, .flag(true)), StreamName.firstCamera), (.started(.share), .firstShare),
    ] {
      var changed = original
      changed.record(report, about: stream, at: .infinity)
      var call = before
      for reports in [changed, original] {
        call.restate(person, as: reports)
      }
      guard call.isSeated(like: before) else { return "Return: a pin or a share came and went, and tiles moved" }
    }

    let screen = before.geometry.screen
    var barred = before.design
    barred.setBar(Bar("of the law Return", edge: .bottom, thickness: screen.height / 3))
    let smaller = LayoutSize(width: screen.height / 2, height: screen.width / 2)
    let trips = [(barred, screen)] + (Trips.isSlight(screen, smaller) ? [] : [(before.design, smaller)])
    for (design, size) in trips {
      var call = before
      for (design, size) in [(design, size), (before.design, screen)] {
        call.show(by: design, on: size, safeArea: before.safeArea)
        call.settle()
      }
      guard call.isSeated(like: before) else { return "Return: a bar or a size came and went, and tiles moved" }
    }
    return nil
  }

  private var upstaged: String? {
    var call = seating
    call.layOut()
    let cameras = call.pageLayout.tiles.filter { $0.stream != nil && !$0.item.isShare }
    let largest = cameras.filter { $0.role == .strip }.reduce(0) { max($0, $1.plainFace) }
    let isUpstaged = cameras.contains { $0.role == .stage && $0.plainFace < largest - call.roundingOfFaces }
    return isUpstaged ? "Stage: a face of \(largest.asCount) off the stage is larger than one on it" : nil
  }

  /// A design may ask for a stage of less than half the room, for a strip on its narrow side, or for anything by a `when`.
  /// And someone who had one of several pages to themselves must share it, once the stage is on every page.
  private var shrunkByPin: String? {
    var before = seating
    let design = before.designInForce
    guard design.layout.can(.keepStage), design.stageSize >= 0.5, design.strip == .auto, before.roster.pins.isEmpty,
      before.stage.allSatisfy({ !before.roster[$0].isShare && before.reason(for: $0) != .role })
    else { return nil }
    before.layOut()
    let tiles = before.pageLayout.tiles.filter { $0.stream.map { before.roster[$0].isFirstCamera } == true }
    guard !tiles.isEmpty, case let tile = tiles[Int(before.now / 100 % Int64(tiles.count))], let stream = tile.stream,
      tile.role != .float, before.roster.shares.isEmpty,
      before.countPages() == 1 || before.pageLayout.tiles.count(where: { $0.role != .float }) > 1
    else { return nil }

    var call = before
    var reports = call.roster[call.roster[stream].owner].reports
    reports.record(.fact(.pinned, .flag(true)), at: .infinity)
    call.restate(call.roster[stream].owner, as: reports)
    guard call.geometry == before.geometry, let page = call.findPage(of: stream) else { return nil }
    // Under `fit=auto` a larger tile may show the whole picture where a smaller one cropped it.
    func size(of tile: PageTile) -> Double {
      design.cropLimit == nil && design.fit == .auto
        ? tile.item.layoutShape.fitted(in: tile.frame.size).shorterSide : tile.plainFace
    }
    let face = call.layOut(page: page).tile(of: stream).map(size) ?? 0
    return face < size(of: tile) - call.roundingOfFaces ? "Stage: a pin made someone smaller" : nil
  }
}

extension PageTile {
  /// The shorter side of the picture, as it is before a subject shrinks it.
  fileprivate var plainFace: Double { fit.place(item.layoutShape, in: pictureArea).frame.size.shorterSide }
}

extension Seating {
  /// Snapping to pixels moves each edge of a tile by up to half of one, and cropping magnifies that.
  fileprivate var roundingOfFaces: Double { geometry.surface.scale.map { 4 / $0 } ?? LayoutRect.slack }

  fileprivate mutating func restate(_ person: PersonKey, as reports: Reports) {
    update(person, to: reports, spelling: { ExactText(bytes: []) }, tag: { $0.tag })
    settle()
  }

  /// The streams of the page in view, whatever frames they get.
  fileprivate var streamsOnPage: [StreamKey] {
    var pager = view.pager
    let input = pager.input(forPage: page, in: chart)
    return (input.items + (input.floating.map { [$0] } ?? [])).compactMap { $0.stream }
  }

  fileprivate mutating func isSeated(like other: Seating) -> Bool {
    layOut()
    return pageLayout == other.pageLayout && page == other.page && chart.order.line == other.chart.order.line
  }

  /// Stops a debug build at the event that breaks a law.
  ///
  /// The tests read the whole call, so they spare one of more than 64 streams, and the last three one of more than 8.
  /// They also spare an app's own layout, which would be asked the same several times.
  func checkLaws() {
    func breach() -> String? {
      guard roster.streamCount <= 64, geometry.customLayout == nil else { return nil }
      return roster.streamCount <= 8 ? Laws(self).breach : Laws(self).breachOfTheFirstThree
    }
    assert(breach() == nil, "gridcall has broken a law of its seating. " + (breach() ?? ""))
  }
}
