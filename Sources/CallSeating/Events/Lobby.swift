/// Puts right the events that reach an app out of order: a share before its owner's join, or a join after the leave.
struct Lobby<ID: Hashable & Sendable>: Sendable {
  private struct Entry {
    let id: ID
    let change: Change
    let time: Milliseconds
  }

  /// How long news of someone who is not in the call is kept. It is far more than an SDK's callbacks drift apart.
  private static var patience: Milliseconds { 5000 }
  /// A flood of events about strangers must not take memory.
  private static var capacity: Int { 64 }

  private var entries: [Entry] = []

  var ids: [ID] { entries.map { $0.id } }

  /// Keeps a leave, or an event about someone who is not in the call. What trails a leave belongs to the visit that
  /// is over, and a level is stale by the time that its owner joins.
  mutating func keep(_ change: Change, about id: ID, at time: Milliseconds) {
    switch change {
    case .level: return
    case .left: entries.removeAll { $0.time <= time && $0.id == id }
    default: if departure(of: id, before: time) != nil { return }
    }
    if entries.count == Self.capacity { entries.removeFirst() }
    entries.append(Entry(id: id, change: change, time: time))
  }

  /// The events that waited for someone who joins, or nil when they are known to have left since.
  mutating func admit(_ id: ID, at time: Milliseconds) -> [(change: Change, time: Milliseconds)]? {
    if let left = departure(of: id, before: time), left > time { return nil }

    entries.removeAll { $0.time < time - Self.patience }
    let waiting = entries.filter { $0.id == id }
    if !waiting.isEmpty { entries.removeAll { $0.id == id } }
    return waiting.compactMap { if case .left = $0.change { nil } else { ($0.change, $0.time) } }
  }

  /// A newer choice of speaker outdates one that waits.
  mutating func dropChoiceOfSpeaker() { entries.removeAll { if case .dominant = $0.change { true } else { false } } }

  private func departure(of id: ID, before time: Milliseconds) -> Milliseconds? {
    entries.last { if case .left = $0.change { $0.time >= time - Self.patience && $0.id == id } else { false } }?.time
  }
}
