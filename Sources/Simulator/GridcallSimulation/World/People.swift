import CallLayout
import CallSeating

/// Everyone in a call, by id and in order of arrival.
package struct People: Equatable, Sendable {
  /// Everyone's id in the order in which they joined, the publisher's first.
  package private(set) var ids: [String] = []
  /// How many streams they have, first cameras included.
  private(set) var streamCount: Int = 0
  /// How many of those have a tile.
  private(set) var tileCount: Int = 0
  private var holderCounts: [RoleName: Int] = [:]
  private var byID: [String: Participant] = [:]

  /// How many there are.
  package var count: Int { ids.count }

  /// Everyone, in order of arrival.
  package var all: [Participant] { ids.compactMap { byID[$0] } }

  /// The id of every camera and every share.
  package var tileIDs: [String] { all.flatMap(\.tileIDs) }

  /// The person with an id.
  package subscript(id: String) -> Participant? { byID[id] }

  /// How many have a role.
  package func count(withRole role: RoleName) -> Int { holderCounts[role] ?? 0 }

  /// Adds someone at the end, or changes someone who is here.
  mutating func put(_ person: Participant) {
    let old = byID.updateValue(person, forKey: person.id)
    if old == nil { ids.append(person.id) }
    streamCount += person.streams.count - (old?.streams.count ?? -1)
    tileCount += person.tileCount - (old?.tileCount ?? 0)
    if let role = old?.role { holderCounts[role, default: 0] -= 1 }
    if let role = person.role { holderCounts[role, default: 0] += 1 }
  }

  mutating func remove(_ id: String) {
    guard let person = byID[id], case let arrival = person.arrival else { return }

    streamCount -= 1 + person.streams.count
    tileCount -= person.tileCount
    if let role = person.role { holderCounts[role, default: 0] -= 1 }
    ids.remove(at: ids.indices.partitionPoint { byID[ids[$0]]?.arrival ?? 0 >= arrival })
    byID[id] = nil
  }
}
