import CallLayout
import CallSeating
import GridcallCall
import GridcallCanvas
import GridcallKeys
import GridcallSimulation
import GridcallText

extension KeyAction.Person {
  /// The command about the selected person, or about the publisher when nobody is selected; nil if there is nothing to do.
  func command(selecting selection: String?, in call: Call) -> Command? {
    let session = call.session
    let selected = selection.map(TileID.init).flatMap { session.people[$0.owner] == nil ? nil : $0 }
    let tile = selected ?? .camera(Participant.publisherID)
    guard let person = session.people[tile.owner] else { return nil }

    let id = person.id
    let stream = tile.streamName.flatMap { person[stream: $0] }
    let facts = person[factsOf: tile.streamName]
    return switch self {
    case .join: .join(session.nextArrival.cast)
    case .leave: stream.map { Self.end($0, of: id) } ?? .leave(selected?.owner ?? session.world.ids.last ?? id)
    case .speak: .speak(id, level: person.isSpeaking ? 0 : Command.ordinaryLevel)
    case .level: .speak(id, level: [0.3, Command.ordinaryLevel, 0.9].first { $0 > person.level } ?? 0)
    case .mute: .fact(.muted, of: id, .flag(!person.isMuted))
    case .camera: .camera(id, isOn: !person.isCameraOn)
    case .share: .share(id, isOn: !person.isSharing)
    case .hand: .fact(.hand, of: id, .flag(!person.isHandRaised))
    case .turn: .shape(tile.text, (stream?.shape ?? person.shape).turned)
    case .subject: .fact(.subject, of: tile.text, .box(Self.nextSubject(after: facts[.subject].box)))
    case .network: .network(id, Self.nextQuality(after: session.world[id]?.link ?? person.link))
    case .fail: Self.nextFailure(of: person, in: session)
    case .pin: selected == nil ? nil : .fact(.pinned, of: tile.text, .flag(!facts[.pinned].isOn))
    case .auto: .auto(!session.isAutomatic)
    case .role: Self.nextRole(of: person, among: session.settings.roles.map(\.name))
    case .stopVideo: person.isPublisher ? nil : .fact(.receive, of: tile.text, .flag(!facts[.receive].isOn))
    case .putAway: Self.putAway(call.stream(tile.text), in: call)
    }
  }

  /// What to say where the key has nothing to do.
  var advice: String {
    switch self {
    case .role: "the design has no roles; add one, such as :role host stage=on"
    case .stopVideo: "select someone else's tile to stop, with Tab, the arrows or a click"
    case .putAway: "no share is left to put away; p brings a selected one back"
    default: "select a tile to pin, with Tab, the arrows or a click"
    }
  }

  /// After the last role comes none.
  private static func nextRole(of person: Participant, among roles: [RoleName]) -> Command? {
    guard !roles.isEmpty else { return nil }
    let passed = roles.firstIndex { $0 == person.role }.map { $0 + 1 } ?? 0
    return .fact(.role, of: person.id, .role(roles.dropFirst(passed).first))
  }

  /// The selected share goes, or else the one that is being shown.
  private static func putAway(_ selected: StreamKey?, in call: Call) -> Command? {
    let share = call.roster.shares.first { $0 == selected } ?? call.shareToShow ?? call.roster.shares.last
    return share.map { .fact(.pinned, of: call.id(of: $0), .flag(false)) }
  }

  private static func end(_ stream: FurtherStream, of owner: String) -> Command {
    let id = stream.name == FurtherStream.firstShareName ? owner : "\(owner)/\(stream.name)"
    return stream.kind == .share ? .share(id, isOn: false) : .camera(id, isOn: false)
  }

  private static func nextSubject(after box: LayoutRect?) -> LayoutRect? {
    Subject.typical.drop { $0 != box }.dropFirst().first ?? Subject.typical.first
  }

  private static func nextQuality(after link: Link) -> NetworkQuality {
    switch link {
    case .good: .poor
    case .poor, .audioOnly: .lost
    case .lost: .good
    }
  }

  /// A subscriber's stream fails and is retried. The publisher's fails, then the connection does, then both are retried.
  private static func nextFailure(of person: Participant, in session: Session) -> Command {
    guard session.isConnected else { return .retry(Participant.publisherID) }
    guard person.hasFailed else { return .failStream(person.id) }
    return person.isPublisher ? .failConnection : .retry(person.id)
  }
}
