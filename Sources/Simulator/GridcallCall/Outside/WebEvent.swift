import CallLayout
import CallSeating

/// An event with the fields that the web package gives it, for telling a real page.
package struct WebEvent: Encodable, Sendable {
  /// A stream's proportions.
  package struct Proportions: Encodable, Sendable {
    let width: Double
    let height: Double
  }

  /// A part of a picture. Where there is none it is written as null, and not left out.
  private struct Box: Encodable, Sendable {
    let rect: LayoutRect?

    func encode(to encoder: any Encoder) throws {
      try rect.map { ["x": $0.x, "y": $0.y, "width": $0.width, "height": $0.height] }.encode(to: encoder)
    }
  }

  /// A role, which is likewise written as null where someone loses theirs.
  private struct Role: Encodable, Sendable {
    let name: RoleName?

    func encode(to encoder: any Encoder) throws { try (name?.text).encode(to: encoder) }
  }

  /// What has happened.
  package private(set) var type: String = ""
  /// The person or the tile; nil where it is about neither.
  package private(set) var id: String?
  /// The name of a further stream, or of someone who joins.
  package var name: String?
  private var on: Bool?
  private var shape: Proportions?
  private var box: Box?
  private var tile: Bool?
  private var rank: Int?
  private var role: Role?
  private var level: Double?
  private var height: Double?
  private var seat: Int?
  private var page: Int?

  /// Words an event. One that ends a further stream does not say of which kind that was, and so `isShare` is asked.
  package init(_ event: CallEvent<String>, isShare: (_ name: String) -> Bool) {
    id = event.person
    switch event.change {
    case .joined(let shape, let hasTile, let rank, let role):
      (type, tile, self.rank, self.role) = ("joined", hasTile, rank, role.map(Role.init))
      self.shape = shape.map { Proportions(width: $0.width, height: $0.height) }
    case .level(let level): (type, self.level) = ("level", level)
    case .dominant: type = "dominant"
    case .connected(let isOn): (type, on) = ("connected", isOn)
    case .turned(let page): (type, self.page) = ("turned", page)
    case .moved(let stream, let seat):
      (type, self.seat) = ("moved", seat)
      choose(stream)
    case .reported(let report, let stream):
      if case .further(let name) = stream { self.name = name.text }
      word(report, isShare: name.map(isShare) ?? true)
      if type != "share" { choose(stream) }
    }
  }

  private mutating func choose(_ stream: StreamName) {
    switch stream {
    case .firstCamera: break
    case .firstShare: id = id.map { $0 + "/share" }
    case .further(let text): name = text.text
    }
  }

  private mutating func word(_ report: Report, isShare: Bool) {
    switch report {
    case .joined: type = "joined"
    case .left: type = "left"
    case .hasTile(let hasTile): (type, tile) = ("joined", hasTile)
    case .rank(let rank): (type, self.rank) = ("joined", rank)
    case .cameraOn(let isOn): (type, on) = ("camera", isOn)
    case .captionHeight(let height): (type, self.height) = ("caption", height)
    case .started(let kind): (type, on) = (kind == .share ? "share" : "camera", true)
    case .ended: (type, on) = (isShare ? "share" : "camera", false)
    case .shape(let shape): (type, self.shape) = ("shape", Proportions(width: shape.width, height: shape.height))
    case .fact(let fact, .flag(let isOn)): (type, on) = (fact.row.name, isOn)
    case .fact(let fact, .box(let rect)): (type, box) = (fact.row.name, Box(rect: rect))
    case .fact(let fact, .role(let name)): (type, role) = (fact.row.name, Role(name: name))
    }
  }
}
