import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

extension Call {
  /// What an event was, in words: its step, or for a timer what the session has logged since some count of events.
  func cause(_ step: Step?, since eventCount: Int, by names: Naming) -> String {
    let events = session.log.suffix(session.eventCount - eventCount)
    let dominant = events.filter { $0.kind == .dominant }.map { "\(names.name(of: $0.id)) became dominant" }
    switch step?.action {
    case .command(let command): return ([command.account(by: names)] + dominant).joined(separator: "; ")
    case .resize(let size): return "the window became \(size.text)"
    case .rule, nil:
      func summary(_ event: SessionEvent) -> String { event.summary(calling: names.name(of: event.id)) }
      let news = events.filter { ![.dominant, .streamCreated, .streamDestroyed, .silent, .speaking].contains($0.kind) }
      let words = news.map(summary) + dominant
      return words.isEmpty ? events.last.map(summary) ?? "a timer of the layout's fired" : words.joined(separator: "; ")
    }
  }
}

extension Command {
  /// What happened, in the past tense.
  func account(by names: Naming) -> String {
    let name = names.name(of:)
    return switch self {
    case .join(let arrival): "\(name(arrival.id)) joined"
    case .leave(let id): "\(name(id)) left"
    case .speak(let id, let level): "\(name(id)) \(level > 0 ? "spoke" : "fell silent")"
    case .dominant(let id): id.map { "the server chose \(name($0))" } ?? "the server left the choice to the levels"
    case .fact(let fact, Participant.publisherID, let value) where fact.row.isAboutTile:
      "your picture \(fact.row.words(value))"
    case .fact(let fact, let id, let value): "\(name(id)) \(fact.row.words(value))"
    case .camera(let id, let isOn) where id.contains("/"), .share(let id, let isOn) where id.contains("/"):
      "\(name(id)) \(isOn ? "started" : "ended")"
    case .camera(let id, let isOn): "\(name(id)) turned the camera \(isOn ? "on" : "off")"
    case .share(let id, let isOn): "\(name(id)) \(isOn ? "started" : "stopped") sharing"
    case .shape(let id, let shape): "\(name(id)) became \(shape.text)"
    case .move(let id, let seat): "you moved \(id == Participant.publisherID ? "yourself" : name(id)) to seat \(seat)"
    case .page(let number): "you turned to page \(number)"
    case .rotate: "the screen was turned"
    case .network(let id, let quality): "the network of \(name(id)) became \(quality.rawValue)"
    case .failConnection: "the connection failed"
    case .failStream(let id): "the stream of \(name(id)) failed"
    case .retry(let id): "the stream of \(name(id)) was tried again"
    case .set, .auto, .say: text
    }
  }
}

extension Run {
  /// Makes some moves, and tells them as someone who saw the call would. People who join together are counted.
  mutating func tell(_ moves: [Move], stopsAtBreach: Bool) -> [String] {
    var names = Naming.onTiles
    var story: [String] = []
    var joined: [String] = []
    var arePlain = true
    for (move, next) in zip(moves, moves.dropFirst().map(Optional.some) + [nil]) {
      let start = call.now
      _ = make(move, stopsAtBreach: stopsAtBreach)
      if let arrival = move.arrival, let person = call.session.world[arrival.id] {
        names.learn([person])
        let traits = [
          person.role.flatMap { person.name.hasPrefix($0.text) ? nil : $0.text },
          arrival.shape.map { "camera \($0.text)" },
        ].compactMap { $0 }
        joined.append(person.name + (traits.isEmpty ? "" : " (\(traits.joined(separator: ", ")))"))
        arePlain = arePlain && person.role == nil && arrival.shape == nil
        let isCrowd = joined.count > 3 && arePlain
        if next?.arrival == nil { story.append("\(isCrowd ? "\(joined.count) people" : joined.listed) joined") }
      } else if case .command(let command) = move {
        story.append(command.account(by: names))
      } else {
        story.append("\((call.now - start).durationText) passed")
      }
      if move.arrival == nil { (joined, arePlain) = ([], true) }
    }
    return story
  }
}
