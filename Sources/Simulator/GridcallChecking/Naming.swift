import CallSeating
import GridcallSimulation

/// What people are called in words about a call: by their ids, or else by the names on their tiles.
package struct Naming {
  /// Those who have left keep their names here. It is nil where ids are used.
  private var known: [String: String]?

  /// Ids, which scripts can rely on.
  package static let ids: Naming = Naming(known: nil)

  /// The names on the tiles, as far as they have been learnt.
  package static let onTiles: Naming = Naming(known: [:])

  mutating func learn(_ people: some Sequence<Participant>) {
    for person in people where !person.isPublisher { known?[person.id] = person.name }
  }

  /// What a person or a tile is called.
  func name(of id: String) -> String {
    guard let known else { return id }
    let tile = TileID(id)
    let owner = known[tile.owner] ?? tile.owner
    return tile.streamName.map { "\(owner) (\($0 == FurtherStream.firstShareName ? "screen" : $0))" } ?? owner
  }
}
