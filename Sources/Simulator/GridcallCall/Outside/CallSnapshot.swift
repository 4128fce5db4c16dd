import CallLayout
import CallSeating
import GridcallSimulation

/// The whole call at one moment, for a layout program that seats people or for a real page.
package struct CallSnapshot {
  /// One stream.
  package struct Entry {
    /// The tile's id.
    package let id: String
    /// Its owner.
    package let person: Participant
    /// The stream, unless it is its owner's first camera.
    package let further: FurtherStream?
    /// Its shape, and whether gridcall would give it a stage.
    package let item: PageItem
    /// When its owner last spoke, in milliseconds.
    package let lastSpoke: Int?
    /// Whether it is the dominant speaker's camera.
    package let isDominant: Bool

    /// Its owner's rank, or else that of their role.
    package let rank: Int
    /// Whether it is a share that the viewer has taken off the stage.
    package let isPutAway: Bool

    /// When the stream began, in milliseconds.
    package var since: Int { further?.since ?? person.joinedAt }
  }

  /// The time in milliseconds.
  package let time: Int
  /// The screen.
  package let geometry: Geometry
  /// What the user holds.
  package let hardware: Hardware
  /// Whether no time has passed, and nobody has joined.
  package let isAtStart: Bool
  /// Every stream, in order of arrival.
  package let streams: [Entry]
  /// The ids of those who are in the call without a tile of their own.
  package let withoutTile: [String]
  /// The tile that the user last dragged, its seat from 1, and when, in milliseconds.
  package let move: (id: String, seat: Int, time: Int)?
  /// Describes a call as it is now. While the publisher is out of the session, they are alone in it.
  /// Where the people are in each picture for which that is known, by its tile's id.
  package var subjects: [String: LayoutRect] {
    streams.reduce(into: [:]) { $0[$1.id] = $1.person[factsOf: $1.further?.name][.subject].box }
  }

  init(about session: Session, in grid: CallGrid<String>) {
    let people = session.isConnected ? session.people.all : Array(session.people.all.prefix(1))
    let cameras = people.compactMap { grid.stream(.camera($0.id)) }
    let furtherCameras = people.flatMap { person in
      person.streams.filter { $0.kind == .camera }.compactMap { grid.stream(.camera(person.id, named: $0.name)) }
    }
    let keys =
      cameras
      + (session.isConnected ? furtherCameras + grid.seating.roster.shares + grid.seating.roster.putAwayShares : [])

    var streams: [Entry] = []
    for key in keys {
      let (id, owner) = (grid.id(of: key), grid.seating.roster[key].owner)
      guard let person = session.people[id.owner] else { continue }
      streams.append(
        Entry(
          id: id.text, person: person, further: id.streamName.flatMap { person[stream: $0] },
          item: grid.seating.item(for: key), lastSpoke: grid.seating.lastSpoke(owner),
          isDominant: id.streamName == nil && grid.seating.speaker == owner,
          rank: grid.seating.roster.rank(of: owner), isPutAway: grid.seating.roster[key].state.isPutAway))
    }

    hardware = session.settings.hardware
    isAtStart = session.now == 0 && session.world.count == 1
    time = session.now
    move = session.lastMove
    geometry = grid.seating.geometry
    self.streams = streams.sorted { $0.since < $1.since }
    withoutTile = people.filter { !$0.hasTile }.map(\.id)
  }
}
