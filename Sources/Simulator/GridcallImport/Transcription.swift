import CallLayout
import GridcallScript
import GridcallSimulation
import GridcallText

/// Writes a meeting as a scenario that a person can read and edit.
struct Transcription {
  /// The order of things that happen at one moment: endings, then joins, then what needs someone to be there.
  private enum Phase: Int {
    case ending, leaving, joining, sharing, dressing, speaking
  }

  private var lines: [(time: Int, phase: Phase, command: Command)] = []
  private let duration: Int

  /// `you` is the position of the person whose screen it is.
  init(_ meeting: Meeting, you: Int?, isAnonymous: Bool) {
    duration = meeting.duration
    var ids = IDMaker()
    let arrivals = meeting.people.indices.compactMap { index in
      Spans(meeting.people[index].visits).ranges.first.map { (index: index, time: $0.lowerBound) }
    }
    for (number, (index, _)) in arrivals.sorted(by: { $0.time < $1.time }).enumerated() {
      let name = isAnonymous ? nil : meeting.people[index].shownName
      let id = index == you ? Participant.publisherID : ids.id(for: name ?? "p\(number + 1)")
      add(meeting.people[index], id: id, name: name ?? (index == you ? nil : "Person \(number + 1)"))
    }
  }

  /// The scenario's text, below some lines of comment.
  func text(comments: [String]) -> String {
    var text = "gridcall \(ScenarioReader.version)\n" + comments.map { "# \($0)\n" }.joined()
    var now = 0
    func wait(until time: Int) {
      guard time > now else { return }
      let fraction = (Double(time % 1000) / 1000).text(decimals: 3).dropFirst()
      text += "at \(time.clockText)\(fraction)\n"
      now = time
    }
    for line in lines.sorted(by: { ($0.time, $0.phase.rawValue) < ($1.time, $1.phase.rawValue) }) {
      wait(until: line.time)
      text += line.command.text + "\n"
    }
    wait(until: duration)
    return text
  }

  private mutating func add(_ person: Attendee, id: String, name: String?) {
    let isYou = id == Participant.publisherID
    let hasTile = person.hasTile || isYou
    let visits = Spans(person.visits)
    // You are there throughout, since it is your screen.
    let stays = isYou ? [0..<Spans.never] : visits.ranges
    let ends = Set(stays.map(\.upperBound) + [Spans.never])

    func add(_ spans: Spans, phase: Phase, _ command: (_ isOn: Bool) -> Command) {
      for range in spans.intersection(visits).ranges {
        lines.append((range.lowerBound, phase, command(true)))
        if !ends.contains(range.upperBound) { lines.append((range.upperBound, .ending, command(false))) }
      }
    }

    let cameras = ShapeHistory(person.shapes.filter { !$0.isShare }.map { ($0.time, $0.shape) })
    for stay in stays {
      let (first, changes) = cameras.shapes(during: stay)
      if name != nil || first != nil {
        var arrival = Arrival(id: id, name: name, shape: first)
        if !hasTile { arrival.hasTile = false }
        lines.append((stay.lowerBound, .joining, .join(arrival)))
      }
      lines += changes.map { ($0.time, .dressing, .shape(id, $0.shape)) }
      if stay.upperBound < Spans.never { lines.append((stay.upperBound, .leaving, .leave(id))) }
    }
    let screens = ShapeHistory(person.shapes.filter(\.isShare).map { ($0.time, $0.shape) })
    for share in Spans(person.shares).intersection(visits).ranges {
      let (first, changes) = screens.shapes(during: share)
      let opening = first.flatMap { $0 == .landscape ? nil : [(time: share.lowerBound, shape: $0)] } ?? []
      lines += (opening + changes).map { ($0.time, .dressing, .shape(id + "/share", $0.shape)) }
    }

    add(Spans(person.shares), phase: .sharing) { .share(id, isOn: $0) }
    if hasTile, let camera = person.camera { add(Spans(camera).inverse, phase: .joining) { .camera(id, isOn: !$0) } }
    add(Spans(person.mutes), phase: .dressing) { .fact(.muted, of: id, .flag($0)) }
    add(Spans(person.speech), phase: .speaking) { .speak(id, level: $0 ? Command.ordinaryLevel : 0) }
  }
}

/// The shapes that a stream was reported to have.
private struct ShapeHistory {
  private let reports: [(time: Int, shape: StreamShape)]

  init(_ reports: [(time: Int, shape: StreamShape)]) { self.reports = reports.sorted { $0.time < $1.time } }

  /// The first shape is given from the start, as an app that knew it would.
  func shapes(during span: Range<Int>) -> (first: StreamShape?, changes: [(time: Int, shape: StreamShape)]) {
    let start = reports.indices.partitionPoint { reports[$0].time >= span.lowerBound }
    let within = reports[start...].prefix { $0.time < span.upperBound }
    return (within.first?.shape, zip(within, within.dropFirst()).filter { $0.shape != $1.shape }.map(\.1))
  }
}
