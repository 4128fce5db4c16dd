import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation

/// Finds the next thing that must happen for a call to meet an aim.
struct Steering {
  enum Nudge {
    case join
    case command(Command, EventKind?)
    case wait
  }

  private static let you: String = Participant.publisherID

  let aim: Aim
  let without: Set<EventKind>

  /// Returns nil once the aim is met, or where nothing would help.
  func step(in call: inout Call) -> Nudge? {
    guard call.session.isConnected else { return .command(.retry(Self.you), .failure) }
    guard call.session.world[Self.you]?.link != .lost else { return .command(.network(Self.you, .good), .network) }

    if let step = headcountStep(in: call) ?? shareStep(in: call) { return step }
    if let step = markStep(.pinned, to: .flag(true), counted: .ofDesign(.pins), marked: call.roster.pins, in: call) {
      return step
    }
    if let step = markStep(.whole, to: .flag(true), counted: .wholes, marked: call.roster.wholeCameras, in: call) {
      return step
    }
    let subjects = Array(call.roster.subjects.keys)
    if let step = markStep(.subject, to: .box(Subject.typical[0]), counted: .subjects, marked: subjects, in: call) {
      return step
    }
    for need in aim.needs {
      if let step = step(meeting: need, in: &call) { return step }
    }
    return pageStep(in: &call)
  }

  private func headcountStep(in call: Call) -> Nudge? {
    let (least, most) = aim.bounds(of: .ofDesign(.people))
    if call.roster.headcount < least { return join(in: call) }
    guard call.roster.headcount > most else { return nil }
    return others(in: call).last.map { .command(.leave($0.id), .leave) }
  }

  /// A viewer without a tile makes room, where the call is full.
  private func join(in call: Call) -> Nudge? {
    guard call.session.world.count >= aim.mostPeople else { return .join }
    return call.session.world.all.first { !$0.hasTile }.map { .command(.leave($0.id), .leave) }
  }

  private func shareStep(in call: Call) -> Nudge? {
    let (least, most) = aim.bounds(of: .ofDesign(.shares))
    let shares = call.roster.shares
    if shares.count > most, let tile = shares.last.map({ TileID(call.id(of: $0)) }) {
      return .command(.share(tile.name == nil ? tile.owner : tile.text, isOn: false), .share)
    }
    guard shares.count < least else { return nil }

    if let person = call.session.world.all.last(where: { !$0.isSharing }) {
      return .command(.share(person.id, isOn: true), .share)
    }
    let further = Nudge.command(.share("\(Self.you)/board\(shares.count)", isOn: true), .furtherStream)
    return join(in: call) ?? (without.contains(.furtherStream) ? nil : further)
  }

  private func markStep(
    _ fact: Fact, to value: FactValue, counted quantity: RuleCondition.Quantity, marked: [StreamKey], in call: Call
  ) -> Nudge? {
    let (least, most) = aim.bounds(of: quantity)
    guard marked.count < least || marked.count > most else { return nil }

    let ids = marked.map(call.id(of:))
    if marked.count > most { return ids.max().map { .command(.fact(fact, of: $0, fact.row.form.plain), .fact(fact)) } }

    let unmarked = call.session.world.all.last { $0.hasTile && !ids.contains($0.id) }
    return unmarked.map { .command(.fact(fact, of: $0.id, value), .fact(fact)) } ?? join(in: call)
  }

  private func pageStep(in call: inout Call) -> Nudge? {
    let (least, most) = aim.bounds(of: .page)
    guard call.page < least || call.page > most else { return nil }
    return call.countPages() < least ? join(in: call) : .command(.page(max(1, least)), .page)
  }

  private func step(meeting need: Aim.Need, in call: inout Call) -> Nudge? {
    switch need {
    case .othersShare:
      guard call.shareToShow == nil else { return nil }
      // Your own share may be all that the conditions allow.
      if call.session.world[Self.you]?.isSharing == true { return .command(.share(Self.you, isOn: false), .share) }
      return others(in: call).last.map { .command(.share($0.id, isOn: true), .share) } ?? join(in: call)
    case .speaker:
      return call.speakerToShow == nil ? speakerStep(in: call) : nil
    case .stage:
      return call.stageStreams.isEmpty ? stageStep(in: call) : nil
    case .subject(let tile):
      let page = call.pageLayout()
      let tiles = tile.map { call.streams(meantBy: $0).compactMap(page.tile(of:)) } ?? page.tiles
      guard tiles.allSatisfy({ $0.subject == nil }),
        let stream = tiles.compactMap(\.stream).first(where: call.roster.hasPicture)
      else { return nil }
      return .command(.fact(.subject, of: call.id(of: stream), .box(Subject.typical[0])), .fact(.subject))
    case .ownStream(let id):
      guard call.stream(id) == nil else { return nil }
      guard TileID(id).name != nil else { return .command(.share(Self.you, isOn: true), .share) }
      return .command(.camera(id, isOn: true), .furtherStream)
    }
  }

  private func speakerStep(in call: Call) -> Nudge? {
    if call.session.world[Self.you]?.isSpeaking == true { return .command(.speak(Self.you, level: 0), .speech) }
    guard let person = others(in: call).first(where: \.canSpeak) else { return join(in: call) }
    return person.isSpeaking ? .wait : .command(.speak(person.id, level: Command.ordinaryLevel), .speech)
  }

  private func stageStep(in call: Call) -> Nudge? {
    guard let person = others(in: call).first else { return join(in: call) }
    if !person.isSharing, !without.contains(.share), aim.bounds(of: .ofDesign(.shares)).most > 0 {
      return .command(.share(person.id, isOn: true), .share)
    }
    guard !person.facts[.pinned].isOn, !without.contains(.fact(.pinned)), aim.bounds(of: .ofDesign(.pins)).most > 0
    else {
      return nil
    }
    return .command(.fact(.pinned, of: person.id, .flag(true)), .fact(.pinned))
  }

  private func others(in call: Call) -> [Participant] {
    call.session.world.all.filter { $0.hasTile && !$0.isPublisher }
  }
}
