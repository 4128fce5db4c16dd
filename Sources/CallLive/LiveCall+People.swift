import CallCanvas
import CallSession
import CallStage

extension LiveCall {
  /// Turns a key into a command about the selected person, or about the publisher when nobody is selected.
  mutating func actOnPerson(_ action: KeyAction) {
    let selected: Seat? = selection.flatMap(stage.seat)
    let seat: Seat = selected ?? stage.seats[0]
    guard let person = stage.session.participants[seat.owner] else { return }

    let id: String = person.id
    switch action {
    case .join: perform(.join(stage.nextArrival))
    case .leave: perform(seat.isShare ? .share(id, isOn: false) : .leave(selected?.id ?? stage.newestSubscriber ?? id))
    case .speak: perform(.speak(id, level: person.isSpeaking ? 0 : Command.ordinaryLevel))
    case .level: perform(.speak(id, level: [0.3, Command.ordinaryLevel, 0.9].first { $0 > person.level } ?? 0))
    case .mute: perform(.mute(id, !person.isMuted))
    case .camera: perform(.camera(id, isOn: !person.isCameraOn))
    case .share: perform(.share(id, isOn: !person.isSharing))
    case .turn: perform(.shape(seat.id, seat.shape.turned))
    case .network: perform(.network(id, person.link == .lost ? .good : person.link == .good ? .poor : .lost))
    case .fail: perform(nextFailure(of: person))
    case .pin where selected == nil: notice = Notice("select a tile to pin, with Tab, the arrows or a click")
    case .pin: perform(.pin(seat.id, !stage.pinned.contains(seat.id)))
    default: perform(.auto(!stage.isAutomatic))
    }
  }

  /// A subscriber's stream fails and is retried. The publisher's fails, then the connection does, then both are retried.
  private func nextFailure(of person: Participant) -> Command {
    guard stage.session.isConnected else { return .retry(Participant.publisherID) }
    guard person.hasFailed else { return .failStream(person.id) }
    return person.isPublisher ? .failConnection : .retry(person.id)
  }
}
