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
    let hands = call.roster.hands.compactMap { call.roster[$0].camera }
    if let step = markStep(.hand, to: .flag(true), counted: .ofDesign(.hands), marked: hands, in: call) { return step }
    if let step = aim.roles.lazy.compactMap({ [call] in roleStep($0, in: call) }).first ?? stagedStep(in: call) {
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
    if marked.count > most { return ids.max().map { .command(.fact(fact, of: $0, fact.plain), .fact(fact)) } }

    let unmarked = call.session.world.all.last { $0.hasTile && !ids.contains($0.id) }
    return unmarked.map { .command(.fact(fact, of: $0.id, value), .fact(fact)) } ?? join(in: call)
  }

  private func roleStep(_ role: RoleName, in call: Call) -> Nudge? {
    let (least, most) = aim.bounds(of: .ofDesign(.role(role)))
    let count = call.session.world.count(withRole: role)
    guard count > most else { return count < least ? cast(role, in: call) : nil }
    return call.session.world.all.last { $0.role == role }.map { Self.assign(nil, to: $0) }
  }

  private func cast(_ role: RoleName, in call: Call) -> Nudge? {
    let others = others(in: call)
    if let person = others.last(where: { $0.role == nil }) { return Self.assign(role, to: person) }
    return join(in: call) ?? others.last { $0.role != role }.map { Self.assign(role, to: $0) }
  }

  private static func assign(_ role: RoleName?, to person: Participant) -> Nudge {
    .command(.fact(.role, of: person.id, .role(role)), .fact(.role))
  }

  /// Pins fill the stage. It is cleared of whatever holds it: a pin, a share or a role.
  private func stagedStep(in call: Call) -> Nudge? {
    let (least, most) = aim.bounds(of: .staged)
    let stage = call.stage
    if stage.count < least {
      let unstaged = others(in: call).last { !stage.contains($0.id) && !$0.facts[.pinned].isOn }
      return unstaged.map { .command(.fact(.pinned, of: $0.id, .flag(true)), .fact(.pinned)) } ?? join(in: call)
    }
    guard stage.count > most, let stream = call.stageStreams.last, case let tile = TileID(call.id(of: stream)) else {
      return nil
    }
    if call.roster[stream].isShare {
      return .command(.share(tile.name == nil ? tile.owner : tile.text, isOn: false), .share)
    }
    if call.roster[stream].isPinned { return .command(.fact(.pinned, of: tile.text, .flag(false)), .fact(.pinned)) }
    return call.session.world[tile.owner].flatMap { $0.role == nil ? nil : Self.assign(nil, to: $0) }
  }

  private func pageStep(in call: inout Call) -> Nudge? {
    let turns = aim.bounds(of: .turns)
    if call.session.turnsOnScreen > turns.most, !without.contains(.rotation) { return .command(.rotate, .rotation) }
    if call.session.turnsOnScreen < turns.least { return .command(.page(call.page + 1), .page) }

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
      // A share that has been put away comes back by starting again.
      return others(in: call).last.map { .command(.share($0.id, isOn: !$0.isSharing), .share) } ?? join(in: call)
    case .pin:
      guard call.streams(meantBy: Rule.Part.pinned.id).isEmpty else { return nil }
      return others(in: call).last.map { .command(.fact(.pinned, of: $0.id, .flag(true)), .fact(.pinned)) }
        ?? join(in: call)
    case .othersHand:
      guard call.handToShow == nil else { return nil }
      return others(in: call).last.map { .command(.fact(.hand, of: $0.id, .flag(true)), .fact(.hand)) }
        ?? join(in: call)
    case .holder(let role):
      guard call.camerasToShow(withRole: role).isEmpty else { return nil }
      // You may be all the holders that the count allows.
      return call.session.world.all.first { $0.role == role }.map { Self.assign(nil, to: $0) } ?? cast(role, in: call)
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
