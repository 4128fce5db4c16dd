// Embedded Swift cannot print an app's own type of id.
#if !hasFeature(Embedded)
  import CallLayout

  extension TileID: CustomStringConvertible {
    /// The tile as a scenario names it: `ana`, `ana/share` or `ana/board`.
    public var description: String { "\(owner)\(stream.suffix)" }
  }

  extension CallEvent: CustomStringConvertible {
    /// The event in a few words, for a log: `ana joined as 9:16`.
    public var description: String {
      let who = person.map { "\($0)" }
      switch change {
      case .joined(let shape, let hasTile, let rank, let role):
        let tile = hasTile.map { $0 ? " with a tile" : " without a tile" }
        return
          "\(who ?? "") joined\(shape.map { " as \($0.words)" } ?? "")\(tile ?? "")\(rank.map { " with rank \($0)" } ?? "")"
          + (role.map { " as " + $0.text } ?? "")
      case .reported(let report, let stream): return "\(who ?? "")\(stream.suffix) \(report.words)"
      case .level(let level): return "\(who ?? "") has the level \(level.words)"
      case .dominant: return who.map { "the server chose \($0)" } ?? "the server left the choice to the levels"
      case .connected(let isConnected): return isConnected ? "connected" : "disconnected"
      case .moved(let stream, let seat): return "\(who ?? "")\(stream.suffix) was moved to seat \(seat)"
      case .turned(let page): return "turned to page \(page)"
      }
    }
  }

  extension StreamName {
    fileprivate var suffix: String {
      switch self {
      case .firstCamera: ""
      case .firstShare: "/share"
      case .further(let name): "/" + name.text
      }
    }
  }

  extension Report {
    fileprivate var words: String {
      switch self {
      case .joined: "joined"
      case .left: "left"
      case .hasTile(let hasTile): hasTile ? "has a tile" : "has no tile"
      case .rank(let rank): "has rank \(rank)"
      case .cameraOn(let isOn): isOn ? "turned the camera on" : "turned the camera off"
      case .captionHeight(let height): "has a caption \(height.words) high"
      case .started(let kind): kind == .share ? "started as a share" : "started as a camera"
      case .ended: "ended"
      case .shape(let shape): "became \(shape.words)"
      case .fact(let fact, let value): fact.row.words(value)
      }
    }
  }

  extension StreamShape {
    fileprivate var words: String { "\(width.words):\(height.words)" }
  }

  extension Double {
    fileprivate var words: String { Int(exactly: self).map { "\($0)" } ?? "\(self)" }
  }
#endif
