import CallLayout
import CallSeating

/// All that a program which seats people is told.
package struct SeatingRequest {
  /// One stream.
  package struct Stream {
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
  package let streams: [Stream]
  /// The ids of those who are in the call without a tile of their own.
  package let withoutTile: [String]
  /// The tile that the user last dragged, its seat from 1, and when, in milliseconds.
  package let move: (id: String, seat: Int, time: Int)?
  /// The page that is wanted, counted from 1.
  package var page: Int = 1
  /// The JSON that the program last asked to be given back.
  package var state: String?
  /// For a real page, what has happened since it gave that state.
  package var events: [WebEvent] = []
  /// Where this only asks what some page holds, without the user going there: which of several such turns it is.
  package var glance: Int?

  /// Describes a call as it is now. While the publisher is out of the session, they are alone in it.
  init(about session: Session, in grid: CallGrid<String>) {
    let people = session.isConnected ? session.people.all : Array(session.people.all.prefix(1))
    let cameras = people.compactMap { grid.stream(.camera($0.id)) }
    let furtherCameras = people.flatMap { person in
      person.streams.filter { $0.kind == .camera }.compactMap { grid.stream(.camera(person.id, named: $0.name)) }
    }
    let keys = cameras + (session.isConnected ? furtherCameras + grid.seating.roster.shares : [])

    var streams: [Stream] = []
    for key in keys {
      let (id, owner) = (grid.id(of: key), grid.seating.roster[key].owner)
      guard let person = session.people[id.owner] else { continue }
      streams.append(
        Stream(
          id: id.text, person: person, further: id.streamName.flatMap { person[stream: $0] },
          item: grid.seating.item(for: key), lastSpoke: grid.seating.lastSpoke(owner),
          isDominant: id.streamName == nil && grid.seating.speaker == owner))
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

/// Where such a program puts everyone.
package struct SeatingAnswer {
  /// The tiles of the page.
  package var tiles: [PageTile] = []
  /// The page that it shows, counted from 1, if it says.
  package var page: Int?
  /// How many pages there are.
  package var pages: Int = 1
  /// The page of each stream that is on another one, if it says.
  package var elsewhere: [StreamKey: Int]?
  /// The size of everything on the page, if it is not the screen's.
  package var contentSize: LayoutSize?
  /// JSON to give back with the next request.
  package var state: String?
  /// When to ask again, in milliseconds.
  package var wake: Int?
  /// The screen with the bars that it reports, if it does.
  package var surface: Surface?
  /// What else a real page shows.
  package var findings: PageFindings = PageFindings()

  /// Creates an answer without tiles.
  package init() {}
}
