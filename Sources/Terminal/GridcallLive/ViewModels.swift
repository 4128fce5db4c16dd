import CallSeating
import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallScript
import GridcallSimulation
import GridcallText

// What the views are told of a run.

extension Status {
  init(of call: Call, viewer: Viewer, activity: Activity) {
    var activity = activity
    if call.provider?.isBehind == true {
      activity.work = "waiting for the \(call.provider is any AppPage ? "page" : "layout command")"
    }
    self.init(
      isScreenSimulated: call.session.settings.screen != nil,
      isSelfHidden: call.design.selfView == .hide, isAutomatic: call.session.isAutomatic,
      condition: call.layoutCondition,
      recacheCount: viewer.recacheCount, lastEvent: call.session.log.last, activity: activity)
  }
}

extension RuleCounts {
  init(_ standings: [Standing], unlisted: Tally = Tally([])) {
    self.init()
    broken = standings.count { !$0.holds }
    untested = standings.count { $0.holds && $0.untestedReason != nil } + unlisted.untested
    brokenEarlier = standings.count { $0.holds && $0.brokeAt != nil }
    holding = standings.count { $0.holds && $0.brokeAt == nil && $0.untestedReason == nil } + unlisted.held
  }
}

extension Call {
  /// The condition of the `when` that has replaced the layout which was chosen.
  fileprivate var layoutCondition: String? {
    design.layout == session.settings.design.layout ? nil : override(of: SettingTable.layout.key)?.when.conditionText
  }

  /// Says why some settings that were just made do not show.
  func override(of settings: [SettingChange]) -> String? {
    for setting in settings {
      guard let (when, winner) = override(of: setting.key), winner != setting else { continue }
      return "\(setting.key) \(setting.valueText) is overridden: it is \(winner.valueText) when \(when.conditionText)"
    }
    return nil
  }

  private func override(of key: String) -> (when: When, setting: SettingChange)? {
    whens.reversed().lazy.compactMap { when in when.settings.last { $0.key == key }.map { (when, $0) } }.first
  }
}

extension Inspection {
  init(of tile: Tile?, in run: inout Run) {
    let readings = run.readings()
    let measures = Measure.allCases.map { measure in
      (measure.rawValue, measure.text(readings[measure], decimals: measure.unit == .seconds ? 0 : 1), measure.caveat)
    }
    let holders = readings.stage.isEmpty ? Rule.nobody : readings.stage.prefix(3).joined(separator: ", ")
    let seen = run.call.seenPage()
    let page = seen.layout
    let roster = run.call.roster
    let videos = page.tiles.filter { $0.stream.map { roster.hasPicture($0) && roster[$0].state.isReceived } == true }
    self.init(
      tile: tile, reason: tile?.wordsForSeat(under: run.call.design) ?? "",
      cut: tile.flatMap { Cover(seen).cut(of: $0.placed) }, videoShare: page.share(showing: videos),
      smallestVideo: videos.map(\.placement.visibleFrame.size).min { $0.shorterSide < $1.shorterSide },
      readings: measures.filter { !$0.2.isEmpty } + measures.filter(\.2.isEmpty) + [("stage", holders, "")])
  }
}

extension PageLayout {
  /// The share of the screen that some pictures take. Unlike `coverage`, it goes by the pictures as they are cropped.
  fileprivate func share(showing videos: [PageTile]) -> Double {
    let floating = tiles.first { $0.role == .float }?.frame ?? .zero
    let areas = videos.map { tile in
      let seen = tile.placement.visibleFrame.intersection(geometry.surface.area)
      return seen.size.area - (tile.role == .float ? 0 : seen.intersection(floating).size.area)
    }
    return areas.reduce(0, +) / geometry.screen.area
  }
}

extension Tile {
  /// The reason `arrival` only says that nothing has moved a tile for a cause of its own. The design may still have.
  fileprivate func wordsForSeat(under design: Design) -> String {
    guard let reason else { return isCount ? "counts the rest" : "the program's choice" }
    if reason == .role, let role = person?.role { return "on the stage as " + role.text }
    if isPutAway, reason == .arrival { return "put away by you" }
    guard reason == .arrival else { return reason.description }

    if design.cameraOff == .last, !isCameraOn { return "no video, so last" }
    if let rank = person?.rank, rank != 0 { return "by its rank of \(rank)" }
    if let role = design.roles.first(where: { $0.name == person?.role && $0.rank != 0 }) {
      return "by its rank as " + role.name.text
    }
    return design.seats == .steady && design.layout.can(.trade) ? "a steady seat" : reason.description
  }
}

extension Run {
  /// The session's latest events, with each change of seat after the event that caused it.
  var logEntries: [LogEntry] {
    let events = call.session.log
    let first = call.session.eventCount - events.count
    let entries =
      events.enumerated().map {
        (first + $0, LogEntry(time: $1.time, source: $1.delegateName, text: $1.summary, isTrouble: $1.isTrouble))
      }
      + seatLog.map {
        ($0.eventCount - 1, LogEntry(time: $0.time, source: "(seating)", text: $0.effect, isTrouble: false))
      }
    return entries.sorted { $0.0 < $1.0 }.map(\.1)
  }

  /// A failure of the team's own layout.
  var programAlarm: String? {
    guard call.design.layout.can(.stray), let failure = call.provider?.failure else { return nil }
    return "\(failure.message) (showing multiparty; 7 tries again)"
  }

  /// The latest broken rule. An `always` that holds again is left to the rules panel; in a playback, only after
  /// five seconds.
  func ruleAlarm(among standings: [Standing], isPlayback: Bool) -> String? {
    if !isPlayback, let standing = standings.last(where: { !$0.holds }) {
      return "rule broken: wanted \(standing.rule.wanted), got \(standing.got)"
        + (standing.detail.map { " (\($0))" } ?? "")
    }
    func isNews(_ breach: Breach) -> Bool {
      call.now < breach.time + 5000 || standings.contains { $0.rule == breach.rule && !$0.holds }
    }
    guard let breach = breaches.last(where: { $0.rule.isLasting ? isPlayback && isNews($0) : $0.origin.number != nil })
    else { return nil }
    let place = breach.origin.place.map { $0 + ", " } ?? ""
    return "rule broken (\(place)at \(breach.time.durationText)): \(breach.summary)"
  }
}
