import CallLayout
import CallSeating

/// Something done to a call. Keys, the prompt and scenarios all come down to these.
package enum Command: Equatable, Sendable {
  indirect case join(Arrival)
  case leave(String)
  /// Sets an audio level from 0, which is silence, to 1.
  case speak(String, level: Double)
  /// Takes a server's choice of speaker, or with nil leaves it to the levels again.
  case dominant(String?)
  /// Gives a fact of a person or of a tile a value, as when a microphone goes off or a tile is pinned.
  case fact(Fact, of: String, FactValue)
  /// Turns a person's camera on or off, or with `ID/NAME` starts or ends a further one.
  case camera(String, isOn: Bool)
  /// Starts or ends a person's share, or with `ID/NAME` a further one.
  case share(String, isOn: Bool)
  case shape(String, StreamShape)
  case network(String, NetworkQuality)
  /// Drags a tile to a seat, counted from 1 over all pages.
  case move(String, seat: Int)
  case failConnection
  /// Fails publishing for the publisher, or subscribing for anyone else.
  case failStream(String)
  case retry(String)
  /// Turns to a page, counted from 1.
  case page(Int)
  case rotate
  case set([SettingChange])
  /// Starts or stops a seeded conversation.
  case auto(Bool)
  /// Gives whoever watches a playback a caption, or with no text takes it away.
  case say(String)

  /// Whether the command may change how much room the bars leave.
  package var changesRoom: Bool { if case .set = self { true } else { self == .rotate } }

  /// The audio level of ordinary speech.
  package static let ordinaryLevel: Double = 0.6
}

/// Someone who joins. What is left out is dealt by the seed, or stays as it is for someone already here.
package struct Arrival: Equatable, Sendable {
  /// The person's identity.
  package var id: String
  /// The name to show.
  package var name: String?
  /// The camera's shape.
  package var shape: StreamShape?
  /// The text below the picture in a waterfall.
  package var caption: String?
  /// The path of a picture or a clip that stands in for the camera.
  package var media: String?
  /// Whether their camera has a tile.
  package var hasTile: Bool?
  /// Higher ranks sit first.
  package var rank: Int?
  /// Their role, or that they have none.
  package var role: FactValue?
  /// Whether they are made up, as by `-n`, and so take a role that the design has yet to cast.
  package var isCast: Bool = false

  /// Creates an arrival.
  package init(id: String, name: String? = nil, shape: StreamShape? = nil, caption: String? = nil, media: String? = nil)
  {
    self.id = id
    self.name = name
    self.shape = shape
    self.caption = caption
    self.media = media
  }

  /// The same arrival, of someone who is made up.
  package var cast: Arrival {
    var arrival = self
    arrival.isCast = true
    return arrival
  }
}
