import CallLayout
import CallSeating
import GridcallCanvas
import GridcallKeys
import GridcallSimulation
import GridcallText

extension KeyAction.Person {
  /// The command about the selected person, or about the publisher when nobody is selected; nil for a pin of nobody.
  func command(selecting selection: String?, in session: Session) -> Command? {
    let selected = selection.map(TileID.init).flatMap { session.people[$0.owner] == nil ? nil : $0 }
    let tile = selected ?? .camera(Participant.publisherID)
    guard let person = session.people[tile.owner] else { return nil }

    let id = person.id
    let stream = tile.streamName.flatMap { person[stream: $0] }
    let facts = person[factsOf: tile.streamName]
    return switch self {
    case .join: .join(session.nextArrival)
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
    }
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
