import CallLayout
import CallSeating
import GridcallCall
import GridcallJSON
import GridcallSimulation

/// The lines that a layout command is sent. The properties are the JSON's fields.
enum RequestLine {
  private struct First: Encodable {
    struct Entry: Encodable {
      let id: String
      let shape: JSON.Size
      let featured: Bool
    }

    let version: Int = 1
    let screen: JSON.Size
    let tiles: [Entry]
  }

  private struct Second: Encodable {
    let version: Int = 2
    let state: JSON.Value
    let time: Double
    let screen: JSON.Size
    let safe: JSON.Rect
    let page: Int
    let direction: String
    let tiles: [Entry]
    let withoutTile: [String]
    /// Left out until the user has dragged a tile.
    let move: MoveEntry?
  }

  private struct MoveEntry: Encodable {
    let id: String
    let seat: Int
    let time: Double
  }

  private struct Entry: Encodable {
    let id: String
    let owner: String
    /// Left out for someone's first camera and first share.
    let name: String?
    let kind: String
    let local: Bool
    let shape: JSON.Size
    let featured: Bool
    let camera: Bool
    let muted: Bool
    let level: Double
    let joined: Double
    /// Never having spoken is written as null, where a plain optional would be left out.
    let lastSpoke: JSON.Value
    let dominant: Bool
    let pinned: Bool
    let hand: Bool
    let network: String
    let rank: Int
    let whole: Bool
    /// Null for someone who has none.
    let ownerRole: JSON.Value
    let receive: Bool
    let putAway: Bool

    init(_ stream: CallSnapshot.Entry) {
      let (person, isShare) = (stream.person, stream.item.isShare)
      id = stream.id
      owner = person.id
      name = TileID(stream.id).name
      kind = isShare ? "share" : "camera"
      local = person.isPublisher
      shape = JSON.Size(stream.item.shape)
      featured = stream.item.isFeatured
      camera = person.isCameraOn || stream.further?.kind == .camera
      muted = person.isMuted
      level = person.level
      joined = Double(stream.since) / 1000
      lastSpoke = stream.lastSpoke.map { .number(Double($0) / 1000) } ?? .null
      dominant = stream.isDominant
      pinned = person[factsOf: stream.further?.name][.pinned].isOn
      hand = person.isHandRaised
      network = person.link.quality.rawValue
      rank = stream.rank
      whole = stream.item.isWhole
      ownerRole = person.role.map { .text($0.text) } ?? .null
      receive = person[factsOf: stream.further?.name][.receive].isOn
      putAway = stream.isPutAway
    }
  }

  static func text(items: [LayoutItem], ids: [String], screen: LayoutSize) throws -> String {
    let tiles = zip(ids, items).map { First.Entry(id: $0, shape: JSON.Size($1.shape), featured: $1.isFeatured) }
    return try JSON.line(First(screen: JSON.Size(screen), tiles: tiles))
  }

  static func text(about call: CallSnapshot, page: Int, state: JSON.Value) throws -> String {
    let request = Second(
      state: state, time: Double(call.time) / 1000, screen: JSON.Size(call.geometry.screen),
      safe: JSON.Rect(call.geometry.surface.area),
      page: page, direction: call.geometry.surface.isMirrored ? "rtl" : "ltr",
      tiles: call.streams.map(Entry.init), withoutTile: call.withoutTile,
      move: call.move.map { MoveEntry(id: $0.id, seat: $0.seat, time: Double($0.time) / 1000) }
    )
    return try JSON.line(request)
  }
}
